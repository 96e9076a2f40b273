#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/findings/checklist.h"
#include "core/platforms/registry.h"
#include "tests/core/findings/rule_cases.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace millrace;
using namespace millrace::test;

namespace {

Design withEdits(Design design, const QString& edits) {
    for (const QString& edit : edits.split(u'|', Qt::SkipEmptyParts)) {
        design = edited(design, {qPrintable(edit)});
    }
    return design;
}

Design baseNamed(const QString& name) {
    const std::map<QString, QString> examples{
        {"e1000", "seismic-e1000"}, {"lustre", "lustre-256"}, {"oci", "oci-hpmt"}, {"brownfield", "brownfield"}};
    if (examples.contains(name)) {
        return example(examples.at(name));
    }
    if (name == "tiers" || name == "serving") {
        return name == "tiers" ? tieredCluster() : servingCluster({"job.inference.model=llama-3.1-70b"});
    }
    if (name == "phased") {
        return plus(clusterWithJob(), R"("site": {"start": "2029-01-01"}, "phases": [{"date": "2032-01-01"}])");
    }
    if (name == "targets") {
        return plus(example("oci-hpmt"), R"("nodes": [{"id": "second", "part": "oci-fss-hpmt-20"}])",
                    {"mount-target.part=oci-fss-hpmt-40"});
    }
    if (name == "unlike") {
        return plus(clusterWithJob(),
                    R"("nodes": [{"id": "big", "part": "box", "count": 2, "drives": {"part": "flash", "count": 10}}],
            "links": [{"id": "big-net", "from": "big", "to": "net", "speed": "200 Gb/s", "network": "infiniband"}])",
                    {"fs.type=ceph", "fs.data=oss;big", "fs.protection=4+2"});
    }
    if (name == "split") {
        return plus(clusterWithJob(), R"("nodes": [{"id": "far", "part": "switch"}],
            "links": [{"id": "between", "from": "net", "to": "far", "speed": "200 Gb/s", "network": "infiniband"}])",
                    {"oss-net.to=far"});
    }
    if (name == "nas") {
        return plus(clusterWithJob(), R"("nodes": [{"id": "nas", "part": "dell-powerscale-f710", "count": 3}])",
                    {"fs.type=nfs", "fs.data=nas", "fs.protection="});
    }
    if (name == "timed") {
        return plus(clusterWithJob({"job.gpu_read=1 MB/s"}),
                    R"("measurements": [{"workload": "job", "metric": "checkpoint_time", "value": "500 s"},
            {"workload": "job", "metric": "gpu_utilization", "value": "40 %"}])");
    }
    if (name == "quoted") {
        Design design =
            plus(cluster(), R"("quotes": [{"covers": ["oss"], "amount": "1 USD", "valid_until": "2027-01-31"}])");
        recordBasis(design);
        return design;
    }
    if (name == "measured" || name == "recorded") {
        Design design =
            plus(clusterWithJob(),
                 R"("measurements": [{"platform": "fs", "metric": "read", "value": "40 GB/s", "clients": 32}])");
        if (name == "recorded") {
            recordBasis(design);
        }
        return design;
    }
    return clusterWithJob();
}

/// A design and the day on which it is solved. It takes the edits of `edited`, and four that name no element.
struct Scene {
    Design design;
    QString today = "2027-01-31";

    Scene after(const QString& edits) const {
        Scene next = *this;
        const QString value = edits.section(u'=', 1);
        if (edits.startsWith("today=")) {
            next.today = value;
        } else if (edits.startsWith("warning=")) {
            next.design.measurements.front().warning = value;
        } else if (edits.startsWith("cloud=")) {
            next.design.site->cloud = value == "oci" ? Cloud::Oci : Cloud::Aws;
        } else if (edits.startsWith("years=")) {
            next.design.site->term = unit::year * value.toInt();
        } else if (edits.startsWith("platforms=")) {
            next.design = cluster();
            next.design.platforms.resize(value == "none" ? 0 : 1);
        } else {
            next.design = withEdits(design, edits);
        }
        return next;
    }

    Result solved() const { return solve(design, {.today = today}); }
};

QStringList matchesIn(const QString& path, const QRegularExpression& pattern) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromUtf8(file.readAll()))) {
        found << match.captured(1);
    }
    return found;
}

