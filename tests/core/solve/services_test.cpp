#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

namespace {

/// Two clients on 100 Gb/s, and a job of 10 TB in files of 1 GiB without headroom.
Design onService(const QByteArray& cloud, const QByteArray& service, Edits edits = {}) {
    return edited(designFrom(R"("site": {"cloud": ")" + cloud + R"(", "term": "1 y"},
        "parts": [{"id": "client", "kind": "compute", "gpus": 8},
                  {"id": "bursting", "kind": "service", "protocol": "nfs", "read_per_tib": "50 MiB/s",
                   "price_per_tb": "300 USD/month"},
                  {"id": "bucket", "kind": "service", "protocol": "object", "price_per_tb": "20 USD/month"}],
        "nodes": [{"id": "gpu", "part": "client", "count": 2, "existing": true},
                  {"id": "net", "part": "generic-fabric"}, {"id": "store", "part": ")" +
                             service + R"("}],
        "links": [{"id": "down", "from": "gpu", "to": "net", "speed": "100 Gb/s", "network": "ethernet"},
                  {"id": "up", "from": "store", "to": "net", "network": "ethernet"}],
        "platforms": [{"id": "fs", "type": "service", "data": ["store"]}],
        "workloads": [{"id": "job", "clients": ["gpu"], "platform": "fs", "headroom": "0 %",
                       "dataset": {"size": "10 TB", "file_size": "1 GiB"}}])"),
                  edits);
}

Money monthlyCost(const Design& design) {
    return *solve(design).cost.monthly.value * month;
}

bool raises(const Design& design, const QString& rule) {
    const Result result = solve(design);
    return findingOf(result, rule) != nullptr;
}

Design fixed(const Design& design, const QString& rule) {
    const Result result = solve(design);
    return changed(design, findingOf(result, rule)->fix->changes);
}

/// The option of one service for the job of `design`, which is turned into a brief.
std::optional<Design> advised(Design design, const QString& service) {
    design.platforms.clear();
    design.links.pop_back();
    design.nodes.pop_back();
    design.workloads.front().platform.clear();
    design.site->allow = {service};
    const Advice advice = advise(design, shippedCatalog()).value();
    return advice.candidates.empty() ? std::nullopt : std::optional(advice.candidates.front().design);
}

} // namespace

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void oneClientGetsWhatTheProviderAllows() {
        const PlatformResult two = platformOf(onService("gcp", "gcp-filestore-zonal", {"store.set.usable=100 TiB"}));
        COMPARE_NEAR(two.read.ceiling, miB * 3200);
        COMPARE_NEAR(two.write.ceiling, miB * 1600);
        QVERIFY(two.read.expected.highest() <= *two.read.ceiling);
        const PlatformResult many =
            platformOf(onService("gcp", "gcp-filestore-zonal", {"store.set.usable=100 TiB", "gpu.count=32"}));
        COMPARE_NEAR(many.read.ceiling, miB * 26'000);
        COMPARE_NEAR(many.writeIops, 260'000 * 0.97);
        COMPARE_NEAR(platformOf(onService("aws", "aws-efs-provisioned", {"gpu.count=1"})).write.ceiling, miB * 500);
    }

    void aNetAppVolumeWritesSlowerThanItReads() {
        const PlatformResult volume =
            platformOf(onService("azure", "azure-netapp-ultra", {"store.set.usable=100 TiB", "gpu.count=16"}));
        COMPARE_NEAR(volume.read.ceiling, miB * 4500);
        COMPARE_NEAR(volume.write.ceiling, miB * 1600);
        COMPARE_NEAR(volume.readIops, 460'000 * 0.97);
        COMPARE_NEAR(volume.writeIops, 130'000 * 0.97);
        COMPARE_NEAR(volume.capacity.files, 2'147'483'632);
    }

    void noServiceIsLargerThanItIsSold() {
        for (const Part& part : shippedCatalog().parts) {
            if (part.kind == Kind::Service && part.maxSize) {
                Design design = onService(keyOf(*part.cloud).toUtf8(), part.id.toUtf8());
                findById(design.nodes, "store")->overrides.usable = *part.maxSize;
                QVERIFY2(!raises(design, "too-large"), qPrintable(part.id));
                findById(design.nodes, "store")->overrides.usable = *part.maxSize * 1.01;
                QVERIFY2(raises(design, "too-large") && !raises(fixed(design, "too-large"), "too-large"),
                         qPrintable(part.id));
            }
        }
        const Design large = onService("azure", "azure-netapp-ultra", {"job.dataset.size=400 TB"});
        QCOMPARE(fixed(large, "too-large").nodes.back().count, 4);
    }

    void aFileIsNoLargerThanTheServiceTakes() {
        const Design design = onService("oci", "oci-object", {"job.checkpoint.size=14 TB"});
        QVERIFY(!raises(design, "too-large"));
        QVERIFY(raises(edited(design, {"job.checkpoint.files=1"}), "too-large"));
    }

    void filesFollowTheSizeOfAVolume() {
        const Design small =
            onService("azure", "azure-netapp-ultra", {"job.dataset.size=10 TiB", "job.dataset.file_size=16 KiB"});
        COMPARE_NEAR(platformOf(small).capacity.files, 318'767'099);
        QCOMPARE(statusOf(solve(small), "files"), Status::Fail);
        QCOMPARE(statusOf(solve(fixed(small, "file-limit")), "files"), Status::Pass);
        QCOMPARE(statusOf(solve(onService("aws", "aws-s3-standard", {"job.dataset.file_size=8 KiB"})), "files"),
                 Status::Pass);
    }

    void headroomThatIsNotStoredEarnsNoSpeed() {
        const Design design = onService("aws", "bursting", {"job.dataset.size=2 TiB", "job.headroom=100 %"});
        COMPARE_NEAR(platformOf(design).read.ceiling, miB * 100);
        // A size that is stated is paid for.
        const Design padded = edited(design, {"store.set.usable=8 TiB"});
        COMPARE_NEAR(platformOf(padded).read.ceiling, miB * 400);
        COMPARE_NEAR(monthlyCost(padded), 300 * 8 * 1.099511627776);
    }

    // 2 TiB cost 0.30 USD a GiB, and bring 100 MiB/s with them. Each further MiB/s costs 6 USD.
    void provisionedThroughputIsBilledAsChosen() {
        const Design design = onService("aws", "aws-efs-provisioned", {"job.dataset.size=2 TiB", "gpu.count=16"});
        const Design reads = edited(design, {"store.set.read=900 MiB/s"});
        COMPARE_WITHIN(monthlyCost(reads), 614.4 + (200 * 6), 1e-4);
        COMPARE_NEAR(platformOf(reads).write.ceiling, miB * 300);
        const Design writes = edited(design, {"store.set.write=600 MiB/s"});
        COMPARE_WITHIN(monthlyCost(writes), 614.4 + (500 * 6), 1e-4);
        COMPARE_NEAR(platformOf(writes).read.ceiling, miB * 1800);
        COMPARE_WITHIN(monthlyCost(design), 614.4 + (924 * 6), 1e-4);
        COMPARE_WITHIN(monthlyCost(edited(design, {"store.set.price=1000 USD/month"})), 1614.4, 1e-4);
        QVERIFY(!raises(design, "quota") && raises(edited(design, {"store.set.read=6 GiB/s"}), "quota"));
    }

    void aQuotaCountsTheWholeAccount() {
        const Design design = onService("aws", "aws-fsx-lustre-250", {"store.set.usable=100800 GiB"});
        QVERIFY(!raises(design, "quota"));
        QVERIFY(raises(edited(design, {"store.set.usable=100801 GiB"}), "quota"));
        QVERIFY(raises(plus(design, R"("nodes": [{"id": "more", "part": "aws-fsx-lustre-1000"}],
            "platforms": [{"id": "second", "type": "service", "data": ["more"]}])"),
                       "quota"));
    }

    void aHostAttachesOnlySoManyVolumes() {
        const Design design = onService("oci", "oci-bv-10", {"store.count=64", "job.dataset.sharing=partitioned"});
        QVERIFY(!raises(design, "too-many-units"));
        QVERIFY(raises(edited(design, {"store.count=65"}), "too-many-units"));
        QVERIFY(raises(edited(design, {"job.dataset.sharing=read_only_volume"}), "too-many-units"));
    }

    // A month has 2,628,000 seconds.
    void objectRequestsAreBilled() {
        const Design idle = onService("aws", "aws-s3-standard", {"job.dataset.size=", "job.dataset.file_size="});
        const Design steady = edited(idle, {"job.io.iops=1000", "job.io.read_share=75 %"});
        COMPARE_NEAR(monthlyCost(steady), 2.628 * ((750 * 0.4) + (250 * 5)));
        COMPARE_NEAR(monthlyCost(onService("oci", "oci-object", {"job.dataset.size=", "job.io.iops=1000"})),
                     2628 * 0.34);
        const Design reading =
            onService("aws", "aws-s3-standard", {"job.dataset.file_size=1 MiB", "job.targets.read=2000 MiB/s"});
        COMPARE_NEAR(monthlyCost(reading), 214.2 + (2.628 * 2000 * 0.4));
        // 16 files of 50 parts each, 730 times a month.
        const Result saving = solve(edited(idle, {"job.checkpoint.size=80 GB", "job.checkpoint.interval=1 h"}));
        COMPARE_NEAR(saving.cost.bill.back().amount->amount, 800 * 730 * 5e-6);
    }

    void requestsWithoutAPriceOrASizeAreNotFree() {
        const Design design = onService("aws", "bucket", {"job.targets.read=1 GB/s"});
        QCOMPARE(solve(design).cost.unpriced, QStringList{"bucket"});
        QVERIFY(solve(edited(design, {"store.set.price_per_million_reads=0 USD"})).cost.unpriced.isEmpty());
        QCOMPARE(solve(edited(design, {"store.part=aws-s3-standard", "job.dataset.file_size="})).cost.unpriced,
                 QStringList{"aws-s3-standard"});
    }

    void theAdvisorOrdersOnlyWhatIsSold() {
        const auto split =
            advised(onService("azure", "azure-netapp-ultra", {"job.dataset.size=250 TiB", "job.targets.read=1 GB/s"}),
                    "azure-netapp-ultra");
        QVERIFY(split && !raises(*split, "too-large"));
        QCOMPARE(findById(split->nodes, split->platforms.front().data.front())->count, 3);
        const auto roomy = advised(
            onService("azure", "azure-netapp-ultra", {"job.dataset.file_size=16 KiB", "job.targets.read=1 MB/s"}),
            "azure-netapp-ultra");
        QVERIFY(roomy);
        QCOMPARE(statusOf(solve(*roomy), "files"), Status::Pass);
    }

    // 600 MiB/s at the low end of the range, 0.97 x 0.92, take 224 MiB/s; the next step of 16 is 240.
    void theAdvisorProvisionsOnlyWhatIsNeeded() {
        const auto option =
            advised(onService("aws", "aws-efs-provisioned", {"job.dataset.size=2 TiB", "job.targets.read=600 MiB/s"}),
                    "aws-efs-provisioned");
        QVERIFY(option);
        COMPARE_WITHIN(monthlyCost(*option), 614.4 + (140 * 6), 1e-4);
    }
};

QTEST_GUILESS_MAIN(ServicesTest)
#include "services_test.moc"
