#include "core/design/workload.h"
#include "core/solve/solve.h"
#include "core/validate/commands.h"
#include "core/validate/operation.h"
#include "core/validate/rollout.h"
#include "tests/support/cluster.h"
#include "tests/support/designs.h"
#include "tests/support/text.h"

#include <QProcess>

using namespace millrace;
using test::said;
using namespace millrace::report;

namespace {

/// Four clients with 1 TiB of memory each, on a file system that reads 20 GB/s where 8 are required.
Result fourClients() {
    PlatformResult platform{.id = "fs", .name = "Scratch", .used = true, .clients = 4};
    platform.read.expected = {.value = unit::gBps * 20, .low = unit::gBps * 15, .high = unit::gBps * 25};
    platform.write.expected = {.value = unit::gBps * 10, .low = unit::gBps * 7, .high = unit::gBps * 12};
    platform.capacity.safe.value = unit::tiB * 100;
    WorkloadResult job{.id = "job", .name = "Training", .platform = "fs", .clients = 4, .gpus = 32, .readers = 128};
    job.clientMemory = unit::tiB * 4;
    job.files.value = Count(6'400'000);
    job.readPath.stages = {{.element = "uplinks"}};

    Result result;
    result.platforms = {platform};
    result.workloads = {job};
    result.links = {{.id = "uplinks", .title = "8 × 200 Gb/s", .network = Network::Ethernet, .mtu = 9000},
                    {.id = "elsewhere", .network = Network::Roce, .mtu = 1500}};
    result.checks = {{.kind = CheckKind::Read, .workload = "job", .limit = unit::gBps * 8}};
    return result;
}

ValidationStep stepOf(const Result& result, const QString& title) {
    for (const ValidationStep& step : wholeValidationPlan(result)) {
        if (step.title.startsWith(title)) {
            return step;
        }
    }
    return {};
}

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2(said(text).contains(part), qPrintable(said(text)))

class ValidationPlanTest : public QObject {
    Q_OBJECT

private slots:
    void stagingIsAnAcceptanceMarkOnlyIfItIsAskedFor() {
        const auto markOf = [](const Design& design) {
            const Plan steps = wholeValidationPlan(solve(design));
            return said(findById(steps, "stage")->acceptance);
        };
        QCOMPARE(markOf(test::tieredCluster()), "");
        QCOMPARE(markOf(test::tieredCluster({"job.dataset.staged_every=5 h"})),
                 "100 TB is brought forward within 5 h.");
    }

    void largeFilesAreTwiceTheClientsMemory() {
        // 8 TiB over 4 × 16 processes is 128 GiB each. 15 GB/s is 14,305.1 MiB/s.
        const ValidationStep step = stepOf(fourClients(), "Large reads");
        VERIFY_HAS(step.command, "-np 64 --map-by ppr:16:node");
        VERIFY_HAS(step.command, "-b 131072m");
        VERIFY_HAS(step.command, "-r -C");
        VERIFY_HAS(step.passMark, "At least 8 GB/s (7,630 MiB/s), as required.");
        VERIFY_HAS(step.passMark, "15 to 25 GB/s");
        // Alone, a client gets a quarter of 20 GB/s at least, and 0.729 of that at the low end.
        VERIFY_HAS(stepOf(fourClients(), "One client").passMark, "Look into a client under 3.65 GB/s (3,477 MiB/s)");
        VERIFY_HAS(stepOf(fourClients(), "One client").passMark, "At least 2 GB/s");
    }

    void testFilesFitTheCapacity() {
        // 40 % of 5 TiB over 64 processes is 32 GiB each, which is less than the memory.
        Result result = fourClients();
        result.platforms[0].capacity.safe.value = unit::tiB * 5;
        const ValidationStep step = stepOf(result, "Large reads");
        VERIFY_HAS(step.command, "-b 32768m");
        QVERIFY(!said(step.purpose).contains("client memory"));
    }

    void withoutARequirementThereIsNoMark() {
        Result result = fourClients();
        result.checks.clear();
        const ValidationStep step = stepOf(result, "Large reads");
        VERIFY_HAS(step.passMark, "for the record. Expected: 20 GB/s");
        QVERIFY(step.marks.empty() && step.acceptance.isEmpty());
    }

