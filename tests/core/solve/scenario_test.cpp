#include "catalog/catalog.h"
#include "catalog/examples.h"
#include "core/design/platform.h"
#include "core/design/workload.h"
#include "core/report/sweep_chart.h"
#include "core/solve/scenario.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

/// Eight servers in pairs, each behind one 100 Gb/s cable, which is what limits them.
Design pairs(Edits edits = {}) {
    return edited(
        clusterWithJob({"oss.count=8", "oss.drives.enclosure=shelf", "oss-net.speed=100G", "job.targets.read=20 GB/s",
                        "job.checkpoint.size=1 TB", "job.checkpoint.interval=1 h"}),
        edits);
}

std::vector<SweepPoint> swept(const Design& design, const char* element, const char* key, const TypedNumber& present,
                              SweepRange range) {
    const auto assign = [=](Design& tried, const QStringList& values) {
        return applyChange(tried, {element, key, values});
    };
    return sweep(design, shippedCatalog(), {assign, present, range, present.unit.isEmpty(), "job"}).value();
}

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedOverPairHalvesTheRateAndDoublesTheLoad() {
        const Result healthy = solve(pairs());
        const ScenarioResult scene = solveScenario(pairs(), {.loss = LostComponent{"oss"}});
        COMPARE_NEAR(scene.result.workloads[0].mostRead, *healthy.workloads[0].mostRead.value / 2);
        COMPARE_NEAR(findById(scene.result.links, "oss-net")->load, *findById(healthy.links, "oss-net")->load * 2);
        QVERIFY(said(scene.loss).contains("keeps 50 % of its peak for reads"));
        QCOMPARE(headlineMove(healthy, scene.result, "job", "read"), "−50 %");
        QCOMPARE(headlineMove(scene.result, healthy, "job", "capacity"), "");
    }

    void aLoneServerStopsTheJob() {
        const ScenarioResult scene = solveScenario(clusterWithJob(), {.loss = LostComponent{"oss"}});
        QCOMPARE(scene.result.verdict, Verdict::Fail);
        QCOMPARE(said(findById(scene.result.headlines.at("job"), "read")->value), "stopped");
        QCOMPARE(
            solveScenario(clusterWithJob({"fs.protection=none"}), {.loss = LostComponent{"oss", true}}).result.verdict,
            Verdict::Fail);
        QVERIFY(said(solveScenario(clusterWithJob(), {.loss = LostComponent{"oss", true}}).loss)
                    .contains("That holds during the rebuild, which takes"));
    }

    void halfTheMetadataServersOpenHalfTheFiles() {
        const Design design = edited(example("lustre-256"), {"llm.readers_per_gpu=1000"});
        COMPARE_NEAR(solveScenario(design, {.loss = LostComponent{"mds"}}).result.workloads[0].opens,
                     *jobOf(design).opens.value / 2);
    }

    void everySceneAgreesWithTheFailureSweep() {
        for (const Example& shipped : examples()) {
            const Design design = example(shipped.id);
            const Result healthy = solve(design);
            QCOMPARE(healthy.failures.empty(), design.platforms.empty());
            for (const Outage& outage : healthy.failures) {
                for (const Activity activity : {Activity::Checkpointing, Activity::Restoring, Activity::Metadata}) {
                    const ScenarioResult scene = solveScenario(
                        design, {activity, design.workloads[0].id, LostComponent{outage.element, outage.drive}});
                    QVERIFY(said(scene.loss).startsWith(outage.what) && !scene.activity.isEmpty());
                    if (outage.platform == design.workloads[0].platform) {
                        QCOMPARE(scene.result.summary.endsWith("cannot go on."), !outage.available);
                    }
                }
            }
        }
    }

    void whatIsRedundantInItselfCannotBeLost() {
        const Design cloud = example("oci-hpmt");
        QVERIFY(!checkLoss(cloud, {cloud.platforms[0].data[0]}));
        QVERIFY(!checkLoss(pairs(), {"job"}) && !checkLoss(pairs(), {"net", true}) && checkLoss(pairs(), {"gpu-net"}));
    }

    // 8 × 10 Gb/s against 32 × 200: a checkpoint that fills the servers' cables takes an eightieth of the clients'.
    void aCheckpointFillsItsLimit() {
        for (const Activity activity : {Activity::Checkpointing, Activity::Restoring}) {
            const ScenarioResult scene = solveScenario(pairs({"oss-net.speed=10G"}), {activity, "job"});
            QCOMPARE(scene.limit->element, "oss-net");
            COMPARE_NEAR(findById(scene.result.links, "oss-net")->load, 1);
            COMPARE_NEAR(findById(scene.result.links, "gpu-net")->load, 80.0 / 6400);
        }
        QVERIFY(said(solveScenario(clusterWithJob(), {Activity::Checkpointing, "job"}).activity)
                    .contains("no checkpoints"));
    }

    // 20 GB/s in files of 1 MB are 20,000 opens a second.
    void opensLoadTheMetadataServers() {
        const Design design = pairs({"job.dataset.file_size=1 MB", "job.readers_per_gpu=1000"});
        const ScenarioResult scene = solveScenario(design, {Activity::Metadata, "job"});
        COMPARE_NEAR(findById(scene.result.nodes, "oss")->load, 20'000 / jobOf(design).opens.value->value());
        QVERIFY(!findById(scene.result.links, "oss-net")->load && said(scene.activity).contains("20,000/s"));
    }

    // Eight clients on 10 Gb/s are matched by eight servers on 10 Gb/s, and more servers then add nothing.
    void aSweepFindsTheKnee() {
        const Design design =
            clusterWithJob({"gpu.count=8", "gpu-net.speed=10G", "oss-net.speed=10G", "job.targets.read=3 GB/s"});
        const std::vector<SweepPoint> points = swept(design, "oss", "count", {4}, {0, 16});
        QCOMPARE(points.size(), 16);
        QCOMPARE(points[*kneeOf(points, "read")].input.number, 8);
        const report::LineChart chart = report::sweepChart(points, "Units", {4}, "read", {});
        COMPARE_NEAR(chart.points[5].up, 3 * chart.points[1].up);
        COMPARE_NEAR(chart.points[0].need, 3);
        QVERIFY(said(chart.points[3].label) == "now" && said(chart.points[7].label) == "knee");
        QVERIFY(!kneeOf(points, "capacity"));
    }

    void aSweepKeepsTheUnitAndRoundSteps() {
        const std::vector<SweepPoint> points =
            swept(clusterWithJob(), "oss", "drives.capacity", *typedNumberIn("0.75 TB"), {0.2, 2});
        QCOMPARE(points[1].input.text(), "0.3 TB");
        QCOMPARE(std::ranges::count(points, TypedNumber{0.75, " TB"}, &SweepPoint::input), 1);
        QVERIFY(!typedNumberIn("8+2") && !typedNumberIn("1 USD = 2 EUR"));
    }
};

QTEST_GUILESS_MAIN(ScenarioTest)
#include "scenario_test.moc"
