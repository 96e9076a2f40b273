#include "tests/support/cluster.h"

#include "core/design/link.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

namespace {

/// NFS on one server with 100 Gb/s and eight volumes of 1 TB, which move 480 MB/s each and cost 42.50 USD a month.
Design onVolumes(Edits edits = {}) {
    return edited(designFrom(R"("site": {"cloud": "oci"},
        "parts": [{"id": "client", "kind": "compute"}, {"id": "box", "kind": "server", "price": "0 USD/month"}],
        "nodes": [{"id": "net", "part": "generic-fabric"}, {"id": "servers", "part": "box"},
                  {"id": "bv", "part": "oci-bv-10", "count": 8, "set": {"usable": "1 TB", "read_per_tib": "1 GB/s", "write_per_tib": "1 GB/s"}},
                  {"id": "gpu", "part": "client", "count": 16, "existing": true}],
        "links": [{"id": "front", "from": "servers", "to": "net", "speed": "100 Gb/s", "network": "ethernet"},
                  {"id": "back", "from": "bv", "to": "net", "network": "ethernet"},
                  {"id": "down", "from": "gpu", "to": "net", "speed": "100 Gb/s", "network": "ethernet"}],
        "platforms": [{"id": "fs", "type": "nfs", "data": ["bv"], "gateways": ["servers"],
                       "licence": "0 USD", "installation": "0 USD", "operation": "0 USD"}])"),
                  edits);
}

std::optional<Outage> lossOf(const Design& design, const QString& element) {
    const std::vector<Outage> failures = solve(design).failures;
    const auto found = std::ranges::find(failures, element, &Outage::element);
    return found == failures.end() ? std::nullopt : std::optional(*found);
}

} // namespace

