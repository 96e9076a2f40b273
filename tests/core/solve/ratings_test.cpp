#include "core/base/lists.h"
#include "core/model/losses.h"
#include "core/model/track_record.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;

namespace {

double factor(const char* name) {
    return shippedLosses()[name].value;
}

/// One appliance that is rated 40 and 20 GB/s, on cables that are no limit.
Design appliance(Edits edits = {}) {
    return edited(
        cluster({"oss.drives.part=", "oss.drives.count=", "oss.part=array", "oss.count=1", "oss-net.ports=8"}), edits);
}

/// One NFS server whose drives and cables could move over 70 GB/s.
Design nfsServer(Edits edits = {}) {
    return edited(
        cluster({"fs.type=nfs", "fs.protection=none", "oss.count=1", "oss.drives.count=24", "oss-net.ports=8"}), edits);
}

double widthOf(const Figure<ByteRate>& rate) {
    return (rate.highest() / rate.lowest()).value();
}

} // namespace

class RatingsTest : public QObject {
    Q_OBJECT

private slots:
    void lossesComeOffADatasheetButNotOffAMeasuredResult() {
        COMPARE_NEAR(platformOf(appliance()).read.expected, 40e9 * factor("appliance"));
        const PlatformResult measured = platformOf(appliance({"oss.set.rated_as=measured"}));
        COMPARE_NEAR(measured.read.expected, 40e9);
        COMPARE_NEAR(measured.write.expected, 20e9);
    }

    void aDiskPaysForASeekWithEachTransfer() {
        const double secondsPerByte = (1 / 0.25e9) + (1 / factor("disk_seeks_read"));
        COMPARE_NEAR(platformOf(cluster({"oss.drives.part=hdd"})).read.expected, 40 / secondsPerByte);
    }

    void anNfsServersLimitFollowsItsTransport() {
        COMPARE_NEAR(platformOf(nfsServer({"fs.transport=tcp"})).read.expected, factor("nfs.server_read"));
        COMPARE_NEAR(platformOf(nfsServer({"fs.transport=rdma"})).read.expected, factor("nfs.rdma_server_read"));
    }

    void aServerStatesItsOwnLimit() {
        const PlatformResult own = platformOf(nfsServer({"oss.set.read=120 GB/s", "oss.set.write=3 GB/s"}));
        COMPARE_NEAR(own.read.expected, 120e9);
        COMPARE_NEAR(own.write.expected.highest(), 3e9);
    }

    // A checkpoint of one file reaches one of four plain servers, and all four of one file system.
    void nfsOnServersCanBeOneFileSystem() {
        const Design plain =
            clusterWithJob({"fs.type=nfs", "fs.protection=none", "job.checkpoint.size=1 TB", "job.checkpoint.files=1"});
        QVERIFY(findingOf(solve(plain), "separate-exports"));
        const Design parallel = plus(plain, R"(
            "nodes": [{"id": "mds", "part": "box", "drives": {"part": "flash", "count": 2}}],
            "links": [{"id": "mds-net", "from": "mds", "to": "net", "speed": "200 Gb/s", "network": "infiniband"}])",
                                     {"fs.metadata=mds"});
        QCOMPARE(platformOf(parallel).typeName, "Parallel NFS");
        for (const Design& design : {parallel, edited(plain, {"fs.protect_across=servers"})}) {
            QVERIFY(!findingOf(solve(design), "separate-exports"));
            COMPARE_NEAR(jobOf(design).checkpointTime, *jobOf(plain).checkpointTime.value / 4);
        }
    }

    void theRangeIsNarrowForAppliancesAndWideForDisks() {
        const double rated = widthOf(platformOf(appliance()).read.expected);
        const double flash =
            widthOf(platformOf(cluster({"oss-net.ports=8", "oss.drives.count=4", "fs.protection=none"})).read.expected);
        const double disks = widthOf(platformOf(cluster({"oss.drives.part=hdd"})).read.expected);
        QCOMPARE_LT(rated, flash);
        QCOMPARE_LT(flash, disks);
    }

    void metadataGrowsSlowerThanItsServers() {
        const auto creates = [](const char* servers) {
            return *platformOf(cluster({"gpu.count=200", servers})).create.value;
        };
        COMPARE_NEAR(creates("oss.count=16") / creates("oss.count=4"), std::pow(4, factor("lustre.metadata_scaling")));
    }

    // 100 Mb/s carries 12,500 requests of 1 kB a second.
    void theClientsLimitMetadata() {
        const Design one = cluster({"gpu.count=1", "oss.count=50"});
        COMPARE_NEAR(platformOf(one).create, factor("client_create"));
        COMPARE_NEAR(platformOf(edited(one, {"gpu-net.speed=100 Mb/s"})).create, 12'500);
    }

    void aServerMoreIsNeverSlower() {
        for (const QByteArray type :
             {"storage_scale", "weka", "daos", "ceph", "beegfs", "object", "glusterfs", "lustre"}) {
            std::optional<PlatformResult> fewer;
            for (int servers = 3; servers <= 24; ++servers) {
                const QByteArray count = "oss.count=" + QByteArray::number(servers);
                const Result result = solve(cluster({"gpu.count=200", ("fs.type=" + type).constData(),
                                                     "fs.protection=", "fs.spares=", count.constData()}),
                                            {.failures = false});
                if (statusOf(result, "buildable") != Status::Pass) {
                    continue;
                }
                const PlatformResult& now = result.platforms[0];
                QVERIFY2(!fewer || (now.read.expected.value >= fewer->read.expected.value &&
                                    now.write.expected.value >= fewer->write.expected.value),
                         (type + ' ' + count).constData());
                fewer = now;
            }
            QVERIFY2(fewer, type.constData());
        }
    }

    void thePrecedentsAreOfItsKindAndFromDifferentClusters() {
        const std::vector<Precedent> alike = precedentsFor(platformOf(cluster({"oss.drives.part=hdd"})));
        QCOMPARE(alike.size(), 3U);
        for (const Precedent& one : alike) {
            QCOMPARE(one.type, "lustre");
            QCOMPARE(one.kind, SystemKind::Disk);
            QCOMPARE(std::ranges::count(alike, one.cluster, &Precedent::cluster), 1);
        }
        QVERIFY(precedentsFor(PlatformResult{}).empty());
    }
};

QTEST_GUILESS_MAIN(RatingsTest)
#include "ratings_test.moc"
