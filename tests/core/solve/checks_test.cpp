#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/design/design_file.h"
#include "core/design/part.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

Check checkOf(const Design& design, const QString& id) {
    return checkIn(solve(design), id);
}

Outage outageOf(const Design& design, const QString& element) {
    const Result result = solve(design);
    const auto found = std::ranges::find(result.failures, element, &Outage::element);
    return found == result.failures.end() ? Outage{} : *found;
}

Design redundant(Edits edits) {
    return edited(clusterWithJob({"job.needs=no_single_failure", "oss.drives.enclosure=shelf", "net.count=2",
                                  "oss-net.ports=2", "gpu-net.ports=2"}),
                  edits);
}

Design local(Edits edits) {
    return edited(clusterWithJob({"fs.type=local", "fs.data=gpu", "fs.protection=none", "gpu.drives.part=flash",
                                  "gpu.drives.count=2", "job.dataset.size=1 TB", "job.dataset.sharing=copy_per_node"}),
                  edits);
}

Design readOn(const QByteArray& runs) {
    return plus(clusterWithJob({"job.targets.read=50 GB/s"}), R"("measurements": [)" + runs + "]");
}

QByteArray run(const QByteArray& metric, const QByteArray& value, int clients) {
    return R"({"platform": "fs", "metric": ")" + metric + R"(", "value": ")" + value + R"(", "clients": )" +
           QByteArray::number(clients) + '}';
}

} // namespace

