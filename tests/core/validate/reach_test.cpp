#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/workload.h"
#include "core/validate/benchmark.h"
#include "core/validate/plan.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <set>

using namespace millrace;
using namespace millrace::report;
using namespace millrace::test;

namespace {

class Dice {
public:
    explicit Dice(quint32 seed) : random_(seed) {}

    template <class Value>
    Value of(std::initializer_list<Value> values) {
        return values.begin()[random_.bounded(static_cast<int>(values.size()))];
    }

private:
    QRandomGenerator random_;
};

/// The test cluster on any platform, with one or two kinds of client and a job that may ask for anything.
Design drawnDesign(quint32 seed) {
    Dice dice(seed);
    Design design = clusterWithJob({"fs.protection=", "fs.spares="});
    const auto set = [&](const char* field, std::initializer_list<const char*> values) {
        design = edited(design, {QByteArray(field + QByteArray("=") + dice.of(values)).constData()});
    };
    set("gpu.count", {"1", "2", "3", "8", "32", "200"});
    set("gpu-net.speed", {"25 Gb/s", "200 Gb/s", "400 Gb/s"});
    set("gpu-net.ports", {"1", "2"});
    set("oss.count", {"6", "12", "40"});
    findById(design.parts, "client")->gpus = dice.of({1, 4, 8});
    if (dice.of({false, false, true})) {
        design = plus(design, R"("parts": [{"id": "older", "kind": "compute", "gpus": 4}],
            "nodes": [{"id": "old", "part": "older", "count": 3}],
            "links": [{"id": "old-net", "from": "old", "to": "net", "speed": "50 Gb/s", "network": "infiniband"}])");
        set("job.clients", {"gpu", "gpu;old", "gpu;old"});
    }
    if (dice.of({false, false, false, true})) {
        set("fs.type", {"service"});
        Node& storage = *findById(design.nodes, "oss");
        storage.drives = {};
        set("oss.part", {"oci-fss-hpmt-40", "oci-lustre-500", "oci-bv-120", "aws-efs-elastic", "gcp-filestore-zonal"});
        set("oss.count", {"1", "2", "5", "40"});
    } else {
        set("fs.type", {"lustre", "beegfs", "weka", "glusterfs", "ceph", "storage_scale", "daos", "parallel", "nfs",
                        "smb", "object", "nvme_of", "iscsi"});
    }
    set("job.dataset.size", {"100 GB", "10 TB"});
    set("job.dataset.file_size", {"100 kB", "2 MB", "1 GB", "20 GB"});
    set("job.readers_per_gpu", {"1", "4"});
    set("job.targets.read", {"", "100 MB/s", "2 GB/s", "40 GB/s"});
    if (dice.of({false, true, true})) {
        set("job.checkpoint.size", {"20 GB", "1 TB"});
        set("job.checkpoint.interval", {"5 min", "1 h"});
    }
    if (dice.of({false, false, true})) {
        set("job.io.iops", {"5000 IOPS", "200000 IOPS"});
        set("job.io.size", {"512 B", "4 KiB", "1 MiB"});
    }
    set("job.targets.latency_p99", {"", "", "50 ms"});
    return design;
}

double optionOf(const QString& command, const QString& name) {
    return QRegularExpression(name + R"((\d+))").match(command).captured(1).toDouble();
}

/// Solves a test as a workload of its own: a "GPU" for each of its processes, and nothing else running.
/// What has no rating sets no limit.
class Replay {
public:
    Replay(Design design, int perClient) : design_(std::move(design)) {
        for (Part& part : design_.parts) {
            part.gpus = part.kind == Kind::Compute ? std::optional(perClient) : part.gpus;
        }
        // A service keeps the size that the job gave it.
        const Result sized = solve(design_, {.failures = false});
        if (Node& storage = *findById(design_.nodes, "oss"); sized.platforms[0].managed) {
            storage.overrides.usable = *sized.platforms[0].capacity.usable.value / storage.units();
        }
        Workload& job = design_.workloads[0];
        job = {.id = job.id, .clients = job.clients, .platform = job.platform};
        job.readersPerGpu = 1;
    }

