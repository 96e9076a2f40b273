#include "core/base/phrase.h"
#include "core/flow/stream.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

class FlowsTest : public QObject {
    Q_OBJECT

private slots:
    void aMountAsksForNoMoreConnectionsThanLinuxAllows() {
        QVERIFY(platformOf(cluster({"fs.type=nfs", "fs.nconnect=32"})).setup.front().command.contains("nconnect=16 "));
    }

    void theLimitMovesWithTheHardware() {
        const auto expectLimit = [](const Design& design, double ceiling, const char* element, Resource resource) {
            const Throughput read = platformOf(design).read;
            COMPARE_NEAR(read.ceiling, gBps * ceiling);
            QCOMPARE(read.limit->element, element);
            QCOMPARE(read.limit->resource, resource);
            COMPARE_NEAR(read.limit->carries, read.expected);
            QVERIFY(read.nextLimit->carries >= read.limit->carries);
        };
        expectLimit(cluster(), 4 * 25, "oss-net", Resource::Network);
        expectLimit(cluster({"gpu.count=2", "gpu-net.speed=25G"}), 2 * 3.125, "gpu-net", Resource::Network);
        expectLimit(cluster({"oss.drives.part=hdd"}), 40 * 0.25, "oss", Resource::Drives);
        // A 100 GbE card in a PCIe 3 slot of eight lanes.
        expectLimit(cluster({"gpu.count=1", "gpu-net.speed=100G", "gpu.set.host_bus=7.88 GB/s"}), 7.88, "gpu",
                    Resource::HostBus);
        expectLimit(cluster({"oss.part=array", "oss.drives.part=", "oss.drives.count=", "oss-net.ports=4"}), 4 * 40,
                    "oss", Resource::Controller);
    }

    void lossesMultiply() {
        const double reached = shippedLosses()["rdma_read"].value;
        const Figure<ByteRate> read = platformOf(cluster()).read.expected;
        COMPARE_NEAR(read, 100e9 * 4096 / 4122 * reached);
        COMPARE_NEAR(read.low, 100e9 * 4096 / 4122 * reached * shippedLosses()["band_low"].value);
        QCOMPARE(read.working.steps.back().value, Message(*read.value));
    }

    void headersTakeTheirShare() {
        COMPARE_NEAR(payloadShare(Network::Ethernet, Transport::Tcp, 1500) * 10'000, 9414.824447);
        COMPARE_NEAR(payloadShare(Network::Roce, Transport::Rdma, 1500), 1024.0 / 1106);
        COMPARE_NEAR(payloadShare(Network::Roce, Transport::Rdma, 9000), 4096.0 / 4178);
    }

    // HP's guide: three servers on gigabit links of 100 MB/s, behind two such links between the switches.
    void theSamePartsCabledDifferently() {
        const Design direct = cluster({"oss.count=3", "oss-net.speed=100 MB/s"});
        COMPARE_NEAR(platformOf(direct).read.ceiling, 300e6);
        const Result split = solve(plus(direct, R"("nodes": [{"id": "far", "part": "switch"}],
            "links": [{"id": "between", "from": "net", "to": "far", "ports": 2, "speed": "100 MB/s", "network": "infiniband"}])",
                                        {"oss-net.to=far"}));
        COMPARE_NEAR(split.platforms[0].read.ceiling, 200e6);
        QCOMPARE(split.platforms[0].read.limit->element, "between");
        QCOMPARE(findingOf(split, "oversubscribed")->fix->changes[0].values, QStringList{"3"});
    }

    // Half the traffic stays on its leaf; a quarter of it all crosses each uplink each way.
    void onlyTrafficBetweenLeavesUsesTheUplinks() {
        const Design design = plus(
            cluster({"net.count=2"}),
            R"("nodes": [{"id": "spine", "part": "switch"}], "links": [{"id": "up", "from": "net", "to": "spine", "speed": "100G"}])");
        COMPARE_NEAR(platformOf(design).read.ceiling, 4 * 12.5e9);
    }

