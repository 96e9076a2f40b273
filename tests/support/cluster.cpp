#include "tests/support/cluster.h"

#include "core/design/json_fields.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"

namespace millrace::test {

Design edited(const Design& design, Edits edits) {
    std::vector<Change> changes;
    for (const QString edit : edits) {
        const QString path = edit.section(u'=', 0, 0);
        changes.push_back(
            {path.section(u'.', 0, 0), path.section(u'.', 1), edit.section(u'=', 1).split(u';', Qt::SkipEmptyParts)});
    }
    return changed(design, changes);
}

Design cluster(Edits edits) {
    static const Design plain = designFrom(R"(
        "parts": [{"id": "client", "kind": "compute", "gpus": 8}, {"id": "box", "kind": "server"}, {"id": "switch", "kind": "switch"},
                  {"id": "flash", "kind": "drive", "capacity": "8 TB", "read": "7 GB/s", "write": "4 GB/s", "dwpd": 1},
                  {"id": "hdd", "kind": "drive", "media": "hdd", "capacity": "16 TB", "read": "0.25 GB/s", "write": "0.2 GB/s"},
                  {"id": "shelf", "kind": "enclosure", "drive_bays": 24},
                  {"id": "array", "kind": "appliance", "usable": "100 TB", "read": "40 GB/s", "write": "20 GB/s"}],
        "nodes": [{"id": "gpu", "part": "client", "count": 32}, {"id": "net", "part": "switch"},
                  {"id": "oss", "part": "box", "count": 4, "drives": {"part": "flash", "count": 10}}],
        "links": [{"id": "gpu-net", "from": "gpu", "to": "net", "speed": "200 Gb/s", "network": "infiniband"},
                  {"id": "oss-net", "from": "oss", "to": "net", "speed": "200 Gb/s", "network": "infiniband"}],
        "platforms": [{"id": "fs", "type": "lustre", "data": ["oss"], "protection": "8+2", "spares": 0}])");
    return edited(plain, edits);
}

Design clusterWithJob(Edits edits) {
    return plus(
        cluster(),
        R"("workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "dataset": {"size": "10 TB", "file_size": "1 GB"}}])",
        edits);
}

Design tieredCluster(Edits edits) {
    const Design stacked =
        plus(clusterWithJob(), R"(
        "parts": [{"id": "big", "kind": "appliance", "read": "40 GB/s", "write": "40 GB/s", "usable": "5 PB"}],
        "nodes": [{"id": "store", "part": "big"}],
        "links": [{"id": "store-net", "from": "store", "to": "net", "ports": 4, "speed": "200 Gb/s", "network": "infiniband"}],
        "platforms": [{"id": "cold", "type": "lustre", "data": ["store"]}],
        "measurements": [{"platform": "cold", "metric": "read", "value": "10 GB/s"},
                         {"platform": "cold", "metric": "write", "value": "5 GB/s"}])",
             {"fs.backing=cold", "job.gpu_read=10 MB/s", "job.dataset.size=2 PB", "job.dataset.active=100 TB",
              "job.checkpoint.size=10 TB", "job.checkpoint.interval=1 h", "job.checkpoint.keep=50"});
    return edited(stacked, edits);
}

Design servingCluster(Edits edits) {
    return plus(cluster(), R"("workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs",
                                            "inference": {"weights": "140 GB", "replicas": 32}}])",
                edits);
}

Design plus(Design design, const QByteArray& members, Edits edits) {
    const Outcome<Design> more = readFragment('{' + members + '}');
    if (!more) {
        qFatal("%s", qPrintable(more.error()));
    }
    const auto append = [&](auto list) { std::ranges::copy((*more).*list, std::back_inserter(design.*list)); };
    append(&Design::parts);
    append(&Design::nodes);
    append(&Design::links);
    append(&Design::platforms);
    append(&Design::workloads);
    append(&Design::measurements);
    append(&Design::quotes);
    append(&Design::phases);
    *design.site = *more->site == Site{} ? *design.site : *more->site;
    return edited(design, edits);
}

Design measured(const Design& design, const QByteArray& metric, const QByteArray& value) {
    return plus(design,
                R"("measurements": [{"platform": "fs", "metric": ")" + metric + R"(", "value": ")" + value + R"("}])");
}

PlatformResult platformOf(const Design& design) {
    return solve(design).platforms.back();
}

WorkloadResult jobOf(const Design& design) {
    return solve(design).workloads.front();
}

std::optional<Status> statusOf(const Result& result, const QString& check) {
    std::optional<Status> worst;
    for (const Check& candidate : result.checks) {
        if (keyOf(candidate.kind) == check) {
            worst = std::min(worst.value_or(Status::Pass), candidate.status);
        }
    }
    return worst;
}

const Finding* findingOf(const Result& result, const QString& rule) {
    const auto found = std::ranges::find(result.findings, rule, &Finding::rule);
    return found == result.findings.end() ? nullptr : &*found;
}

} // namespace millrace::test