/// A pass is one that an architect would sign.
class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void gpusMayWaitATenthOfTheRun() {
        const Design design = measured(clusterWithJob({"job.checkpoint.size=900 GB", "job.checkpoint.interval=30 min"}),
                                       "write", "5 GB/s");
        QCOMPARE(checkOf(design, "stall").status, Status::Pass); // 180 s of 1,800
        const Design slow = edited(design, {"job.checkpoint.size=1 TB"});
        QCOMPARE(checkOf(slow, "stall").status, Status::Fail);
        COMPARE_NEAR(std::get<Share>(checkOf(slow, "stall").actual), 200.0 / 1800);
        QCOMPARE(checkOf(edited(slow, {"job.checkpoint.blocking=false"}), "stall").status, Status::Pass);
        QCOMPARE(statusOf(solve(edited(slow, {"job.targets.write=4 GB/s"})), "stall"), std::nullopt);
        QCOMPARE(statusOf(solve(edited(slow, {"job.deadline=10 d"})), "stall"), std::nullopt);
    }

    void theSpaceLastsAsLongAsItIsSizedFor() {
        // 256 TB less 5 % is full when 100 TB has grown 2.432 times.
        Design design = clusterWithJob({"job.dataset.size=100 TB", "job.dataset.growth=50 %"});
        const Check check = checkOf(design, "growth");
        QCOMPARE(check.status, Status::Fail);
        COMPARE_WITHIN(std::get<Seconds>(check.actual), unit::year * std::log(2.432) / std::log(1.5), 1e-4);
        design.site->sizedFor = unit::year * 2;
        QCOMPARE(checkOf(design, "growth").status, Status::Pass);
        QCOMPARE(checkOf(clusterWithJob({"job.dataset.growth=1 %"}), "growth").status, Status::Pass);
        QCOMPARE(statusOf(solve(clusterWithJob()), "growth"), std::nullopt);
    }

    void growingFilesRunOutBeforeTheSpace() {
        // 100 million files, and one object for each MiB of 243.2 TB.
        const Design design =
            clusterWithJob({"job.dataset.size=3 TB", "job.dataset.file_size=30 kB", "job.dataset.growth=50 %"});
        const Check check = checkOf(design, "growth");
        QCOMPARE(check.status, Status::Fail);
        COMPARE_WITHIN(std::get<Seconds>(check.actual),
                       unit::year * std::log(243.2e12 / 1'048'576 / 1e8) / std::log(1.5), 1e-4);
    }

    void aSmallRandomWriteWearsEveryParityStrip() {
        // 400 MB/s is 34.56 TB a day; three times that on drives that are rated for 320.
        const Design design = clusterWithJob({"job.io.iops=100000", "job.io.size=4 kB", "job.io.read_share=0 %"});
        COMPARE_NEAR(platformOf(design).capacity.driveLife, unit::year * 5 * 320 / (34.56 * 3));
        COMPARE_NEAR(platformOf(edited(design, {"job.io.pattern=sequential"})).capacity.driveLife,
                     unit::year * 5 * 320 / (34.56 * 1.25));
    }

    void moreClientsDoNotShortenAWait() {
        const Design design = edited(readOn(run("latency_p99", "80 ms", 31)), {"job.targets.latency_p99=5 ms"});
        COMPARE_NEAR(platformOf(design).p99Latency, 0.08);
        QCOMPARE(checkOf(design, "latency").status, Status::Fail);
    }

    void aMeasurementIsOfItsLayoutAndItsPath() {
        Design design = plus(example("lustre-256"),
                             R"("measurements": [{"platform": "scratch", "metric": "read", "value": "20 GB/s"}])");
        recordBasis(design);
        const auto readOf = [&](Edits edits) { return solve(edited(design, edits)).platforms.front().read.expected; };
        QCOMPARE(readOf({}).basis, Basis::Measured);
        for (const char* edit : {"scratch.backend=zfs", "scratch.stripe_count=1", "oss.drives.capacity=30.72 TB"}) {
            QVERIFY2(readOf({edit}).basis == Basis::Calibrated, edit);
        }
        COMPARE_NEAR(readOf({"mds.drives.part=kioxia-cm6-v"}), 20e9);
        QCOMPARE(readOf({"oss.drives.part=kioxia-cm6-v"}).basis, Basis::Modelled);
    }

    void theDrivesOutlastTheTerm() {
        // 720 TB a day, 900 with parity, on drives that are rated for 320.
        Design design = clusterWithJob({"job.checkpoint.size=5 TB", "job.checkpoint.interval=10 min"});
        QCOMPARE(checkOf(design, "endurance").status, Status::Fail);
        COMPARE_NEAR(std::get<Seconds>(checkOf(design, "endurance").actual), unit::year * 5 * 320 / 900);
        QCOMPARE(checkOf(edited(design, {"job.checkpoint.interval=30 min"}), "endurance").status, Status::Pass);
        findById(design.parts, "flash")->writesPerDay.reset();
        QCOMPARE(statusOf(solve(design), "endurance"), Status::Unknown);
        QCOMPARE(statusOf(solve(edited(design, {"job.checkpoint.interval=1 d"})), "endurance"), std::nullopt);
    }

    void aSwitchThatCutsOffGpuNodesIsASingleFailure() {
        QCOMPARE(checkOf(redundant({}), "no_single_failure").status, Status::Pass);
        const Design design = redundant({"gpu-net.ports=1"});
        QCOMPARE(checkOf(design, "no_single_failure").status, Status::Fail);
        QCOMPARE(outageOf(design, "net").clientsCutOff, 16);
        QVERIFY(!outageOf(design, "net").available);
        QVERIFY2(outageOf(design, "gpu").available && outageOf(design, "gpu-net").available,
                 "one node is its own loss");
    }

    void soIsALeafsOnlyUplink() {
        const Design design = plus(redundant({}), R"(
            "nodes": [{"id": "more", "part": "client", "count": 4}, {"id": "leaf", "part": "switch"}],
            "links": [{"id": "down", "from": "more", "to": "leaf", "speed": "200G", "network": "infiniband"},
                      {"id": "up", "from": "leaf", "to": "net", "speed": "200G", "network": "infiniband"}])");
        QVERIFY2(checkOf(design, "no_single_failure").status == Status::Pass, "those nodes do not run the job");
        QCOMPARE(outageOf(edited(design, {"job.clients=gpu;more"}), "up").clientsCutOff, 4);
    }

    void aCheckpointOnLocalDrivesDiesWithItsNode() {
        QCOMPARE(checkOf(local({"job.needs=no_single_failure"}), "no_single_failure").status, Status::Pass);
        for (const char* protection : {"fs.protection=none", "fs.protection=raid10"}) {
            const Design design = local({"job.needs=no_single_failure", "job.checkpoint.size=1 TB", protection});
            QCOMPARE(checkOf(design, "no_single_failure").status, Status::Fail);
        }
    }

    void theNextCheckpointNeedsRoom() {
        const Design design = clusterWithJob({"job.checkpoint.size=120 TB"});
        COMPARE_NEAR(platformOf(design).capacity.required, 250e12);
        QCOMPARE(checkOf(design, "capacity").status, Status::Fail);
        // Where it fits in the headroom, it adds nothing.
        COMPARE_WITHIN(platformOf(edited(design, {"job.checkpoint.size=2 TB"})).capacity.required, 12e12 * 1.25, 1e-4);
    }

    void aFileMustFitItsStripes() {
        // A server holds 60.8 TB, and an ldiskfs object 16 TiB.
        const Design design = clusterWithJob(
            {"job.dataset.size=140 TB", "job.dataset.file_size=70 TB", "fs.stripe_count=1", "fs.type=beegfs"});
        QCOMPARE(statusOf(solve(design), "file_size"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {"fs.stripe_count=2"})), "file_size"), std::nullopt);
        QCOMPARE(statusOf(solve(edited(design, {"fs.type=lustre", "fs.stripe_count=3"})), "file_size"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {"fs.type=lustre", "fs.stripe_count=4"})), "file_size"), std::nullopt);
        const Design checkpoint =
            clusterWithJob({"job.checkpoint.size=20 TB", "job.checkpoint.files=1", "fs.stripe_count=1"});
        QCOMPARE(statusOf(solve(checkpoint), "file_size"), Status::Fail);
    }

    void aPlatformKnowsItsMedia() {
        for (const char* type : {"fs.type=weka", "fs.type=daos", "fs.type=vast"}) {
            const Design design = clusterWithJob({type, "fs.protection=", "fs.spares=", "oss.count=20"});
            QCOMPARE(checkOf(design, "buildable").status, Status::Pass);
            QCOMPARE(checkOf(edited(design, {"oss.drives.part=hdd"}), "buildable").status, Status::Fail);
        }
    }

    void whatCannotWorkFails() {
        const Design design = example("seismic-e1000");
        QCOMPARE(solve(design).verdict, Verdict::Pass);
        for (const char* edit :
             {"ssu-links.mtu=1500", "gpu-links.network=ethernet", "lustre.type=beegfs", "alletra.set.usable=5 PB"}) {
            QVERIFY2(solve(edited(design, {edit})).verdict == Verdict::Fail, edit);
        }
        QCOMPARE(solve(edited(design, {"ssu-links.lossless=false"})).verdict, Verdict::Marginal);
    }

    void twoPlatformsCannotBothFillTheSameDrives() {
        const Design design = plus(clusterWithJob({"job.dataset.size=100 TB"}), R"(
            "platforms": [{"id": "twin", "type": "lustre", "data": ["oss"], "protection": "8+2", "spares": 0}],
            "workloads": [{"id": "other", "clients": ["gpu"], "platform": "twin", "dataset": {"size": "50 TB"}}])");
        QCOMPARE(statusOf(solve(design), "capacity"), Status::Pass);
        QCOMPARE(statusOf(solve(edited(design, {"other.dataset.size=100 TB"})), "capacity"), Status::Fail);
    }

    void theOtherClientsAddNoMoreThanAsMuchEach() {
        const Design design = readOn(run("read", "10 GB/s", 31));
        COMPARE_NEAR(platformOf(design).read.expected, 10e9 * 32 / 31);
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Calibrated);
        QCOMPARE(checkOf(design, "read").status, Status::Fail);
        COMPARE_NEAR(platformOf(readOn(run("stat", "1000 /s", 8))).stat, 4000);
        const auto modelled = platformOf(cluster()).read.expected;
        COMPARE_NEAR(platformOf(readOn(run("read", "15 GB/s", 1))).read.expected, modelled);
        // The run from more clients says more.
        COMPARE_NEAR(platformOf(readOn(run("read", "30 GB/s", 16) + ',' + run("read", "1 GB/s", 1))).read.expected,
                     60e9);
    }

    void aPartialRunCarriesOverAsARatio() {
        Design design = readOn(run("read", "10 GB/s", 16));
        recordBasis(design);
        design = readDesign(writeDesign(design), shippedCatalog()).value();
        COMPARE_NEAR(platformOf(design).read.expected, 20e9);
        COMPARE_NEAR(platformOf(edited(design, {"oss.count=8"})).read.expected, 40e9);
    }

    void theAdvisorMeetsThem_data() {
        QTest::addColumn<QString>("check");
        QTest::addColumn<Design>("brief");
        const Design design = example("lustre-256");
        QTest::newRow("stall") << "stall"
                               << edited(design, {"llm.gpu_read=4 MB/s", "llm.dataset.size=50 TB",
                                                  "llm.checkpoint.parameters=405B", "llm.checkpoint.keep=5"});
        QTest::newRow("growth") << "growth" << edited(design, {"llm.dataset.growth=50 %"});
        QTest::newRow("endurance") << "endurance"
                                   << edited(design, {"llm.gpu_read=4 MB/s", "llm.dataset.size=50 TB",
                                                      "llm.checkpoint.parameters=405B", "llm.checkpoint.keep=5",
                                                      "llm.checkpoint.interval=15 min"});
    }

    void theAdvisorMeetsThem() {
        QFETCH(QString, check);
        QFETCH(Design, brief);
        const Advice advice = advise(brief, shippedCatalog(), {}).value();
        int judged = 0;
        for (const Option& option : advice.candidates) {
            const Capacity& capacity = option.result.platforms.back().capacity;
            QVERIFY2(option.result.workloads.front().checkpointStall.value <= Share(0.1001), qPrintable(option.name));
            QVERIFY2(capacity.runsOutIn.value.value_or(unit::year * 5) >= unit::year * 4.999, qPrintable(option.name));
            QVERIFY2(capacity.driveLife.value.value_or(unit::year * 5) >= unit::year * 4.999, qPrintable(option.name));
            judged += statusOf(option.result, check) == Status::Pass ? 1 : 0;
        }
        QVERIFY(judged >= 5);
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