    void theStorageNeedNotDeliverWhatIsCached() {
        // Caches make four times the storage's rate available, so it owes a quarter of the 8 GB/s.
        Result result = fourClients();
        result.workloads[0].readPath.expected.value = unit::gBps * 20;
        result.workloads[0].mostRead.value = unit::gBps * 80;
        VERIFY_HAS(stepOf(result, "Large reads").passMark, "At least 2 GB/s");
    }

    void aFewClientsAreNotHeldToThePeakOfAll() {
        Result result = fourClients();
        result.platforms[0].clients = 40;
        result.workloads[0].readPath.expected = {.value = unit::gBps * 12, .low = unit::gBps * 9};
        VERIFY_HAS(stepOf(result, "Large reads").passMark, "Expected: 12 GB/s");
    }

    void aMarkIsNotLoweredForADesignThatMissesIt() {
        Result result = fourClients();
        result.checks[0].limit = unit::gBps * 60;
        const QString mark = said(stepOf(result, "Large reads").passMark);
        VERIFY_HAS(mark, "At least 60 GB/s");
        VERIFY_HAS(mark, "should fail");
    }

    void mdtestMakesTheRealNumberOfFiles() {
        // 128 readers × 50,000 files.
        const QString command = stepOf(fourClients(), "Metadata at the real").command;
        VERIFY_HAS(command, "-np 128 ");
        VERIFY_HAS(command, "-n 50000 -N 1 "); // mdtest multiplies -N by the processes on a client.
    }

