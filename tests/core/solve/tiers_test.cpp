#include "core/design/design_file.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

QString refusalOf(Design design) {
    const Outcome<> whole = complete(design, {});
    return whole ? QString() : whole.error();
}

Seconds stagingOf(const Design& design) {
    return *jobOf(design).tiers->stageTime.value;
}

} // namespace

class TiersTest : public QObject {
    Q_OBJECT

private slots:
    void eachTierHoldsItsShare() {
        const Result result = solve(tieredCluster());
        COMPARE_WITHIN(*result.platforms[0].capacity.required.value, unit::tB * (100 + 20) * 1.25, 1e-4);
        COMPARE_WITHIN(*result.platforms[1].capacity.required.value, unit::tB * (2000 + 500) * 1.25, 1e-4);
        COMPARE_WITHIN(*solve(tieredCluster({"job.dataset.active=2 %"})).platforms[0].capacity.required.value,
                       unit::tB * 75, 1e-4);
        COMPARE_NEAR(*result.workloads[0].bytesRead.value, unit::tB * 100);
        QCOMPARE(statusOf(solve(tieredCluster({"store.set.usable=3 PB"})), "capacity"), Status::Fail);
    }

    void movesGoAtTheSlowerTiersPace() {
        const TierMoves moves = *jobOf(tieredCluster()).tiers;
        COMPARE_WITHIN(*moves.stageTime.value, Seconds(10'000), 0.01);
        COMPARE_WITHIN(*moves.drainTime.value, Seconds(2000), 0.01);
        QVERIFY(*moves.recallTime.value > Seconds(1000) && *moves.recallTime.value < Seconds(1300));
        QCOMPARE(statusOf(solve(tieredCluster()), "drain"), Status::Pass);
        QCOMPARE(statusOf(solve(tieredCluster({"job.checkpoint.interval=30 min"})), "drain"), Status::Fail);
        // Four cables of 1.25 GB/s are all that the front can take in.
        QVERIFY(stagingOf(tieredCluster({"oss-net.speed=10 Gb/s"})) >= Seconds(20'000));
    }

    void stagingMustKeepUp() {
        QCOMPARE(statusOf(solve(tieredCluster({"job.dataset.staged_every=3 h"})), "staging"), Status::Pass);
        QCOMPARE(statusOf(solve(tieredCluster({"job.dataset.staged_every=2 h"})), "staging"), Status::Fail);
        // Nothing is known of the store, but its cables alone would take over five hours.
        Design unrated = tieredCluster({"job.dataset.staged_every=2 h", "store-net.speed=10 Gb/s"});
        unrated.measurements.clear();
        findById(unrated.parts, "big")->read.reset();
        QCOMPARE(statusOf(solve(unrated), "staging"), Status::Fail);
    }

    void aDrainCompetesWithTheReads() {
        // Both leave the front by its cables, and the drain averages 10 TB an hour.
        const ByteRate alone = *jobOf(tieredCluster({"fs.backing=", "oss-net.speed=100 Gb/s"})).readPath.expected.value;
        const ByteRate beside = *jobOf(tieredCluster({"oss-net.speed=100 Gb/s"})).readPath.expected.value;
        // It is written to the tier behind, and writes use a cable less well than reads.
        QVERIFY(alone - beside >= unit::gBps * 2.78 && alone - beside < unit::gBps * 2.78 * 1.5);
    }

    void bothTiersWear() {
        const Result result = solve(tieredCluster());
        COMPARE_NEAR(*result.platforms[1].capacity.writtenDaily.value, unit::tB * 240);
        COMPARE_NEAR(*result.platforms[0].capacity.writtenDaily.value, unit::tB * (240 + (100.0 * 24 / 730)));
    }

    void aWanSlowsSmallFiles() {
        // 256 connections, each with a round trip to open 1 MB and a quarter of one to fetch it.
        const Design far = tieredCluster({"store-net.latency=100 ms", "job.dataset.file_size=1 MB"});
        COMPARE_WITHIN(stagingOf(far), Seconds(1e14 / (256 * 1e6 / (0.1 * (1 + (1e6 / 4194304))))), 0.01);
        QVERIFY(*solve(far).platforms[1].meanLatency.value > Seconds(0.1));
    }

    void aTierMayHangOnTheFrontAlone() {
        const Design apart =
            plus(tieredCluster(), R"("nodes": [{"id": "back", "part": "switch"}])", {"store-net.to=back"});
        QCOMPARE(statusOf(solve(apart), "buildable"), Status::Fail);
        const Design joined = plus(
            apart,
            R"("links": [{"id": "oss-back", "from": "oss", "to": "back", "speed": "200 Gb/s", "network": "infiniband"}])");
        QCOMPARE(statusOf(solve(joined), "buildable"), Status::Pass);
        COMPARE_WITHIN(stagingOf(joined), Seconds(10'000), 0.01);
    }

    void poolsAreInstalledAndRunOnce() {
        const auto linesOf = [](const Design& design) {
            return std::ranges::count_if(solve(design).cost.bill, [](const BillLine& line) {
                return line.group == CostGroup::Installation || line.group == CostGroup::Operation;
            });
        };
        QCOMPARE(linesOf(tieredCluster()), 4);
        QCOMPARE(linesOf(tieredCluster({"fs.pool=true"})), 2);
    }

    void aLoopIsRefused() {
        Design design = tieredCluster();
        design.platforms[1].backing = "fs";
        QCOMPARE(
            refusalOf(design),
            "platform 'fs', backing: the tiers form a loop: fs, cold, and fs again. The last must have no backing.");
    }

    void anArchiveNeedsNoClients() {
        const Design design =
            plus(tieredCluster(), R"("workloads": [{"id": "lake", "platform": "fs", "archive": {"size": "1 PB"},
                                                                  "headroom": "0 %", "targets": {"read": "11 GB/s"}}])");
        const Result result = solve(design);
        COMPARE_WITHIN(*result.platforms[0].capacity.required.value, unit::tB * 150, 1e-4);
        COMPARE_WITHIN(*result.platforms[1].capacity.required.value, unit::tB * 4125, 1e-4);
        QCOMPARE(statusOf(result, "read"), Status::Fail);
        QCOMPARE(statusOf(result, "buildable"), Status::Pass);
        QCOMPARE(statusOf(solve(edited(design, {"cold.type=iscsi"})), "shared"), Status::Fail);
    }

    void onlyWhatIsBackedIsGivenBack() {
        Design design = edited(tieredCluster(), {"gpu.existing=true"});
        design =
            plus(design,
                 R"("nodes": [{"id": "fsx", "part": "aws-fsx-lustre-250"}, {"id": "s3", "part": "aws-s3-standard"}])",
                 {"fs.type=service", "fs.protection=", "fs.data=fsx", "cold.type=service", "cold.data=s3"});
        const auto monthlyOf = [&](const char* node) {
            const Result result = solve(design);
            return findBy(result.cost.bill, &BillLine::element, node)->amount->amount;
        };
        const Money front = monthlyOf("fsx");
        const Money behind = monthlyOf("s3");
        design.site->inUse = Share(0.25);
        COMPARE_NEAR(monthlyOf("fsx"), front / 4);
        COMPARE_NEAR(monthlyOf("s3"), behind);
    }
};

QTEST_GUILESS_MAIN(TiersTest)
#include "tiers_test.moc"