    // Each of the two storage leaves has one 100G cable to each of two spines, and those have four to the core.
    void threeTiers() {
        const Design design = plus(
            cluster(),
            R"("nodes": [{"id": "far", "part": "switch", "count": 2}, {"id": "spine", "part": "switch", "count": 2}],
            "links": [{"id": "a", "from": "far", "to": "spine", "ports": 2, "speed": "100G"}, {"id": "b", "from": "spine", "to": "net", "ports": 4, "speed": "40G"}])",
            {"oss-net.to=far"});
        COMPARE_NEAR(platformOf(design).read.ceiling, 2 * 4 * 5e9);
    }

    void hostsDoNotForward() {
        const Design design = plus(
            clusterWithJob(),
            R"("nodes": [{"id": "relay", "part": "box"}], "links": [{"id": "on", "from": "relay", "to": "net", "speed": "100G"}])",
            {"oss-net.to=relay"});
        QCOMPARE(statusOf(solve(design), "buildable"), Status::Fail);
        QVERIFY(!platformOf(design).read.expected.value);
    }

    void aSlowClientDoesNotHoldBackTheOthers() {
        const Design design = plus(
            cluster({"gpu.count=2"}),
            R"("nodes": [{"id": "old", "part": "client"}], "links": [{"id": "thin", "from": "old", "to": "net", "speed": "10G"}])");
        COMPARE_NEAR(platformOf(design).read.ceiling, 2 * 25e9 + 1.25e9);
    }

    void gatewaysCarryEverythingTwice() {
        const Design design =
            plus(cluster(), R"("nodes": [{"id": "router", "part": "box", "count": 2}, {"id": "back", "part": "switch"}],
            "links": [{"id": "front", "from": "router", "to": "net", "speed": "200G"}, {"id": "rear", "from": "router", "to": "back", "speed": "100G"}])",
                 {"oss-net.to=back", "fs.gateways=router"});
        COMPARE_NEAR(platformOf(design).read.ceiling, 2 * 12.5e9);
        QCOMPARE(platformOf(design).read.limit->element, "rear");
    }

    // The 63-node Ceph cluster: 1,467 GiB/s of line rate allow 489 of triple writes, and 800 of 6+2 reads.
    void cephChargesCopiesAndParityToTheNetwork() {
        const Design copies = cluster({"gpu.count=400", "oss.count=63", "fs.type=ceph", "fs.protection=3x"});
        COMPARE_WITHIN(*platformOf(copies).write.ceiling * second / giB, 489, 0.001);
        COMPARE_WITHIN(*platformOf(edited(copies, {"fs.protection=6+2"})).read.ceiling * second / giB, 800, 0.001);
    }

    void glusterClientsSendTheCopies() {
        COMPARE_NEAR(
            platformOf(cluster({"gpu.count=1", "oss.count=6", "fs.type=glusterfs", "fs.protection=3x"})).write.ceiling,
            25e9 / 3);
        COMPARE_NEAR(
            platformOf(cluster({"gpu.count=1", "oss.count=6", "fs.type=ceph", "fs.protection=3x"})).write.ceiling,
            25e9);
        COMPARE_NEAR(platformOf(cluster({"gpu.count=1", "oss.count=10", "fs.type=daos"})).write.ceiling, 25e9 * 0.8);
    }

    // DeepSeek's 180 nodes on 2 x 200 Gb/s: more drives add no speed.
    void storagePortsSetTheCeiling() {
        for (const char* drives : {"oss.drives.count=16", "oss.drives.count=32"}) {
            const Throughput read =
                platformOf(cluster({"gpu.count=500", "oss.count=180", "oss-net.ports=2", "fs.type=parallel", drives}))
                    .read;
            COMPARE_NEAR(read.ceiling, 9e12);
            QCOMPARE(read.limit->element, "oss-net");
        }
    }

    void parityAndSparesCostDriveTime() {
        const PlatformResult disks = platformOf(cluster({"oss.drives.part=hdd", "oss.drives.count=12", "fs.spares=2"}));
        COMPARE_NEAR(disks.read.ceiling, 4 * 10 * 0.25e9);
        COMPARE_NEAR(disks.write.ceiling, 4 * 8 * 0.2e9);
    }

    // 900 IOPS of drives in RAID 5 serve 608 when 16 % are writes, not the popular 792.
    void smallWritesPayTheRaidPenalty() {
        const Design design = plus(
            clusterWithJob(),
            R"("parts": [{"id": "slow", "kind": "drive", "media": "hdd", "capacity": "1 TB", "read": "200 MB/s", "write": "200 MB/s", "read_iops": "180", "write_iops": "180"}])",
            {"oss.count=1", "oss.drives.part=slow", "oss.drives.count=5", "fs.protection=raid5",
             "job.dataset.size=", "job.io.iops=100", "job.io.read_share=84 %"});
        COMPARE_NEAR(jobOf(design).iops, 900 / (0.84 + 4 * 0.16) * shippedLosses()["requests"].value);
    }

    // Data follows capacity: the two large servers hold 4/12 of it each.
    void unlikeUnitsAreFilledEvenly() {
        const Design design = plus(
            cluster(), R"("nodes": [{"id": "big", "part": "box", "count": 2, "drives": {"part": "flash", "count": 40}}],
            "links": [{"id": "big-net", "from": "big", "to": "net", "speed": "200G"}])",
            {"fs.data=oss;big"});
        COMPARE_NEAR(platformOf(design).read.ceiling, 25e9 * 3);
    }

    void localDrivesNeedNoNetwork() {
        Design design = cluster({"gpu.count=3", "gpu.drives.part=flash", "gpu.drives.count=4", "fs.type=local",
                                 "fs.data=gpu", "fs.protection="});
        design.links.clear();
        COMPARE_NEAR(platformOf(design).read.ceiling, 3 * 4 * 7e9);
    }

    // Of two nodes, one exports its drives: it reads them directly, and the other through the cable.
    void aNodeReadsItsOwnExportLocally() {
        const Design design =
            plus(cluster({"gpu.count=1"}),
                 R"("nodes": [{"id": "both", "part": "client", "drives": {"part": "flash", "count": 10}}],
            "links": [{"id": "own", "from": "both", "to": "net", "speed": "100G"}])",
                 {"fs.type=nfs", "fs.data=both"});
        COMPARE_NEAR(platformOf(design).read.ceiling, 70e9);
    }

    void nfsOverTcpIsLimitedByItsConnections() {
        const Design design =
            cluster({"gpu.count=1", "oss.count=1", "fs.type=nfs", "fs.transport=tcp", "fs.nconnect=1"});
        COMPARE_NEAR(platformOf(design).read.expected, 2e9);
        QCOMPARE(platformOf(design).read.limit->resource, Resource::Software);
    }

    void aStandbyServerAddsNothing() {
        COMPARE_NEAR(platformOf(cluster({"oss.drives.enclosure=shelf", "fs.pairing=active_passive"})).read.ceiling,
                     2 * 25e9);
    }

    void aMissingRatingIsUnknownNotZero() {
        const Result result = solve(edited(example("oci-hpmt"), {"train.targets.write=1 GB/s"}));
        QVERIFY(!result.platforms[0].write.expected.value && !result.platforms[0].write.ceiling);
        QCOMPARE(statusOf(result, "write"), Status::Unknown);
        QCOMPARE(result.verdict, Verdict::Marginal);
        // The cables alone rule this out.
        QCOMPARE(statusOf(solve(edited(example("oci-hpmt"), {"train.targets.write=100 GB/s"})), "write"), Status::Fail);
    }

    void mountTargetsShareByTheirRatings() {
        const Design design = plus(
            example("oci-hpmt"),
            R"("nodes": [{"id": "second", "part": "oci-fss-hpmt-20"}], "links": [{"id": "more", "from": "second", "to": "vcn", "speed": "100G"}])",
            {"mount-target.part=oci-fss-hpmt-40", "fss.data=mount-target;second"});
        const Result result = solve(design);
        COMPARE_NEAR(result.platforms[0].read.ceiling, 7.5e9);
        COMPARE_NEAR(*result.cost.monthly.value * month, 18'000);
        QCOMPARE(result.verdict, Verdict::Pass);
        QVERIFY(findingOf(result, "split-traffic"));
    }

    void aServiceNeedsNoLinkSpeed() {
        COMPARE_NEAR(platformOf(edited(example("oci-hpmt"), {"mount-link.speed="})).read.ceiling, 10e9);
    }

    // 60 GB/s enter and leave two switches of 64 x 100 GB/s, whatever their busiest cable carries.
    void aSwitchIsLoadedAgainstAllItsPorts() {
        COMPARE_WITHIN(solve(example("seismic-e1000")).nodes[1].load,
                       120 / (0.98 * shippedLosses()["rdma_read"].value) / 12'800, 0.001);
    }
};

QTEST_GUILESS_MAIN(FlowsTest)
#include "flows_test.moc"
