#include "core/solve/solve.h"
#include "core/validate/plan.h"
#include "core/validate/rollout.h"
#include "tests/support/designs.h"

#include <QProcess>

using namespace millrace;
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
    result.checks = {{.id = "read", .workload = "job", .required = unit::gBps * 8}};
    return result;
}

std::vector<ValidationStep> planOf(const Result& result) {
    return validationPlan(focusOn(result, {}, {}));
}

ValidationStep stepOf(const Result& result, const QString& title) {
    for (const ValidationStep& step : planOf(result)) {
        if (step.title.startsWith(title)) {
            return step;
        }
    }
    return {};
}

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class ValidationPlanTest : public QObject {
    Q_OBJECT

private slots:
    void largeFilesAreTwiceTheClientsMemory() {
        // 8 TiB over 4 × 16 processes is 128 GiB each. 15 GB/s is 14,305.1 MiB/s.
        const ValidationStep step = stepOf(fourClients(), "Large reads");
        VERIFY_HAS(step.command, "-np 64 --map-by ppr:16:node");
        VERIFY_HAS(step.command, "-b 131072m");
        VERIFY_HAS(step.command, "-r -C");
        VERIFY_HAS(step.passMark, "At least 15 GB/s (14,306 MiB/s)");
        VERIFY_HAS(step.passMark, "needs 8 GB/s");
        VERIFY_HAS(step.passMark, "15 to 25 GB/s");
        VERIFY_HAS(stepOf(fourClients(), "One client").passMark, "At least 2 GB/s (1,908 MiB/s)");
    }

    void testFilesFitTheCapacity() {
        // 40 % of 5 TiB over 64 processes is 32 GiB each, which is less than the memory.
        Result result = fourClients();
        result.platforms[0].capacity.safe.value = unit::tiB * 5;
        const ValidationStep step = stepOf(result, "Large reads");
        VERIFY_HAS(step.command, "-b 32768m");
        QVERIFY(!step.purpose.contains("client memory"));
    }

    void withoutARequirementTheMarkIsTheLowEnd() {
        Result result = fourClients();
        result.checks.clear();
        VERIFY_HAS(stepOf(result, "Large reads").passMark, "At least 15 GB/s");
    }

    void theStorageNeedNotDeliverWhatIsCached() {
        // Caches make four times the storage's rate available, so it owes a quarter of the 8 GB/s.
        Result result = fourClients();
        result.workloads[0].readPath.expected.value = unit::gBps * 20;
        result.workloads[0].mostRead.value = unit::gBps * 80;
        VERIFY_HAS(stepOf(result, "Large reads").passMark, "needs 2 GB/s");
    }

    void aFewClientsAreNotHeldToThePeakOfAll() {
        Result result = fourClients();
        result.platforms[0].clients = 40;
        result.workloads[0].readPath.expected = {.value = unit::gBps * 12, .low = unit::gBps * 9};
        VERIFY_HAS(stepOf(result, "Large reads").passMark, "At least 9 GB/s");
    }

    void aMarkIsNotLoweredForADesignThatMissesIt() {
        Result result = fourClients();
        result.checks[0].required = unit::gBps * 60;
        const QString mark = stepOf(result, "Large reads").passMark;
        VERIFY_HAS(mark, "At least 60 GB/s");
        VERIFY_HAS(mark, "should fail");
    }

    void mdtestMakesTheRealNumberOfFiles() {
        // 128 readers × 5 folders × 10,000 files.
        const QString command = stepOf(fourClients(), "Metadata at the real").command;
        VERIFY_HAS(command, "-np 128 ");
        VERIFY_HAS(command, "-b 5 -I 10000 -N 32");
    }

    void theStatMarkCountsEachOpenTwice() {
        Result result = fourClients();
        result.checks.push_back({.id = "metadata", .workload = "job", .required = OpRate(30'000)});
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 60,000/s");
        result.workloads[0].opens = {.value = OpRate(50'000), .low = OpRate(40'000)};
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 80,000/s");
        // 128 processes that each wait 4 ms.
        result.platforms[0].openLatency.value = Seconds(0.004);
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "at least 32,000/s");
        VERIFY_HAS(stepOf(result, "Metadata").passMark, "60,000/s: repeat it with more processes");
    }

    void volumesAreNeverReadAcrossClients() {
        Result result = fourClients();
        result.platforms[0].presents = Presents::Volumes;
        QVERIFY(!stepOf(result, "Large reads").command.contains(" -C"));
        VERIFY_HAS(stepOf(result, "Metadata").command,
                   "-np 32 --map-by ppr:32:node mdtest -F -u -L -z 1 -b 5 -I 10000 -C");
    }

    void objectsAreTestedWithoutAMount() {
        Result result = fourClients();
        result.platforms[0].presents = Presents::Objects;
        VERIFY_HAS(stepOf(result, "Object reads").command, "warp get");
        QVERIFY(std::ranges::none_of(planOf(result), [](const auto& step) { return step.command.contains("TARGET"); }));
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
        VERIFY_HAS(step.command, "-b 32768m -o \"${CHECKPOINTS:?}/millrace-test/checkpoint\"");
        VERIFY_HAS(step.passMark, "At least 7 GB/s");
    }

    void drillsAreDescribedAndNeverRun() {
        Result result = fourClients();
        result.failures = {{.platform = "fs", .what = "One controller", .available = true, .readShare = Share(0.5)},
                           {.platform = "fs", .what = "The only switch"}};
        const ValidationStep step = stepOf(result, "Failure drills");
        QCOMPARE(step.command, QString());
        VERIFY_HAS(step.passMark, "One controller: reads keep at least 45 %");
        VERIFY_HAS(step.purpose, "stops the storage: The only switch");
    }

    void thereIsNoPlanWithoutAPath() {
        Result result = fourClients();
        result.platforms[0].clients = 0;
        QVERIFY(planOf(result).empty());
        QVERIFY(planOf(Result()).empty());
        QVERIFY(rolloutPhases({}).empty());
    }

    void commandsAreValidShell_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"seismic-as-proposed", "seismic-e1000", "oci-hpmt", "brownfield", "lustre-256"}) {
            QTest::newRow(id) << id;
        }
    }

    void commandsAreValidShell() {
        QFETCH(QString, id);
        const std::vector<ValidationStep> steps = planOf(solve(test::example(id)));
        QVERIFY(steps.size() >= 6);
        for (const ValidationStep& step : steps) {
            QVERIFY2(QProcess::execute("bash", {"-n", "-c", step.command}) == 0, qPrintable(step.command));
        }
    }
};

QTEST_GUILESS_MAIN(ValidationPlanTest)
#include "validation_plan_test.moc"