    void theStatMarkCountsEachOpenTwice() {
        Result result = fourClients();
        result.checks.push_back({.kind = CheckKind::Metadata, .workload = "job", .limit = OpRate(30'000)});
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 60,000/s");
        result.workloads[0].opens = {.value = OpRate(50'000), .low = OpRate(40'000)};
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 60,000/s");
        // 128 processes that each wait 4 ms.
        result.platforms[0].openLatency.value = Seconds(0.004);
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 32,000/s");
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "60,000/s: repeat it with more processes");
    }

    void volumesAreNeverReadAcrossClients() {
        Result result = fourClients();
        result.platforms[0].presents = Presents::Volumes;
        QVERIFY(!stepOf(result, "Large reads").command.contains(" -C"));
        VERIFY_HAS(stepOf(result, "Metadata").command, "-np 32 --map-by ppr:32:node mdtest -F -u -n 50000 -C");
    }

    void smallFilesDoNotCompress() {
        Result result = fourClients();
        result.workloads[0].fileSize = unit::mB;
        result.checks.push_back({.kind = CheckKind::Metadata, .workload = "job", .limit = OpRate(8'000)});
        VERIFY_HAS(stepOf(result, "Reads at the real").command, "-w 1000000 -e 1000000 --dataPacketType=random");
    }

    void aBurstHasWritersEnoughForItsRate() {
        // 50 GB/s from each client, at 0.729 of 1.91 GB/s a process, takes 36 of them.
        Result result = fourClients();
        result.workloads[0].checkpointSize.value = unit::tiB;
        result.platforms[0].write.expected = {.value = unit::gBps * 200, .low = unit::gBps * 120};
        VERIFY_HAS(stepOf(result, "Checkpoint burst").command, "-np 144 --map-by ppr:36:node");
    }

    void aRunOnSmallStorageStillLastsLongEnough() {
        // 40 % of 500 GB are read in 8 s at 25 GB/s.
        Result result = fourClients();
        QVERIFY(!stepOf(result, "Large reads").command.contains("minTimeDuration"));
        result.platforms[0].capacity.safe.value = unit::gB * 500;
        VERIFY_HAS(stepOf(result, "Large reads").command, "minTimeDuration=15");
    }

    void objectsAreTestedWithoutAMount() {
        Result result = fourClients();
        result.platforms[0].presents = Presents::Objects;
        VERIFY_HAS(stepOf(result, "Object reads").command, "warp get");
        QVERIFY(std::ranges::none_of(wholeValidationPlan(result),
                                     [](const auto& step) { return step.command.contains("TARGET"); }));
    }

    void fabricChecksFollowTheLinksOnThePath() {
        Result result = fourClients();
        result.platforms[0].transport = Transport::Rdma;
        VERIFY_HAS(stepOf(result, "One MTU").command, "-s 8972");
        QVERIFY(stepOf(result, "Lossless").title.isEmpty());
        result.links[0].network = Network::Roce;
        VERIFY_HAS(stepOf(result, "Lossless").passMark, "PFC");
        result.links[0].network = Network::Infiniband;
        QVERIFY(stepOf(result, "One MTU").title.isEmpty());
        VERIFY_HAS(stepOf(result, "Link speed").command, "ibstat");
    }

    void checkpointsAreTestedOnTheirOwnTier() {
        Result result = fourClients();
        result.platforms.push_back(result.platforms[0]);
        result.platforms[1].id = "tier";
        result.workloads[0].checkpointPlatform = "tier";
        result.workloads[0].checkpointSize.value = unit::tiB;
        const ValidationStep step = stepOf(result, "Checkpoint burst");
        // 1 TiB from 32 GPUs.
        VERIFY_HAS(step.command, "-b 32768m -o \"${CHECKPOINTS:?}/millrace-test/checkpoints/burst\"");
        VERIFY_HAS(step.passMark, "range 7 to 12 GB/s");
    }

    void drillsAreDescribedAndNeverRun() {
        Result result = fourClients();
        result.failures = {{.platform = "fs", .what = "One controller", .available = true, .readShare = Share(0.5)},
                           {.platform = "fs", .what = "The only switch"}};
        const ValidationStep step = stepOf(result, "Failure drills");
        QCOMPARE(step.script, Script::None);
        VERIFY_HAS(step.purpose, "a separate fio job on each client");
        VERIFY_HAS(step.passMark, "loses its own job");
        VERIFY_HAS(step.passMark, "One controller: reads should keep 45 %");
        VERIFY_HAS(step.purpose, "stops the storage: The only switch");
    }

    void aShortCheckpointIsWrittenSeveralTimes() {
        // 15 s at 25 GB/s are 375 GB, which takes 3 checkpoints of 128 GiB: 12 GiB from each of 32 GPUs.
        Result result = fourClients();
        result.workloads[0].checkpointSize.value = unit::giB * 128;
        result.workloads[0].restoreTime = {.value = Seconds(8), .high = Seconds(16)};
        VERIFY_HAS(stepOf(result, "Checkpoint burst").command, "-l random -G 1 -F -k -t 16m -b 12288m");
        const ValidationStep restore = stepOf(result, "Cold restore");
        VERIFY_HAS(restore.command, "-R -l random -G 1 -F -k -t 16m -b 12288m");
        VERIFY_HAS(restore.passMark, "should take 8 s");
        QVERIFY(restore.marks.empty());
    }

    void aCrowdSharesTheRequiredRate() {
        // A quarter of 8 GB/s, less 10 %.
        const ValidationStep step = stepOf(fourClients(), "A crowd");
        VERIFY_HAS(step.command, "for job in {1..4}");
        VERIFY_HAS(step.passMark, "at least 1.8 GB/s");
        COMPARE_NEAR(step.marks.at(0).limit.as<ByteRate>(), 1.8e9);
    }

    void latencyIsTimedUnderTheJobsOwnLoad() {
        // 64 processes that each read 1 MiB every 10 ms.
        Result result = fourClients();
        result.workloads[0].read.value = unit::miB * 6400 / unit::second;
        result.platforms[0].p99Latency = {.value = Seconds(0.001), .high = Seconds(0.003)};
        VERIFY_HAS(stepOf(result, "Tail").command, "interIODelay=10000 -F -k -t 1m");
        QVERIFY(stepOf(result, "Tail").marks.empty());
        result.checks.push_back({.kind = CheckKind::Latency, .workload = "job", .limit = Seconds(0.002)});
        COMPARE_NEAR(stepOf(result, "Tail").marks.at(0).limit.as<Seconds>(), 0.002);
    }

    void workloadsShareTheSetUpAndTheCapacity() {
        Result result = fourClients();
        result.platforms[0].capacity.safe.value = unit::tiB * 5;
        result.platforms[0].readIops.value = OpRate(1e6);
        result.workloads[0].checkpointSize.value = unit::tiB * 9;
        result.workloads.push_back(result.workloads[0]);
        result.workloads[1].id = "second";
        const std::vector<ValidationStep> steps = wholeValidationPlan(result);
        for (const char* id : {"links", "pcie", "mtu", "setup", "folder", "clean-up"}) {
            QVERIFY2(std::ranges::count(steps, id, &ValidationStep::id) == 1, id);
        }
        QCOMPARE(std::ranges::count(steps, "large-reads", &ValidationStep::id), 2);
        // 40 + 25 + 5 + 5 % of 5 TiB.
        COMPARE_WITHIN(spaceFor(runsOf(steps, "fs")), unit::tiB * 3.75, 0.01);
    }

    void lustreGetsItsLayoutsAndAdvice() {
        const Result result = solve(test::example("seismic-e1000"));
        VERIFY_HAS(stepOf(result, "Make a test folder").command, "-S 16M \"${TARGET:?}/millrace-test/checkpoints\"");
        VERIFY_HAS(stepOf(result, "Layouts").command, "getstripe \"${TARGET:?}/millrace-test/dataset/large.00000000\"");
        VERIFY_HAS(stepOf(result, "Negotiated").passMark, "more than 200 ");
        QVERIFY(!said(stepOf(result, "Set up").command).contains("setstripe"));
        const std::vector jobs(2, focusOn(result, {}, {}));
        QCOMPARE(std::ranges::count(tuningAdvice(jobs), "Metadata is slow", &OperatingAdvice::subject), 1);
        VERIFY_HAS(tuningAdvice(jobs).front().advice, "max_rpcs_in_flight");
        // 10 % under the 60 GB/s at which it reads.
        VERIFY_HAS(monitoringAdvice(jobs).front().advice, "54 GB/s");
    }

    void thereIsNoPlanWithoutAPath() {
        Result result = fourClients();
        result.platforms[0].clients = 0;
        QVERIFY(wholeValidationPlan(result).empty());
        QVERIFY(wholeValidationPlan(Result()).empty());
        QVERIFY(rolloutPhases({}).empty());
    }

    void anIoProfileIsTestedAsItIs() {
        Design design;
        Workload& workload = design.workloads.emplace_back(Workload{.id = "job"});
        const std::vector<ValidationStep> without = wholeValidationPlan(fourClients(), design);
        QVERIFY(!findById(without, "profile"));
        workload.io = {.iops = OpRate(200'000), .size = unit::kiB * 64, .readShare = Share(0.9)};
        const std::vector<ValidationStep> steps = wholeValidationPlan(fourClients(), design);
        const ValidationStep& step = *findById(steps, "profile");
        QVERIFY2(step.runs.at(0).options.startsWith("rw=randrw rwmixread=90 bs=64k"),
                 qPrintable(step.runs.at(0).options));
        QCOMPARE(step.marks.size(), 4U);
        QCOMPARE(step.marks[0].metric, Metric::ReadIops);
        COMPARE_NEAR(step.marks[0].limit.as<OpRate>(), 180'000);
        COMPARE_NEAR(step.marks[1].limit.as<OpRate>(), 20'000);
        COMPARE_NEAR(step.marks[2].limit.as<OpRate>(), 45'000);
    }

    void commandsAreValidShell_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"seismic-as-proposed", "seismic-e1000", "oci-hpmt", "brownfield", "lustre-256"}) {
            QTest::newRow(id) << id;
        }
    }

    void commandsAreValidShell() {
        QFETCH(QString, id);
        const std::vector<ValidationStep> steps = wholeValidationPlan(solve(test::example(id)));
        QVERIFY(steps.size() >= 6);
        for (const ValidationStep& step : steps) {
            QVERIFY2(QProcess::execute("bash", {"-n", "-c", step.command}) == 0, qPrintable(step.command));
        }
    }
};

QTEST_GUILESS_MAIN(ValidationPlanTest)
#include "validation_plan_test.moc"
