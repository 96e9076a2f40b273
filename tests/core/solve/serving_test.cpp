#include "core/design/design_file.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;

namespace {

ServingResult fleetOf(const Design& design) {
    return *jobOf(design).serving;
}

Design withCache(Edits edits = {}) {
    return edited(servingCluster({"job.inference.model=llama-3.1-70b", "job.inference.kv_cache.requests=10",
                                  "job.inference.kv_cache.tokens=8000", "job.inference.kv_cache.hit_rate=60 %"}),
                  edits);
}

} // namespace

class ServingTest : public QObject {
    Q_OBJECT

private slots:
    // Eight replicas on each node's eight GPUs: one GPU for each.
    void weightsThatFitNoGpuFailACheck() {
        QCOMPARE(statusOf(solve(servingCluster({"job.inference.replicas=256", "job.inference.weights=290 GB"})),
                          "model_fit"),
                 Status::Fail);
        QCOMPARE(statusOf(solve(servingCluster({"job.inference.replicas=256", "job.inference.weights=280 GB"})),
                          "model_fit"),
                 std::nullopt);
    }

    void aModelGivesItsWeightsAndItsBytesAToken() {
        const auto perToken = [](const char* model) {
            return fleetOf(withCache({model})).cache->perToken.value->value();
        };
        QCOMPARE(perToken("job.inference.model=llama-3.1-70b"), 327'680);
        QCOMPARE(perToken("job.inference.model=deepseek-r1"), 70'272);
        QCOMPARE(perToken("job.inference.model=gpt-oss-120b"), 36'864);
        QCOMPARE(perToken("job.inference.kv_cache.precision=fp8"), 163'840);
        COMPARE_NEAR(*fleetOf(withCache({"job.inference.weights="})).weights.value, unit::gB * 141);
        COMPARE_NEAR(*fleetOf(withCache({"job.inference.weights=", "job.inference.precision=fp8"})).weights.value,
                     unit::gB * 70.6);
    }

    void eachNodeReadsTheWeightsOnce() {
        const auto startOf = [](Edits edits) {
            return *fleetOf(measured(servingCluster(edits), "read", "10 GB/s")).coldStart.value;
        };
        COMPARE_NEAR(startOf({}), Seconds(32 * 14));
        COMPARE_NEAR(startOf({"job.inference.replicas=64"}), Seconds(32 * 14));
        COMPARE_NEAR(startOf({"job.inference.replicas=16"}), Seconds(16 * 14));
    }

    void aFewReplicasAreHeldToTheirOwnLinks() {
        const ServingResult fleet = fleetOf(
            servingCluster({"job.inference.replicas=1", "job.inference.loader=parallel", "gpu-net.speed=10 Gb/s"}));
        QVERIFY(*fleet.coldStart.value >= Seconds(140 / 1.25) && !fleet.byLoader);
    }

    void anUpdateGoesInWaves() {
        const ServingResult fleet = fleetOf(measured(servingCluster(), "read", "10 GB/s"));
        COMPARE_NEAR(*fleet.rollingUpdate.value, Seconds(4 * 8 * 14));
    }

    // Llama 3 8B on one A10G, from Run:ai's benchmarks. The loaders' rates come from these and a few more.
    void loadTimesAreNearThePublishedOnes() {
        struct Published {
            const char* loader;
            const char* storage;
            double seconds;
        };
        const Published runs[] = {{"standard", "1000 MiB/s", 47.99}, {"parallel", "1000 MiB/s", 14.34},
                                  {"parallel", "1000 MiB/s", 16.11}, {"standard", "4000 MiB/s", 47},
                                  {"parallel", "4000 MiB/s", 7.53},  {"parallel", "4000 MiB/s", 10.36},
                                  {"parallel", "20 GB/s", 4.88},     {"parallel", "20 GB/s", 37.36}};
        std::vector<double> errors;
        for (const Published& run : runs) {
            const QByteArray loader = QByteArray("job.inference.loader=") + run.loader;
            const Design one = servingCluster({"gpu.count=1", "gpu.set.gpus=1", "job.inference.replicas=1",
                                               "job.inference.weights=15 GB", loader.constData()});
            errors.push_back(
                std::abs((fleetOf(measured(one, "read", run.storage)).coldStart.value->value() / run.seconds) - 1));
        }
        std::ranges::sort(errors);
        QVERIFY((errors[3] + errors[4]) / 2 < 0.16);
        QVERIFY(errors.back() < 0.82);
    }

    void aCacheIsSizedAndWearsItsDrives() {
        const Result result = solve(withCache());
        const KvCacheResult cache = *result.workloads[0].serving->cache;
        COMPARE_NEAR(*cache.read.value, ByteRate(10.0 * 8000 * 327'680 * 0.6));
        COMPARE_NEAR(*cache.write.value, ByteRate(10.0 * 8000 * 327'680 * 0.4));
        COMPARE_NEAR(*cache.capacity.value, Bytes(10.0 * 8000 * 327'680 * 0.4 * 3600));
        // 906 TB a day and its parity, on 40 drives that are rated for 8 TB.
        COMPARE_WITHIN(*result.platforms[0].capacity.driveLife.value, unit::year * 5 * 320 / (906 * 1.25), 0.001);
        QCOMPARE(statusOf(result, "endurance"), Status::Fail);
        QVERIFY(!said(findingOf(result, "drive-endurance")->remedy).contains("checkpoint"));
    }

    void anApplianceWithoutDrivesIsNotSparedTheWear() {
        const Design sealed = withCache({"oss.drives.part=", "oss.drives.count=", "oss.part=array", "fs.protection="});
        QCOMPARE(statusOf(solve(sealed), "endurance"), Status::Unknown);
    }

    void hitsSaveGpusOnlyAsFarAsTheyAreDelivered() {
        const Design design = withCache({"job.inference.kv_cache.prefill=4000"});
        const KvCacheResult cache = *fleetOf(design).cache;
        COMPARE_NEAR(*cache.gpusSaved.value, Count(10 * 8000 * 0.6 / 4000));
        COMPARE_NEAR(*cache.computeTime.value, Seconds(8000.0 / 4000 / 8));
        COMPARE_WITHIN(*fleetOf(measured(design, "read", "7.864 GB/s")).cache->gpusSaved.value, Count(6), 0.01);
    }

    void whatIsHalfDescribedIsUnknown() {
        QCOMPARE(statusOf(solve(withCache({"job.inference.kv_cache.tokens="})), "read"), Status::Unknown);
        QCOMPARE(statusOf(solve(servingCluster({"job.inference.weights="})), "cold_start"), Status::Unknown);
        QVERIFY(!fleetOf(withCache({"job.inference.model=kimi-k2"})).cache->gpusSaved.value);
    }

    void ownDrivesHoldWeightsButShareNoCache() {
        const Edits local{"gpu.drives.part=flash", "gpu.drives.count=2", "fs.type=local",
                          "fs.data=gpu",           "fs.protection=",     "fs.spares="};
        const Result weights = solve(servingCluster(local));
        QCOMPARE(weights.verdict, Verdict::Pass);
        COMPARE_NEAR(*weights.platforms[0].capacity.required.value, unit::gB * 140 * 2 * 32 * 1.25);
        QCOMPARE(statusOf(solve(withCache(local)), "shared"), Status::Fail);
    }

    void aWorkloadDoesOneThing() {
        Design design = servingCluster();
        design.workloads[0].dataset.size = unit::tB;
        QCOMPARE(complete(design, {}).error(),
                 "workload 'job': it is inference, which has no 'dataset.size'. Give that a workload of its own.");
    }
};

QTEST_GUILESS_MAIN(ServingTest)
#include "serving_test.moc"