/// The ids in the first column of the manual's tables.
const QStringList& documented() {
    static const QStringList ids =
        matchesIn(MILLRACE_SOURCE "/docs/risks.md", QRegularExpression(R"(\n\| `([a-z-]+)` \|)"));
    return ids;
}

/// What is wrong with any finding or item of the design; empty if nothing is.
QString faultsIn(const Design& design, const Result& result) {
    QStringList faults;
    const auto require = [&](bool holds, const QString& id, const char* fault) {
        faults << (holds ? QStringList() : QStringList{id + ' ' + fault});
    };
    const Checklist checklist = checklistOf(design, result);
    for (const auto& [finding, decision] : checklist.risks) {
        require(documented().contains(finding.rule), finding.rule, "is not in docs/risks.md");
        require(!finding.title.isEmpty() && !finding.message.isEmpty(), finding.rule, "says nothing");
        require(!finding.remedy.isEmpty(), finding.rule, "has no remedy");
        require(!finding.test.isEmpty(), finding.rule, "has no test");
        require(!finding.elements.isEmpty(), finding.rule, "names no element");
        for (const QString& element : finding.elements) {
            require(design.elementIds().contains(element), finding.rule, "names an unknown element");
        }
    }
    for (const Confirmation& item : checklist.items) {
        require(documented().contains(item.id), item.id, "is not in docs/risks.md");
    }
    return faults.join("; ");
}

