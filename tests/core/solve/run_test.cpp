#include "core/design/workload.h"
#include "core/flow/run.h"
#include "tests/support/cluster.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void demandFollowsFromTheJob() {
        const WorkloadResult job = jobOf(example("seismic-e1000"));
        COMPARE_NEAR(job.files, 9e7);
        COMPARE_NEAR(job.readNeeded, 25e9);
        COMPARE_NEAR(job.opensNeeded, 12'500);
        COMPARE_NEAR(job.checkpointAverage, 2e12 / 1200);
        COMPARE_NEAR(job.pace, 60e9);
        QVERIFY(!job.gpuUtilization.value && !job.idleCost.value);
        COMPARE_NEAR(jobOf(example("lustre-256")).checkpointSize, 980e9);
    }

    void theProposedArrayFails() {
        const Result result = solve(example("seismic-as-proposed"));
        QCOMPARE(result.summary, "Fails on read bandwidth, metadata, capacity and deadline.");
        COMPARE_NEAR(result.workloads[0].read, 9e9);
        COMPARE_NEAR(result.workloads[0].opens, 512 / 0.040);
        const Design noCheckpoints =
            edited(example("seismic-as-proposed"), {"train.checkpoint.size=", "train.checkpoint.interval="});
        COMPARE_NEAR(jobOf(noCheckpoints).duration, 21.6e15 / 9e9);
    }

    void oneFlashUnitFailsAndTwoPass() {
        QCOMPARE(solve(example("seismic-e1000")).verdict, Verdict::Pass);
        QCOMPARE(statusOf(solve(edited(example("seismic-e1000"), {"ssu.count=1"})), "capacity"), Status::Fail);
    }

    // At 12 GB/s a checkpoint blocks for 167 s of 1,200, and the deadline then takes 29 GB/s.
    void blockingCheckpointsRaiseThePace() {
        const Design design = plus(example("seismic-e1000"),
                                   R"("measurements": [{"platform": "lustre", "metric": "write", "value": "12 GB/s"}])",
                                   {"train.targets.read=", "train.node_mtbf=10000 y"});
        const WorkloadResult job = jobOf(design);
        COMPARE_NEAR(job.checkpointTime, 2000.0 / 12);
        COMPARE_NEAR(job.checkpointStall, 2000.0 / 12 / 1200);
        COMPARE_NEAR(job.pace, 25e9 / (1 - 2000.0 / 12 / 1200));
        COMPARE_NEAR(job.duration, day * 10);
        QVERIFY(statusOf(solve(design), "deadline") != Status::Fail);
        COMPARE_NEAR(jobOf(edited(design, {"train.checkpoint.blocking=false"})).checkpointStall, 0);
    }

    // BLOOM saved 2.3 TB in 40 s every 3 h.
    void bloom() {
        const Design design = measured(clusterWithJob({"job.checkpoint.size=2.3 TB", "job.checkpoint.interval=3 h"}),
                                       "write", "57.5 GB/s");
        COMPARE_NEAR(jobOf(design).checkpointStall, 0.003703703704);
        COMPARE_NEAR(platformOf(design).capacity.writtenDaily, 18.4e12);
    }

    // Reads and writes share the drives' time, so at one rate x: x / reads + x / writes = 1.
    void aBackgroundCheckpointCompetesWithReads() {
        const Design design =
            clusterWithJob({"oss.drives.part=hdd", "job.targets.read=100 GB/s", "job.checkpoint.size=100 GB",
                            "job.checkpoint.interval=1 h", "job.checkpoint.blocking=false"});
        const double reads = 40 / (1 / 0.25e9 + 1 / shippedLosses()["disk_seeks_read"].value);
        const double writes = 32 / (1 / 0.2e9 + 1 / shippedLosses()["disk_seeks_write"].value);
        const double both = 1 / (1 / reads + 1 / writes);
        COMPARE_NEAR(jobOf(design).checkpointTime, 100e9 / both);
        const double writing = 100e9 / both / 3600;
        COMPARE_NEAR(jobOf(edited(design, {"job.node_mtbf=10000 y"})).duration,
                     10e12 / (reads * (1 - writing) + both * writing));
    }

    void aCheckpointLongerThanItsIntervalNeverEnds() {
        const Result result = solve(
            measured(clusterWithJob({"job.checkpoint.size=1 TB", "job.checkpoint.interval=1 min", "job.deadline=1 y"}),
                     "write", "1 GB/s"));
        QVERIFY(!result.workloads[0].duration.value);
        QCOMPARE(statusOf(result, "deadline"), Status::Fail);
    }

    void aCheckpointTierTakesTheWrites() {
        const Result result = solve(edited(example("seismic-e1000"), {"train.checkpoint.platform=nfs"}));
        COMPARE_WITHIN(result.platforms[0].capacity.required, 15e12, 1e-5);
        COMPARE_WITHIN(result.platforms[1].capacity.required, 225e12, 0.002);
        COMPARE_NEAR(result.workloads[0].restoreTime, 2e12 / 9e9);
    }

    void oneUnstripedFileGetsOneTarget() {
        const Design wide =
            clusterWithJob({"job.checkpoint.size=1 TB", "job.checkpoint.files=1", "fs.stripe_count=-1"});
        COMPARE_NEAR(jobOf(edited(wide, {"fs.stripe_count=1"})).checkpointTime, *jobOf(wide).checkpointTime.value * 4);
        // A file of two stripes reaches two of the four targets, however wide its layout.
        COMPARE_NEAR(jobOf(edited(wide, {"job.checkpoint.size=8 GiB", "fs.stripe_size=4 GiB"})).writePath.expected,
                     *jobOf(wide).writePath.expected.value / 2);
    }

    // Four nodes each read a 539 GB model; 4.49 GB/s is the least that beats a barrier of 480 s.
    void aColdStartIsReadByEveryNode() {
        const Design design =
            measured(clusterWithJob({"gpu.count=4", "job.checkpoint.size=539 GB", "job.checkpoint.restore=full"}),
                     "read", "4.49 GB/s");
        COMPARE_NEAR(jobOf(design).restoreTime, 2156 / 4.49);
        COMPARE_NEAR(jobOf(edited(design, {"job.checkpoint.restore=sharded"})).restoreTime, 539 / 4.49);
    }

    void theBestIntervalIsYoungsAndDalys() {
        COMPARE_NEAR(bestInterval(second * 120, hour * 6, {}), minute * 37.94733192);
        COMPARE_NEAR(bestInterval(second * 10, second * 6000, second * 600), 15 * 24.22120283);
    }

    // 32 nodes that each fail every 32 h lose 30 min of work and 100 s of restore for each hour that they work.
    void restartsCostHalfAnInterval() {
        const Design design =
            measured(clusterWithJob({"job.checkpoint.size=1 TB", "job.checkpoint.interval=1 h", "job.node_mtbf=32 h"}),
                     "read", "10 GB/s");
        COMPARE_NEAR(jobOf(design).restartLoss, 1900.0 / (3600 + 1900));
    }

    void jobsShareFairlyByWeight() {
        const Design design = plus(
            measured(clusterWithJob({"job.targets.read=5 GB/s"}), "read", "30 GB/s"),
            R"("workloads": [{"id": "large", "clients": ["gpu"], "platform": "fs", "targets": {"read": "100 GB/s"}}])");
        COMPARE_NEAR(solve(design).workloads[0].read, 5e9);
        COMPARE_NEAR(solve(design).workloads[1].read, 25e9);
        const Result weighted = solve(edited(design, {"job.targets.read=100 GB/s", "job.weight=2"}));
        COMPARE_NEAR(weighted.workloads[0].read, 20e9);
        COMPARE_NEAR(weighted.workloads[1].read, 10e9);
        COMPARE_NEAR(weighted.workloads[1].readPath.limit->carries, 10e9);
    }

    // 256 GPUs want 128 GB/s and get 32: three quarters of 312.5 s are idle, at 2 USD/h each.
    void starvedGpusWaitAndCost() {
        const WorkloadResult job =
            jobOf(measured(clusterWithJob({"job.gpu_read=500 MB/s", "job.gpu_price=2 USD/h"}), "read", "32 GB/s"));
        COMPARE_NEAR(job.gpuUtilization, 0.25);
        COMPARE_NEAR(job.idleCost, 512 * 0.75 * 312.5 / 3600);
    }

    // 32 nodes cache 60 % of 250 GB each: 4.8 of 10 TB. The cold pass takes 1,000 s and each warm one 520.
    void cachesSpareTheLaterPasses() {
        const Design design =
            measured(clusterWithJob({"gpu.set.memory=250 GB", "job.dataset.cache=memory", "job.dataset.epochs=3"}),
                     "read", "10 GB/s");
        COMPARE_NEAR(jobOf(design).duration, 1000 + 2 * 520);
    }

    // 1,024 readers each take 40 ms to open a file and then stream it.
    void slowOpensPaceTheReaders() {
        const WorkloadResult job =
            jobOf(measured(clusterWithJob({"job.dataset.file_size=2 MB"}), "metadata_latency", "40 ms"));
        COMPARE_NEAR(job.read, 1024 * 2e6 / (0.040 + 2e6 / shippedLosses()["stream"].value));
        QCOMPARE(job.readPath.limit->element, "job");
    }

    void metadataServersPaceTinyFiles() {
        const Design design = measured(clusterWithJob({"job.dataset.file_size=100 kB"}), "stat", "20000");
        COMPARE_NEAR(jobOf(design).read, 10'000 * 100e3);
    }

    void loadingTakesTheSlowerOfBytesAndCreates() {
        const Design design = measured(measured(clusterWithJob(), "write", "10 GB/s"), "create", "1000");
        COMPARE_NEAR(jobOf(design).loadTime, 1000);
        COMPARE_NEAR(jobOf(edited(design, {"job.dataset.load_rate=1 GB/s"})).loadTime, 10'000);
        COMPARE_NEAR(jobOf(edited(design, {"job.dataset.file_size=1 MB"})).loadTime, 10'000);
    }

    // At half load the drive's 70 us double; RDMA adds 15 and Lustre 150.
    void latencyRisesWithLoad() {
        const PlatformResult platform =
            platformOf(measured(clusterWithJob({"job.targets.read=5 GB/s"}), "read", "10 GB/s"));
        COMPARE_NEAR(platform.meanLatency, 305e-6);
        COMPARE_NEAR(platform.p99Latency, 140e-6 * 4.605170186 + 165e-6);
    }

    void aMeasurementCarriesOverAsARatio() {
        Design design = measured(cluster(), "read", "30 GB/s");
        recordBasis(design);
        QCOMPARE(platformOf(design).read.expected.basis, Basis::Measured);
        const Figure<ByteRate> doubled = platformOf(edited(design, {"oss.count=8"})).read.expected;
        QCOMPARE(doubled.basis, Basis::Calibrated);
        COMPARE_NEAR(doubled, 60e9);
        for (const char* edit : {"fs.transport=tcp", "fs.type=beegfs", "oss.drives.part=hdd"}) {
            const Result result = solve(edited(design, {edit}));
            QCOMPARE(result.platforms[0].read.expected.basis, Basis::Modelled);
            QVERIFY(findingOf(result, "measurement-lapsed"));
        }
    }

    // Disks that beat the model threefold do not get past a cable.
    void aRatioNeverPassesTheCeiling() {
        Design design = measured(cluster({"oss.drives.part=hdd"}), "read", "9.5 GB/s");
        recordBasis(design);
        COMPARE_NEAR(platformOf(edited(design, {"oss-net.speed=1 GB/s"})).read.expected, 4e9);
    }

    void aRunOnFewClientsDoesNotStandIn() {
        const Result result = solve(plus(
            cluster(), R"("measurements": [{"platform": "fs", "metric": "read", "value": "9 GB/s", "clients": 2}])"));
        COMPARE_NEAR(result.platforms[0].read.expected, platformOf(cluster()).read.expected);
        QVERIFY(findingOf(result, "measurement-partial"));
    }

    void aShortfallInReadsCastsDoubtOnWrites() {
        const PlatformResult model = platformOf(cluster());
        const PlatformResult slow = platformOf(measured(cluster(), "read", "10 GB/s"));
        COMPARE_NEAR(slow.write.expected, model.write.expected);
        COMPARE_NEAR(slow.write.expected.low, *model.write.expected.value * (gBps * 10 / *model.read.expected.value));
    }

    void verdictsInTheirOrder() {
        QCOMPARE(solve(Design{}).verdict, Verdict::Incomplete);
        QCOMPARE(solve(example("oci-brief")).verdict, Verdict::Incomplete);
        const Design design = clusterWithJob();
        const ByteRate expected = *jobOf(design).mostRead.value;
        const auto verdictAt = [&](double share) {
            Design asked = design;
            asked.workloads[0].targets.read = expected * share;
            return solve(asked).verdict;
        };
        QCOMPARE(verdictAt(0.3), Verdict::Pass);
        QCOMPARE(verdictAt(0.95), Verdict::Marginal);
        QCOMPARE(verdictAt(1.01), Verdict::Fail);
    }

    // All of it is cached, but the first of two passes comes at 10 GB/s and the second at the GPUs' 20.
    void aCacheDoesNotHideTheColdPass() {
        const Result result = solve(measured(clusterWithJob({"gpu.set.memory=2 TB", "job.dataset.cache=memory",
                                                             "job.dataset.epochs=2", "job.targets.read=20 GB/s"}),
                                             "read", "10 GB/s"));
        COMPARE_NEAR(result.workloads[0].mostRead, 20e12 / (1000 + 500));
        QCOMPARE(statusOf(result, "read"), Status::Fail);
    }

    // Two like workloads get 2.4 of the 4.8 TB each.
    void workloadsShareACache() {
        Design design = clusterWithJob({"gpu.set.memory=250 GB", "job.dataset.cache=memory", "job.dataset.epochs=3"});
        design.workloads.push_back(design.workloads[0]);
        design.workloads[1].id = "twin";
        COMPARE_NEAR(Model(design, shippedLosses()).jobs[0].cached, 0.24);
    }

    void writeTargetsContend() {
        const Design design = plus(
            measured(clusterWithJob({"job.targets.write=30 GB/s"}), "write", "40 GB/s"),
            R"("workloads": [{"id": "other", "clients": ["gpu"], "platform": "fs", "targets": {"write": "30 GB/s"}}])");
        COMPARE_NEAR(jobOf(design).writePath.expected, 20e9);
    }

    void aCheckpointOfManyFilesWaitsForCreates() {
        COMPARE_NEAR(jobOf(measured(clusterWithJob({"job.checkpoint.size=100 GB", "job.checkpoint.files=1000000"}),
                                    "create", "10"))
                         .checkpointTime,
                     1e5);
    }

    // While a checkpoint runs the path is full: the drive's 70 us grow twentyfold.
    void backgroundCheckpointsSetTheTail() {
        const Design design = clusterWithJob({"job.targets.read=1 MB/s", "job.checkpoint.size=1 TB",
                                              "job.checkpoint.interval=5 min", "job.checkpoint.blocking=false"});
        COMPARE_NEAR(platformOf(design).p99Latency, 1400e-6 * 4.605170186 + 165e-6);
    }

    void largeRequestsAndObjectsAreSlow() {
        const Design design = clusterWithJob({"job.dataset.size=", "job.io.iops=1", "job.targets.latency_p99=5 ms"});
        QCOMPARE(statusOf(solve(design), "latency"), Status::Pass);
        QCOMPARE(statusOf(solve(edited(design, {"job.targets.latency_mean=200 us"})), "latency_mean"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(design, {"job.io.size=64 MB"})), "latency"), Status::Fail);
        QCOMPARE(statusOf(solve(edited(example("oci-hpmt"),
                                       {"mount-target.part=oci-object", "train.targets.latency_p99=20 ms"})),
                          "latency"),
                 Status::Fail);
    }

    // Half the clients got 4 GB/s, so all of them get 8 at best.
    void aPoorPartialMeasurementLowersTheFigure() {
        const Result result =
            solve(plus(clusterWithJob({"job.targets.read=20 GB/s"}),
                       R"("measurements": [{"platform": "fs", "metric": "read", "value": "4 GB/s", "clients": 16}])"));
        COMPARE_NEAR(result.platforms[0].read.expected, 8e9);
        QCOMPARE(statusOf(result, "read"), Status::Fail);
    }

    void anIdleNodeNeedNotJoinTheMeasurement() {
        const Design design = plus(
            clusterWithJob(),
            R"("nodes": [{"id": "login", "part": "client"}], "links": [{"id": "more", "from": "login", "to": "net", "speed": "100G", "network": "infiniband"}],
            "measurements": [{"platform": "fs", "metric": "read", "value": "5 GB/s", "clients": 32}])");
        COMPARE_NEAR(jobOf(design).mostRead, 5e9);
    }

    void aDeadlineWithoutDataIsUnknown() {
        QCOMPARE(statusOf(solve(clusterWithJob({"job.dataset.size=", "job.deadline=1 d"})), "deadline"),
                 Status::Unknown);
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"