    /// With one client of this node.
    Replay& onlyOn(const QString& node) {
        findById(design_.nodes, node)->count = 1;
        design_.workloads[0].clients = {node};
        return *this;
    }

    ByteRate reads(std::optional<Bytes> fileSize = {}, bool whileWriting = false) const {
        Design design = design_;
        if (whileWriting) {
            Workload writer = design.workloads[0];
            writer.id = "writer";
            writer.checkpoint.size = unit::tB;
            writer.checkpoint.interval = unit::millisecond;
            design.workloads.push_back(writer);
        }
        design.workloads[0].targets.read = flatOut;
        design.workloads[0].dataset.fileSize = fileSize;
        return solve(design, {.failures = false}).workloads[0].readPath.expected.value.value_or(flatOut);
    }

    ByteRate writes(bool whileReading = false) const {
        Design design = design_;
        if (whileReading) {
            Workload reader = design.workloads[0];
            reader.id = "reader";
            reader.targets.read = flatOut;
            design.workloads.push_back(reader);
        }
        design.workloads[0].targets.write = flatOut;
        return solve(design, {.failures = false}).workloads[0].writePath.expected.value.value_or(flatOut);
    }

    OpRate requests(Bytes size) const {
        Design design = design_;
        design.workloads[0].io = {.iops = OpRate(1e9), .size = size};
        return solve(design, {.failures = false}).workloads[0].iops.value.value_or(OpRate(1e9));
    }

private:
    static constexpr ByteRate flatOut = unit::gBps * 1e5;
    Design design_;
};

/// What the model gives the test as it is written, in the mark's own unit.
double reachOf(const Design& design, const Result& result, const ValidationStep& step, const PassMark& mark) {
    const PlatformResult& platform = result.platforms[0];
    const bool reading = mark.metric == Metric::Read;
    if (step.runs.empty()) {
        const Replay warp(design, static_cast<int>(optionOf(step.command, "--concurrent=")));
        return (reading ? warp.reads(Bytes(optionOf(step.command, "--obj.size="))) : warp.writes()).value();
    }
    const ToolRun& run = step.id == "together" && reading ? step.runs.front() : step.runs.back();
    const double processes = 1.0 * run.perClient * mark.clients;
    if (mark.metric == Metric::Stat || mark.metric == Metric::Create) {
        const OpRate served = *(mark.metric == Metric::Stat ? platform.stat : platform.create).value;
        return std::min(served.value() / (run.place.shared ? 1 : platform.clients),
                        processes / platform.openLatency.value->value());
    }
    const auto rateOn = [&](const Replay& replay) {
        if (step.id == "random" || step.id == "profile") {
            const Bytes size = unit::kiB * optionOf(run.options, "bs=");
            const double asked = processes * optionOf(run.options, "iodepth=") / platform.meanLatency.value->value();
            return std::min(replay.requests(size).value(), asked) * (reading ? size.value() : 1);
        }
        if (run.tool == Tool::Mdtest) {
            const Bytes size(optionOf(run.options, "-e "));
            return replay.reads(size).value() * (run.place.shared ? 1.0 : 1.0 / result.workloads[0].clients);
        }
        const bool together = step.id == "together";
        return (reading ? replay.reads({}, together) : replay.writes(together)).value() / run.copies;
    };
    const Replay all(design, run.perClient * run.copies);
    if (mark.clients > 1 || run.tool == Tool::Mdtest) {
        return rateOn(all);
    }
    double slowest = HUGE_VAL;
    for (const QString& node : design.workloads[0].clients) {
        slowest = std::min(slowest, rateOn(Replay(all).onlyOn(node)));
    }
    return slowest;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void everyMarkIsWithinReachOfItsTest() {
        std::set<QString> seen;
        QStringList beyond;
        for (quint32 seed = 1; seed <= 300; ++seed) {
            const Design design = drawnDesign(seed);
            const Result result = solve(design, {.failures = false});
            for (const ValidationStep& step : wholeValidationPlan(result, design)) {
                // A requirement that the design misses is not lowered, and its step says so.
                if (said(step.passMark).contains("should fail")) {
                    if (result.verdict != Verdict::Fail) {
                        beyond << QString("seed %1, %2, in a design that does not fail: %3")
                                      .arg(seed)
                                      .arg(step.id, said(step.passMark));
                    }
                    continue;
                }
                for (const PassMark& mark : step.marks) {
                    const bool latency = mark.metric == Metric::LatencyP99;
                    const double spare =
                        latency ? (mark.limit.as<Seconds>() / *result.platforms[0].p99Latency.value).value()
                                : reachOf(design, result, step, mark) / mark.limit.as<double>();
                    if (spare < 0.995) {
                        beyond << QString("seed %1, %2, %3 from %4: %5 of \"%6\"")
                                      .arg(seed)
                                      .arg(design.platforms[0].type, step.id)
                                      .arg(mark.clients)
                                      .arg(spare)
                                      .arg(said(step.passMark));
                    }
                    seen.insert(step.id);
                }
            }
        }
        for (const QString& line : beyond) {
            qWarning("%s", qPrintable(line));
        }
        QVERIFY(beyond.isEmpty());
        const std::set<QString> all{"one-client", "large-reads", "burst",     "together",     "crowd",        "latency",
                                    "profile",    "file-count",  "file-size", "object-reads", "object-writes"};
        QCOMPARE(QStringList(seen.begin(), seen.end()), QStringList(all.begin(), all.end()));
    }

    void mdtestIsGivenOnlyWhatItAccepts() {
        for (quint32 seed = 1; seed <= 300; ++seed) {
            for (const ValidationStep& step : wholeValidationPlan(solve(drawnDesign(seed), {.failures = false}))) {
                for (const ToolRun& run : step.runs) {
                    QCOMPARE(run.perClient % run.place.mounts.size() == 0 || step.id == "latency" ||
                                 step.script == Script::NamedTest,
                             true);
                    if (run.tool == Tool::Mdtest) {
                        QVERIFY(run.place.mounts.size() == 1 || !run.options.contains(" -N "));
                        QVERIFY(step.id != "file-count" || run.makes >= fewestTrusted);
                    }
                }
            }
        }
    }

    void theMountsFollowTheRatings() {
        const auto accessOf = [](const char* first, const char* second, const char* count) {
            return platformOf(
                       plus(
                           example("oci-hpmt"),
                           R"("nodes": [{"id": "second", "part": "oci-fss-hpmt-20"}], "links": [{"id": "more", "from": "second", "to": "vcn"}])",
                           {"fss.data=mount-target;second", first, second, count}))
                .access;
        };
        const TestAccess uneven =
            accessOf("mount-target.set.read=30 Gb/s", "second.set.read=20 Gb/s", "second.count=1");
        QCOMPARE(uneven.mounts, (QStringList{"", "", "", "_MOUNT2", "_MOUNT2"}));
        COMPARE_NEAR(uneven.reach, 1);
        // A share for the slow one would hold back the fast one.
        const TestAccess lopsided =
            accessOf("mount-target.set.read=80 Gb/s", "second.set.read=1 Gb/s", "second.count=1");
        QCOMPARE(lopsided.mounts, QStringList(QString()));
        COMPARE_NEAR(lopsided.reach, 80.0 / 81);
        COMPARE_NEAR(accessOf("mount-target.set.read=20 Gb/s", "second.set.read=20 Gb/s", "second.count=39").reach,
                     32.0 / 40);
    }
};

QTEST_GUILESS_MAIN(ReachTest)
#include "reach_test.moc"
