#include "core/base/phrase.h"
#include "core/platforms/raidz.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

class CapacityTest : public QObject {
    Q_OBJECT

private slots:
    void protectedSpace_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("servers");
        QTest::addColumn<int>("drives");
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("protection");
        QTest::addColumn<QString>("spares");
        QTest::addColumn<double>("protectedTb");
        QTest::addColumn<double>("usableTb");
        QTest::newRow("raid10") << "lustre" << 1 << 12 << "6.8 TB" << "raid10" << "0" << 40.8 << 40.8 * 0.95;
        QTest::newRow("raid5") << "lustre" << 1 << 10 << "1 TB" << "raid5" << "0" << 9.0 << 9 * 0.95;
        QTest::newRow("raid6") << "lustre" << 1 << 10 << "1 TB" << "raid6" << "0" << 8.0 << 8 * 0.95;
        QTest::newRow("declustered") << "lustre" << 2 << 24 << "7.68 TB" << "8+2" << "2" << 270.336 << 256.8192;
        QTest::newRow("too few for the default") << "lustre" << 1 << 6 << "1 TB" << "" << "" << 4.0 << 3.8;
        QTest::newRow("weka 10") << "weka" << 10 << 1 << "1 TB" << "6+2" << "1" << 6.75 << 6.075;
        QTest::newRow("weka 20, defaults") << "weka" << 20 << 1 << "1 TB" << "" << "" << 16.0 << 14.4;
        QTest::newRow("weka 8 x E4") << "weka" << 8 << 8 << "6.8 TB" << "" << "1" << 272.0 << 244.8;
        QTest::newRow("weka 8 x E5") << "weka" << 8 << 12 << "6.8 TB" << "" << "1" << 408.0 << 367.2;
        QTest::newRow("weka 12 x E5") << "weka" << 12 << 12 << "6.8 TB" << "" << "1" << 734.4 << 660.96;
        QTest::newRow("weka 16 x E5") << "weka" << 16 << 12 << "6.8 TB" << "" << "1" << 1060.8 << 954.72;
        QTest::newRow("weka 21 x E5") << "weka" << 21 << 12 << "6.8 TB" << "16+4" << "1" << 1305.6 << 1175.04;
        QTest::newRow("gluster dispersed") << "glusterfs" << 6 << 1 << "4 TB" << "4+2" << "" << 16.0 << 16 * 0.97;
        QTest::newRow("ceph copies") << "ceph" << 3 << 4 << "16 TB" << "" << "" << 64.0 << 182.4 / 3;
        QTest::newRow("ceph 2+2") << "ceph" << 12 << 1 << "1 TB" << "2+2" << "" << 12 / 2.0 << 0.95 * 12 / 2;
        QTest::newRow("ceph 4+2") << "ceph" << 12 << 1 << "1 TB" << "4+2" << "" << 12 / 1.5 << 0.95 * 12 / 1.5;
        QTest::newRow("ceph 8+3") << "ceph" << 12 << 1 << "1 TB" << "8+3" << "" << 12 / 1.375 << 0.95 * 12 / 1.375;
        QTest::newRow("scale, 6 spare drives")
            << "storage_scale" << 12 << 12 << "4 TB" << "" << "" << 441.6 << 441.6 * 0.9857;
        QTest::newRow("vast 14+4") << "vast" << 1 << 22 << "1 TB" << "" << "" << 22 * 14 / 18.0 << 0.915 * 22 * 14 / 18;
        QTest::newRow("vast 146+4") << "vast" << 7 << 22 << "1 TB" << "" << "" << 154 / 1.02739726027
                                    << 0.915 * 154 / 1.02739726027;
    }

    void protectedSpace() {
        QFETCH(QString, type);
        QFETCH(int, servers);
        QFETCH(int, drives);
        QFETCH(QString, size);
        QFETCH(QString, protection);
        QFETCH(QString, spares);
        QFETCH(double, protectedTb);
        QFETCH(double, usableTb);
        const Capacity capacity =
            platformOf(changed(cluster(), {{"fs", "type", {type}},
                                           {"oss", "count", {QString::number(servers)}},
                                           {"oss", "drives.count", {QString::number(drives)}},
                                           {"oss", "drives.capacity", {size}},
                                           {"fs", "protection", protection.split(u' ', Qt::SkipEmptyParts)},
                                           {"fs", "spares", spares.split(u' ', Qt::SkipEmptyParts)}}))
                .capacity;
        COMPARE_NEAR(capacity.protectedSpace, tB * protectedTb);
        COMPARE_NEAR(capacity.usable, tB * usableTb);
        Bytes level = *capacity.raw.value;
        for (const CapacityBar& bar : capacity.waterfall) {
            level -= bar.loss ? bar.size : Bytes();
        }
        COMPARE_NEAR(level, capacity.safe);
    }

    void cephKeepsRoomToHeal() {
        // With three hosts a lost drive must fit on its host's other three.
        const Design three = cluster(
            {"fs.type=ceph", "fs.protection=3x", "oss.count=3", "oss.drives.count=4", "oss.drives.capacity=3.84 TB"});
        COMPARE_NEAR(platformOf(three).capacity.safe, 9.792e12);
        QCOMPARE(said(inBothUnits(*platformOf(three).capacity.safe.value)), "9.79 TB (8.91 TiB)");
        COMPARE_NEAR(platformOf(edited(three, {"oss.count=6"})).capacity.safe, 5 * 15.36e12 * 0.85 / 3);
    }

    void raidzPadsEachRecord() {
        const auto efficiency = [](double record, int width, int parity) {
            return raidzEfficiency(kiB * record, kiB * 4, Protection::parity(width - parity, parity)) * 100;
        };
        COMPARE_NEAR(efficiency(128, 3, 1), 100 * 128.0 / 192);
        COMPARE_NEAR(efficiency(4, 3, 1), 50);
        COMPARE_NEAR(efficiency(64, 4, 1), 72.72727273);
        COMPARE_NEAR(efficiency(64, 9, 1), 88.88888889);
        COMPARE_NEAR(efficiency(16, 4, 2), 44.44444444);
        COMPARE_NEAR(efficiency(64, 5, 2), 53.33333333);
        COMPARE_NEAR(efficiency(64, 9, 2), 66.66666667);
        COMPARE_NEAR(efficiency(64, 10, 2), 76.19047619);
        // Twelve disks hold 32 of 42 sectors, not the textbook's 10 of 12.
        COMPARE_NEAR(platformOf(cluster({"fs.backend=zfs", "fs.protection=raid6", "oss.count=1", "oss.drives.count=12",
                                         "oss.drives.capacity=3 TB"}))
                         .capacity.protectedSpace,
                     36e12 * 32 / 42);
    }

    // Each of three copies needs its own host, so the one of 80 TB is used only as far as the three of 8 can match
    // it: 12.
    void aLargeServerAmongSmallOnesIsStranded() {
        const Result result = solve(plus(
            cluster({"fs.type=ceph", "fs.protection=3x", "oss.count=3", "oss.drives.count=1"}),
            R"("nodes": [{"id": "big", "part": "box", "drives": {"part": "flash", "count": 10}}], "links": [{"id": "more", "from": "big", "to": "net", "speed": "200G"}])",
            {"fs.data=oss;big"}));
        COMPARE_NEAR(result.platforms[0].capacity.stranded, 68e12);
        COMPARE_NEAR(result.platforms[0].capacity.protectedSpace, 12e12);
        QVERIFY(findingOf(result, "stranded-capacity"));
    }

    void anAssumedLayoutIsMarked() {
        QVERIFY(platformOf(example("seismic-e1000")).capacity.usable.working.unverified());
        QVERIFY(!platformOf(edited(example("seismic-e1000"), {"lustre.protection=8+2", "lustre.spares=2"}))
                     .capacity.usable.working.unverified());
    }

    void requiredCapacity() {
        COMPARE_NEAR(
            platformOf(clusterWithJob({"job.dataset.size=100 TB", "job.dataset.file_size=1 GiB"})).capacity.required,
            125e12);
        COMPARE_NEAR(platformOf(clusterWithJob({"job.dataset.file_size=1 GiB", "job.dataset.sharing=copy_per_node"}))
                         .capacity.required,
                     32 * 12.5e12);
        // Checkpoints do not compress, and a fourth is being written.
        COMPARE_WITHIN(platformOf(clusterWithJob({"fs.data_reduction=2", "job.checkpoint.size=1 TB",
                                                  "job.checkpoint.keep=3", "job.headroom=0 %"}))
                           .capacity.required,
                       9e12, 1e-5);
    }

    // The same mean of 2,560 bytes: as one size each file takes a block; as a mix, a quarter of them take two.
    void theHistogramMattersNotOnlyItsMean() {
        const Design mean =
            clusterWithJob({"job.dataset.size=2560 GB", "job.dataset.file_size=2560 B", "job.headroom=0 %"});
        COMPARE_NEAR(platformOf(mean).capacity.required, 4096e9);
        const Design mix =
            edited(mean, {"job.dataset.file_size=", "job.dataset.file_sizes=75 % at 1024 B;25 % at 7168 B"});
        COMPARE_NEAR(jobOf(mix).files, 1e9);
        COMPARE_NEAR(platformOf(mix).capacity.required, 5120e9);
    }

    void growthDatesTheEnd() {
        // 243.2 TB are safe to fill; 60.8 TB doubles twice.
        const Design design = plus(
            clusterWithJob({"job.dataset.size=60.8 TB", "job.dataset.file_size=1 GiB", "job.dataset.growth=100 %"}),
            R"("site": {"start": "2029-01-01"})");
        COMPARE_NEAR(platformOf(design).capacity.runsOutIn, year * 2);
        QCOMPARE(platformOf(design).capacity.runsOutOn, "2031-01-01");
    }

    void lustreRunsOutOfInodesOrObjects() {
        const Design design = plus(
            clusterWithJob(
                {"job.dataset.size=500 TB", "job.dataset.file_size=5 MB", "oss.count=20", "fs.stripe_count=1"}),
            R"("nodes": [{"id": "mds", "part": "box", "drives": {"part": "flash", "count": 2, "capacity": "1 TB"}}], "links": [{"id": "more", "from": "mds", "to": "net", "speed": "200G"}])",
            {"fs.metadata=mds"});
        COMPARE_NEAR(jobOf(design).files, 1e8);
        COMPARE_NEAR(platformOf(design).capacity.files, 1e12 / 2560);
        COMPARE_NEAR(platformOf(edited(design, {"fs.stripe_count=10"})).capacity.files,
                     20 * 64e12 * 0.95 / 1'048'576 / 10);
        COMPARE_NEAR(platformOf(edited(design, {"fs.backend=zfs"})).capacity.files, 1e12 / 4096);
        const Design onMdt =
            edited(design, {"job.dataset.size=1 TB", "job.dataset.file_size=4 KiB", "fs.data_on_mdt=64 KiB"});
        COMPARE_NEAR(platformOf(onMdt).capacity.files, 1e12 / (2560 + 4096));
        QVERIFY(std::ranges::none_of(jobOf(onMdt).readPath.stages,
                                     [](const Stage& stage) { return stage.element == "oss"; }));
    }

    // 144 TB a day at 8+2 over 44 working drives is 4.09 TB each, of the 7.68 that they are rated for.
    void checkpointsWearTheDrives() {
        const Capacity capacity = platformOf(example("seismic-e1000")).capacity;
        COMPARE_NEAR(capacity.writtenDaily, 144e12);
        COMPARE_NEAR(capacity.driveLife, year * 5 * 7.68 / (144 * 1.25 / 44));
    }

    void servicesComeInSteps() {
        const auto service = [](const char* part, const char* size) {
            return platformOf(
                edited(example("oci-hpmt"), {part, size, "train.headroom=0 %", "train.dataset.file_size=1 GiB"}));
        };
        const PlatformResult smallest = service("mount-target.part=oci-lustre-125", "train.dataset.size=1 TiB");
        COMPARE_NEAR(smallest.capacity.usable, tiB * 31.2);
        COMPARE_NEAR(smallest.read.ceiling, 3.9e9);
        COMPARE_NEAR(service("mount-target.part=oci-lustre-125", "train.dataset.size=32 TiB").capacity.usable,
                     tiB * 41.6);
        COMPARE_NEAR(service("mount-target.part=oci-lustre-125", "train.dataset.size=125 TiB").capacity.usable,
                     tiB * 166.4);
        COMPARE_NEAR(service("mount-target.part=aws-fsx-lustre-125", "train.dataset.size=2401 GiB").capacity.usable,
                     giB * 4800);
        COMPARE_NEAR(service("mount-target.part=azure-netapp-premium", "train.dataset.size=2 TiB").read.ceiling,
                     miB * 128 / second);
        COMPARE_NEAR(service("mount-target.part=azure-netapp-ultra", "train.dataset.size=10 TiB").read.ceiling,
                     miB * 1280 / second);
        COMPARE_NEAR(service("mount-target.part=oci-bv-120", "train.dataset.size=10 TB").read.ceiling, 2680e6);
        COMPARE_NEAR(service("mount-target.part=oci-bv-120", "train.dataset.size=50 GiB").readIops, 11'250 * 0.97);
    }

    // Without one of the two large hosts, three copies can use only 300 TB of each third.
    void cephMustHealItsLargestHost() {
        const Design design = plus(
            cluster({"fs.type=ceph", "fs.protection=3x", "oss.count=6", "oss.drives.capacity=10 TB"}),
            R"("nodes": [{"id": "big", "part": "box", "count": 2, "drives": {"part": "flash", "count": 10, "capacity": "60 TB"}}])",
            {"fs.data=oss;big"});
        COMPARE_NEAR(platformOf(design).capacity.safe, 300e12 * 0.85);
    }

    // The job's 32 nodes have 8 TB each, whatever the others have.
    void localDrivesAreNotPooled() {
        const Design design = plus(
            clusterWithJob({"gpu.drives.part=flash", "gpu.drives.count=1", "fs.type=local",
                            "fs.protection=", "job.dataset.sharing=copy_per_node"}),
            R"("nodes": [{"id": "roomy", "part": "client", "count": 32, "drives": {"part": "flash", "count": 10}}])",
            {"fs.data=gpu;roomy"});
        QCOMPARE(statusOf(solve(design), "capacity"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {"job.clients=roomy"})), "capacity"), Status::Pass);
    }

    void aWorkingSetLargerThanTheDatasetCounts() {
        COMPARE_WITHIN(platformOf(clusterWithJob({"job.io.working_set=80 TB"})).capacity.required, 100e12, 1e-5);
    }

    void aSmallVolumeWritesNoFasterThanItsSizeAllows() {
        COMPARE_NEAR(
            platformOf(edited(example("oci-hpmt"), {"mount-target.part=oci-bv-0", "mount-target.set.usable=125 GiB"}))
                .writeIops,
            250 * 0.97);
    }
};

QTEST_GUILESS_MAIN(CapacityTest)
#include "capacity_test.moc"