class VolumesTest : public QObject {
    Q_OBJECT

private slots:
    void aServerStripesOverItsVolumes() {
        const Result result = solve(onVolumes());
        QCOMPARE(statusOf(result, "buildable"), Status::Pass);
        COMPARE_NEAR(result.platforms[0].capacity.usable, 8e12 * 0.98);
        COMPARE_NEAR(result.platforms[0].read.ceiling, 8 * 480e6);
        COMPARE_NEAR(result.platforms[0].readIops, 8 * 25'000 * 0.97);
        COMPARE_NEAR(*result.cost.monthly.value * month, 8 * 42.5);
        QVERIFY(std::ranges::none_of(result.failures, &Outage::drive));
        COMPARE_NEAR(platformOf(onVolumes({"fs.protection=raid6"})).write.ceiling, 6 * 480e6);
    }

    void everyFileSystemCanBeBuiltOnThem() {
        for (const char* type : {"fs.type=lustre", "fs.type=beegfs", "fs.type=smb", "fs.type=glusterfs", "fs.type=ceph",
                                 "fs.type=storage_scale", "fs.type=object", "fs.type=parallel"}) {
            const Design design = onVolumes({type, "servers.count=4", "bv.count=24"});
            const Result result = solve(design);
            QVERIFY2(statusOf(result, "buildable") == Status::Pass && result.platforms[0].write.expected.value, type);
            COMPARE_NEAR(result.platforms[0].capacity.raw, 24e12);
            COMPARE_NEAR(*result.cost.monthly.value * month, 24 * 42.5);
            // The servers may be drawn as data nodes too.
            COMPARE_NEAR(platformOf(edited(design, {"fs.gateways=", "fs.data=servers;bv"})).read.expected,
                         result.platforms[0].read.expected);
        }
        QCOMPARE(statusOf(solve(onVolumes({"fs.gateways="})), "buildable"), Status::Fail);
        QCOMPARE(statusOf(solve(onVolumes({"bv.part=oci-fss-hpmt-20"})), "buildable"), Status::Fail);
    }

    void copiesAcrossServersTakeSpaceAndBandwidth() {
        const Design gluster = onVolumes({"fs.type=glusterfs", "servers.count=3", "bv.count=12"});
        COMPARE_NEAR(platformOf(gluster).capacity.protectedSpace, 4e12);
        COMPARE_NEAR(platformOf(gluster).write.ceiling, 4 * 480e6);
        COMPARE_NEAR(lossOf(gluster, "servers")->readShare, 2.0 / 3);
        const Result uneven = solve(edited(gluster, {"bv.count=14"}));
        COMPARE_NEAR(uneven.platforms[0].capacity.protectedSpace, 4e12);
        COMPARE_NEAR(uneven.platforms[0].write.ceiling, 4 * 480e6);
        QVERIFY(findingOf(uneven, "stranded-capacity"));
    }

    // With RAID 10, each byte that the server takes in goes out twice over the same port.
    void theVolumesTrafficCrossesTheServersPorts() {
        COMPARE_NEAR(platformOf(onVolumes({"front.speed=10 Gb/s", "fs.protection=raid10"})).write.ceiling, 0.625e9);
        Design uncabled = onVolumes();
        std::erase_if(uncabled.links, [](const Link& link) { return link.id == "back"; });
        QCOMPARE(statusOf(solve(uncabled), "buildable"), Status::Fail);
    }

    void aServerTakesItsVolumesWithItUnlessItHasAPartner() {
        QVERIFY(!lossOf(onVolumes(), "servers")->available);
        QVERIFY(!lossOf(onVolumes({"fs.type=lustre", "servers.count=2"}), "servers")->available);
        QVERIFY(lossOf(onVolumes({"fs.type=lustre", "servers.count=2", "fs.failover=true"}), "servers")->available);
        const Result crowded = solve(onVolumes({"servers.count=2", "fs.failover=true", "bv.count=34"}));
        QVERIFY(findingOf(crowded, "too-many-units"));
    }

    void volumesWithoutASizeHoldTheData() {
        const Result result = solve(plus(
            onVolumes({"fs.type=glusterfs", "servers.count=3", "bv.count=6"}),
            R"("workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "dataset": {"size": "7.76 TB"}}])",
            {"bv.set.usable="}));
        QCOMPARE(statusOf(result, "capacity"), Status::Pass);
        // 7.76 TB with 25 % of headroom, over a reserve of 3 %, three times.
        COMPARE_WITHIN(*result.cost.monthly.value * month, 30 * 42.5, 1e-3);
    }

    void metadataHasVolumesOfItsOwn() {
        const Result result = solve(plus(
            onVolumes({"fs.type=beegfs"}),
            R"("nodes": [{"id": "mds", "part": "box"}, {"id": "mdt", "part": "oci-bv-10", "set": {"usable": "500 GB"}}],
               "links": [{"id": "meta", "from": "mds", "to": "net", "speed": "25 Gb/s", "network": "ethernet"}])",
            {"fs.metadata=mds;mdt"}));
        QCOMPARE(statusOf(result, "buildable"), Status::Pass);
        COMPARE_NEAR(result.platforms[0].capacity.files, 150e6);
        COMPARE_NEAR(*result.cost.monthly.value * month, 8.5 * 42.5);
    }

    void aServerMayHoldSeveralStrips() {
        const Design four =
            cluster({"fs.type=object", "fs.protection=12+4", "oss.drives.count=4", "oss.drives.capacity=2 TB"});
        QCOMPARE(statusOf(solve(four), "buildable"), Status::Pass);
        COMPARE_NEAR(platformOf(four).capacity.protectedSpace, 24e12);
        QVERIFY(lossOf(four, "oss")->available);
        QVERIFY(!lossOf(edited(four, {"fs.protection=13+3"}), "oss")->available);
        QVERIFY(!lossOf(edited(four, {"oss.count=3", "oss.drives.count=6"}), "oss")->available);
        QCOMPARE(statusOf(solve(edited(four, {"oss.drives.count=3"})), "buildable"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(four, {"fs.protection=5x"})), "buildable"), Status::Fail);
        const Design bricks = edited(four, {"fs.type=glusterfs", "fs.protection=4+2", "oss.count=3"});
        COMPARE_NEAR(platformOf(bricks).capacity.protectedSpace, 16e12);
        QVERIFY(lossOf(bricks, "oss")->available);
    }

    // A server keeps 4 of the 16 strips, so it takes in 1 byte from the client and 1 from its peers for each byte.
    void itsOwnStripsCrossNoCable() {
        const Design four = cluster({"fs.type=object", "fs.protection=12+4"});
        COMPARE_NEAR(platformOf(four).write.ceiling, 4 * 25e9 / 2);
        COMPARE_NEAR(platformOf(four).read.ceiling, 4 * 25e9 / 1.75);
    }
};

QTEST_GUILESS_MAIN(VolumesTest)
#include "volumes_test.moc"