void addRows(std::span<const RuleCase> cases) {
    QTest::addColumn<int>("index");
    for (int index = 0; const RuleCase& one : cases) {
        QTest::addRow("%s: %s", one.rule, one.words) << index++;
    }
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void firesOnlyWhereItApplies_data() { addRows(riskCases); }

    void firesOnlyWhereItApplies() {
        QFETCH(int, index);
        const RuleCase& one = riskCases[index];
        const Scene calm = Scene{baseNamed(one.base)}.after(one.quiet);
        const Result quiet = calm.solved();
        QVERIFY(!findingOf(quiet, one.rule));
        const Scene risky = calm.after(one.firing);
        const Result result = risky.solved();
        const Finding* finding = findingOf(result, one.rule);
        QVERIFY(finding);
        QVERIFY2(said(finding->message).contains(one.words), qPrintable(said(finding->message)));
        if (finding->fix) {
            QVERIFY(!findingOf(solve(changed(risky.design, finding->fix->changes)), one.rule));
        }
        QCOMPARE(faultsIn(calm.design, quiet), "");
        QCOMPARE(faultsIn(risky.design, result), "");
    }

    void anItemIsListedOnlyWhereItApplies_data() { addRows(itemCases); }

    void anItemIsListedOnlyWhereItApplies() {
        QFETCH(int, index);
        const RuleCase& one = itemCases[index];
        const auto textIn = [&](const Scene& scene) {
            const std::vector<Confirmation> items = checklistOf(scene.design, scene.solved()).items;
            const auto item = std::ranges::find(items, one.rule, &Confirmation::id);
            return item == items.end() ? QString() : item->text;
        };
        const Scene calm = Scene{baseNamed(one.base)}.after(one.quiet);
        QCOMPARE(said(textIn(calm)), "");
        const QString text = said(textIn(calm.after(one.firing)));
        QVERIFY2(text.contains(one.words), qPrintable(text));
    }

    void theManualListsWhatTheCasesTest() {
        QStringList tested;
        for (const auto cases : {std::span<const RuleCase>(riskCases), std::span<const RuleCase>(itemCases)}) {
            for (const RuleCase& one : cases) {
                QVERIFY2(documented().contains(one.rule), one.rule);
                tested << one.rule;
            }
        }
        for (const QString& id : documented()) {
            QVERIFY2(tested.contains(id), qPrintable(id + " has no case in rule_cases.h"));
        }
    }

    // A new rule that no case happens to fire would escape the tests above.
    void theManualListsEveryRuleInTheSources() {
        const QRegularExpression rule(ruleOpening);
        QStringList ids;
        for (const char* folder : {MILLRACE_SOURCE "/core/findings", MILLRACE_SOURCE "/core/platforms"}) {
            for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
                ids << matchesIn(files.next(), rule);
            }
        }
        QVERIFY(ids.contains("small-files") && ids.contains("cannot-heal") && ids.contains("confirm-backup"));
        for (const Keyword& type : platformTypes()) {
            ids.removeAll(type.key);
        }
        for (const QString& id : ids) {
            QVERIFY2(documented().contains(id), qPrintable(id + " is not in docs/risks.md"));
        }
    }

    // 40 GiB/s cannot cross one 200 Gb/s port.
    void anImpossibleMeasurementIsCalledOut() {
        const auto at = [](const QByteArray& rate) { return solve(measured(cluster({"oss.count=1"}), "read", rate)); };
        QVERIFY(findingOf(at("40 GiB/s"), "measurement-above-ceiling"));
        QVERIFY(!findingOf(at("23 GB/s"), "measurement-above-ceiling") &&
                !findingOf(at("23 GB/s"), "unmeasured-direction"));
        QVERIFY(findingOf(at("2 GB/s"), "unmeasured-direction"));
    }

    void whatNoMakerOffersDoesNotPass() {
        QCOMPARE(solve(clusterWithJob()).verdict, Verdict::Pass);
        QCOMPARE(solve(clusterWithJob({"fs.transport=fc"})).verdict, Verdict::Fail);
    }

    void aSentenceNamesEightLinksAndCountsTheRest() {
        Design design = clusterWithJob({"fs.transport=rdma"});
        for (int group = 0; group < 20; ++group) {
            const QString id = "extra" + QString::number(group);
            design.nodes.push_back({.id = id, .part = "client"});
            design.links.push_back(
                {.id = id + "-up", .from = id, .to = "net", .speed = unit::gbps * 200, .network = Network::Ethernet});
            design.workloads[0].clients << id;
        }
        const Result result = solve(edited(design, {}));
        const Finding* finding = findingOf(result, "unsupported-transport");
        QVERIFY(finding);
        QCOMPARE(said(finding->message).count("links are Ethernet"), 8);
        QVERIFY(said(finding->message).endsWith(" and 12 more."));
        QVERIFY(finding->elements.contains("extra19-up"));
    }

    void checkpointsOnVolumesCannotBeShared() {
        const Design design =
            withEdits(example("brownfield"), "train.dataset.sharing=partitioned|train.checkpoint.size=1 TB");
        QCOMPARE(statusOf(solve(design), "shared"), Status::Pass);
        QCOMPARE(statusOf(solve(withEdits(design, "train.checkpoint.files=1")), "shared"), Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(design, "train.checkpoint.restore=full")), "shared"), Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(design, "train.dataset.sharing=read_only_volume")), "shared"),
                 Status::Marginal);
    }

    void iwarpIsRdmaOnPlainSwitches() {
        const Result result = solve(withEdits(
            example("brownfield"), "volumes.transport=rdma|gpu-links.network=iwarp|flash-links.network=iwarp"));
        QVERIFY(!findingOf(result, "lossy-fabric") && !findingOf(result, "unsupported-transport"));
        QCOMPARE(statusOf(result, "gpudirect"), Status::Fail);
        // The catalog has no iWARP adapter, so a server's are unpriced and not free.
        QCOMPARE(solve(withEdits(example("lustre-256"), "oss-links.network=iwarp")).cost.unpriced,
                 QStringList{"oss-links"});
    }

    void needsAreJudged() {
        const Result tcp = solve(example("brownfield"));
        QCOMPARE(statusOf(tcp, "shared"), Status::Fail);
        QCOMPARE(statusOf(tcp, "gpudirect"), Status::Fail);
        const Result rdma =
            solve(withEdits(example("brownfield"), "volumes.transport=rdma|gpu-links.network=roce|flash-links.network="
                                                   "roce|train.dataset.sharing=read_only_volume"));
        QCOMPARE(statusOf(rdma, "shared"), Status::Pass);
        QCOMPARE(statusOf(rdma, "gpudirect"), Status::Pass);
        QCOMPARE(solve(example("oci-hpmt")).verdict, Verdict::Pass);
        QCOMPARE(statusOf(solve(withEdits(example("oci-hpmt"), "mount-target.part=oci-lustre-500")), "scale_down"),
                 Status::Fail);
        QCOMPARE(statusOf(solve(withEdits(example("oci-hpmt"), "mount-target.part=oci-object")), "shared"),
                 Status::Fail);
        QCOMPARE(statusOf(solve(clusterWithJob({"job.needs=managed"})), "managed"), Status::Fail);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
