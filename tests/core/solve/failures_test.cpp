#include "core/model/durability.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

namespace {

Outage lose(const Design& design, const QString& element, bool drive = false) {
    for (const Outage& outage : solve(design).failures) {
        if (outage.element == element && outage.drive == drive && outage.platform == design.platforms.back().id) {
            return outage;
        }
    }
    qFatal("%s was not tried", qPrintable(element));
}

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void aLoneServerTakesItsDataWithIt() {
        const Design design = clusterWithJob({"job.needs=no_single_failure"});
        QVERIFY(!lose(design, "oss").available);
        QVERIFY(!lose(design, "oss-net").available);
        QVERIFY(!lose(design, "net").available);
        QVERIFY(lose(design, "gpu-net").available);
        QCOMPARE(statusOf(solve(design, {.failures = false}), "no_single_failure"), Status::Fail);
    }

    void aFailedOverPairHalvesStripedReads() {
        const Design pairs = cluster({"oss.count=8", "oss.drives.enclosure=shelf", "oss-net.speed=100G"});
        COMPARE_NEAR(lose(pairs, "oss").readShare, 0.5);
        COMPARE_NEAR(lose(pairs, "oss-net").readShare, 0.5);
        COMPARE_NEAR(lose(edited(pairs, {"fs.pairing=active_passive"}), "oss").readShare, 1);
        QVERIFY(!lose(edited(pairs, {"oss.count=7"}), "oss").available);
        QVERIFY(!lose(edited(pairs, {"fs.failover=false"}), "oss").available);
    }

    void protectionAcrossServersLosesOneShare() {
        const Design ceph = cluster({"oss.count=10", "oss-net.speed=100G", "fs.type=ceph", "fs.protection=3x"});
        // Nine servers of ten are left, and healing takes 22 % of their links.
        COMPARE_NEAR(lose(ceph, "oss").readShare, 0.9 * 0.78);
        QVERIFY(!lose(edited(ceph, {"fs.protection=none"}), "oss").available);
    }

    // Each of two leaves holds five of the ten servers, far more than three copies cover.
    void aLeafTakesAllItsServers() {
        const Design design = plus(
            cluster({"net.count=2", "oss.count=10", "fs.type=ceph", "fs.protection=3x"}),
            R"("nodes": [{"id": "spine", "part": "switch", "count": 2}], "links": [{"id": "up", "from": "net", "to": "spine", "ports": 2, "speed": "100G"}])");
        QVERIFY(!lose(design, "net").available);
        COMPARE_NEAR(lose(design, "spine").readShare, 0.5);
    }

    // `b` is the twin of `a`; `c` has half their cables, and `d` serves nothing.
    void onlyTwinsShareAnOutage() {
        const Design design = plus(
            cluster(),
            R"("nodes": [{"id": "a", "part": "array"}, {"id": "b", "part": "array"}, {"id": "c", "part": "array"}, {"id": "d", "part": "array"}],
        "links": [{"id": "a-net", "from": "a", "to": "net", "ports": 4, "speed": "10G"}, {"id": "b-net", "from": "b", "to": "net", "ports": 4, "speed": "10G"},
                  {"id": "c-net", "from": "c", "to": "net", "ports": 2, "speed": "10G"}, {"id": "d-net", "from": "d", "to": "net", "ports": 4, "speed": "10G"}],
        "platforms": [{"id": "arrays", "type": "lustre", "data": ["a", "b", "c"]}])");
        COMPARE_NEAR(lose(design, "a-net").readShare, 1);
        COMPARE_NEAR(lose(design, "b-net").readShare, 1);
        COMPARE_NEAR(lose(design, "c-net").readShare, 0.5);
        QVERIFY(lose(design, "b").what.contains("(group 2)"));
        QCOMPARE(std::ranges::count(solve(design).failures, "d-net", &Outage::element), 0);
    }

    void anApplianceLosesOneController() {
        const Design design = example("seismic-e1000");
        COMPARE_NEAR(lose(design, "ssu").readShare, 0.5);
        COMPARE_NEAR(lose(design, "mdu").readShare, 1);
        QCOMPARE(lose(design, "ssu").deadlineHolds, true);
        QCOMPARE(lose(edited(design, {"train.targets.read=100 GB/s", "train.deadline=3 d"}), "ssu").deadlineHolds,
                 false);
    }

    void servicesAndIdealFabricsDoNotFail() {
        QStringList elements;
        std::ranges::transform(solve(example("oci-hpmt")).failures, std::back_inserter(elements), &Outage::element);
        QCOMPARE(elements, (QStringList{"workers", "worker-links"}));
        QCOMPARE(
            statusOf(solve(edited(example("oci-hpmt"), {"mount-target.set.replicated=false"})), "no_single_failure"),
            Status::Fail);
    }

    // Nine drives are left, and each read of the tenth takes eight reads of them. The spare is written at 55 % of
    // 0.2 GB/s, for which the nine read eight times as much at 0.25 GB/s.
    void aLostDriveSlowsItsUnit() {
        const double rebuilding = 0.55 * ((8 * 0.2 / 0.25) + 1) / 9;
        COMPARE_NEAR(lose(cluster({"oss.drives.part=hdd"}), "oss", true).readShare, 9.0 / 17 * (1 - rebuilding));
        QVERIFY(!lose(cluster({"fs.protection=none"}), "oss", true).available);
    }

    // OpenZFS's chart for 90 disks of 16 TB, which can be read to half an hour.
    void rebuildTimesMatchTheDraidRuns() {
        const Design pool = plus(
            cluster(),
            R"("parts": [{"id": "exos", "kind": "drive", "media": "hdd", "capacity": "16 TB", "read": "275 MB/s", "write": "275 MB/s"}])",
            {"oss.count=1", "oss.drives.part=exos", "oss.drives.count=90", "fs.spares=1"});
        for (const auto& [protection, hours] : {std::pair{"fs.protection=raid6", 29.0},
                                                {"fs.protection=4+2", 3.4},
                                                {"fs.protection=8+2", 7.6},
                                                {"fs.protection=16+2", 14.7}}) {
            COMPARE_WITHIN(lose(edited(pool, {protection}), "oss", true).rebuild, hour * hours, 0.75 / hours);
        }
    }

    // Backblaze's example: 17+3, 0.405 % a year, 6.5 days to repair.
    void annualLossMatchesBackblaze() {
        COMPARE_NEAR(annualLoss(Protection::parity(17, 3), year / 0.00405, day * 6.5), 7.353799499e-12);
    }

    void layoutsAreRankedSafestFirst() {
        const std::vector<Durability> layouts = platformOf(cluster({"oss.drives.count=24"})).layouts;
        QCOMPARE(layouts.front().protection, "16+4");
        QCOMPARE(layouts.back().protection, "2x");
        QCOMPARE(std::ranges::find(layouts, true, &Durability::chosen)->protection, "8+2");
    }

    void aRedundantDesignHasNoSinglePoint() {
        QCOMPARE(statusOf(solve(example("lustre-256")), "no_single_failure"), Status::Pass);
    }

    void theOnlyClientIsALostClient() {
        const Design design = cluster({"gpu.count=1"});
        QVERIFY(lose(design, "gpu").available && lose(design, "gpu-net").available);
        QVERIFY(!lose(design, "gpu").readShare);
    }

    void metadataDrivesNeedAMirror() {
        QVERIFY(lose(example("lustre-256"), "mds", true).available);
        QVERIFY(!lose(edited(example("lustre-256"), {"mds.drives.count=1"}), "mds", true).available);
    }
};

QTEST_GUILESS_MAIN(FailuresTest)
#include "failures_test.moc"
