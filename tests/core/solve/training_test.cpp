#include "catalog/catalog.h"
#include "core/advise/advisor.h"
#include "core/compare/comparison.h"
#include "core/compare/workloads.h"
#include "core/design/design_file.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/model/losses.h"
#include "tests/support/cluster.h"
#include "tests/support/text.h"

using namespace millrace;
using namespace millrace::test;
using namespace millrace::unit;

namespace {

/// 256 GPUs that ask for 25.6 GB/s, of a platform that was measured at `read`.
Design hungry(const QByteArray& read, Edits edits = {}) {
    return edited(measured(clusterWithJob({"job.gpu_read=100 MB/s"}), "read", read), edits);
}

/// A checkpoint of 1 TB, on a platform that was measured at 20 GB/s: 50 s.
Design saving(Edits edits = {}) {
    const Design job = clusterWithJob({"job.checkpoint.size=1 TB", "job.checkpoint.interval=1 h"});
    return edited(measured(job, "write", "20 GB/s"), edits);
}

Design timed(const Design& design, const QByteArray& time) {
    Design with =
        plus(design, R"("measurements": [{"workload": "job", "metric": "checkpoint_time", "value": ")" + time + "\"}]");
    recordBasis(with);
    return with;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aUtilizationTargetAsksForThatShareOfThePace() {
        QCOMPARE(statusOf(solve(hungry("24 GB/s")), "read"), Status::Fail);
        const Result result = solve(hungry("24 GB/s", {"job.targets.gpu_utilization=90 %"}));
        COMPARE_WITHIN(result.workloads[0].gpuUtilization, 24 / 25.6, 1e-3);
        QCOMPARE(statusOf(result, "read"), Status::Pass);
        QCOMPARE(statusOf(result, "gpu_utilization"), Status::Pass);
        const Result starved = solve(hungry("23 GB/s", {"job.targets.gpu_utilization=90 %"}));
        QCOMPARE(statusOf(starved, "read"), Status::Fail);
        QCOMPARE(statusOf(starved, "gpu_utilization"), Status::Fail);
    }

    // 50 s in every 250 leave 80 %.
    void checkpointsCountAgainstTheTargetInPlaceOfTheStallCheck() {
        const Design design = saving({"job.gpu_read=1 MB/s", "job.checkpoint.interval=250 s", "job.node_mtbf=10000 y"});
        QCOMPARE(statusOf(solve(design), "stall"), Status::Fail);
        const Result content = solve(edited(design, {"job.targets.gpu_utilization=75 %"}));
        COMPARE_WITHIN(content.workloads[0].gpuUtilization, 0.8, 1e-4);
        QCOMPARE(statusOf(content, "stall"), std::nullopt);
        QCOMPARE(statusOf(content, "gpu_utilization"), Status::Pass);
        const Check missed = checkIn(solve(edited(design, {"job.targets.gpu_utilization=90 %"})), "gpu_utilization");
        QCOMPARE(missed.status, Status::Fail);
        QVERIFY2(said(missed.reason).contains("Checkpoints and restarts take 20 %"), qPrintable(said(missed.reason)));
    }

    void aTargetWithoutTheGpusAppetiteIsUnknownAndWaivesNothing() {
        const Result result = solve(saving({"job.checkpoint.interval=250 s", "job.targets.gpu_utilization=50 %"}));
        QCOMPARE(statusOf(result, "gpu_utilization"), Status::Unknown);
        QCOMPARE(statusOf(result, "stall"), Status::Fail);
    }

    void shortStepsWaitForTheLoaderHoweverFastStorageIs() {
        const double wait = shippedLosses()["loader_wait"].value;
        COMPARE_NEAR(jobOf(hungry("80 GB/s", {"job.step_time=4 ms"})).gpuUtilization, 0.004 / (0.004 + wait));
        COMPARE_NEAR(jobOf(hungry("80 GB/s", {"job.step_time=1 s"})).gpuUtilization, 1);
        const Result result = solve(hungry("80 GB/s", {"job.step_time=4 ms", "job.targets.gpu_utilization=95 %"}));
        QCOMPARE(statusOf(result, "read"), Status::Pass);
        QVERIFY(said(checkIn(result, "gpu_utilization").reason).contains("however fast the storage is"));
    }

    void aRunIsStatedByItsLength() {
        const WorkloadResult fed = jobOf(hungry("80 GB/s", {"job.length=30 d"}));
        COMPARE_NEAR(fed.duration, day * 30);
        COMPARE_NEAR(fed.bytesRead, 25.6e9 * 30 * 86'400);
        // At half its pace it takes twice as long, and half of 256 GPUs at $2 an hour are wasted for 60 days.
        const WorkloadResult starved = jobOf(hungry("12.8 GB/s", {"job.length=30 d", "job.gpu_price=2 USD/h"}));
        COMPARE_WITHIN(starved.duration, day * 60, 1e-3);
        COMPARE_WITHIN(starved.idleCost, 128 * 2 * 60 * 24, 1e-3);
    }

    void aRunIsStatedByItsTokens() {
        COMPARE_NEAR(jobOf(hungry("80 GB/s", {"job.tokens=1T", "job.tokens_per_gpu=4000"})).duration,
                     1e12 / 256 / 4000);
        const WorkloadResult open = jobOf(hungry("80 GB/s", {"job.tokens=1T"}));
        QVERIFY(!open.duration.value && !open.idleCost.value);
    }

    void aLengthWithoutAnAppetiteSetsThePace() {
        const WorkloadResult job = jobOf(clusterWithJob({"job.length=1000 s"}));
        COMPARE_NEAR(job.pace, 10e9);
        COMPARE_NEAR(job.duration, 1000);
    }

    void theRangeOfTheReadsReachesWhatDependsOnThem() {
        const WorkloadResult job =
            jobOf(clusterWithJob({"job.gpu_read=1 GB/s", "job.length=1 d", "job.gpu_price=2 USD/h"}));
        const double slowest = 86'400 * 256e9 / job.mostRead.lowest().value();
        COMPARE_NEAR(job.duration.high, slowest);
        COMPARE_NEAR(job.idleCost.high, 512 * (slowest - 86'400) / 3600);
        QVERIFY(job.loadTime.low < job.loadTime.value && job.loadTime.value < job.loadTime.high);
    }

    void aSlowFrameworkLimitsTheSave() {
        COMPARE_NEAR(jobOf(saving()).checkpointTime, 50);
        QCOMPARE(jobOf(saving()).checkpointTime.basis, Basis::Calibrated);
        COMPARE_NEAR(jobOf(saving({"job.checkpoint.save_rate=25 MB/s"})).checkpointTime, 1e12 / 256 / 25e6);
    }

    // The cables carry 100 GB/s at most, so 1 TB takes 10 s or more.
    void aSaveThatCannotBeRightIsLeftOut() {
        const Result result = solve(timed(saving(), "1 s"));
        COMPARE_NEAR(result.workloads[0].checkpointTime, 50);
        QVERIFY(findingOf(result, "timed-save-unused"));
        QVERIFY(!findingOf(solve(timed(saving(), "200 s")), "timed-save-unused"));
    }

    void aSlowFrameworkFailsTheGpusButNotTheStorage() {
        const Result result =
            solve(timed(saving({"job.targets.write=15 GB/s", "job.targets.gpu_utilization=90 %"}), "900 s"));
        QCOMPARE(statusOf(result, "write"), Status::Pass);
        QCOMPARE(statusOf(result, "gpu_utilization"), Status::Fail);
        QVERIFY2(result.summary.contains("GPU utilization"), qPrintable(result.summary));
    }

    void aGuessedStepFailsNothing() {
        const Result result =
            solve(hungry("80 GB/s", {"job.dataset.file_size=2 MB", "job.targets.gpu_utilization=97 %"}));
        QCOMPARE(statusOf(result, "gpu_utilization"), Status::Marginal);
        QVERIFY(findingOf(result, "step-guessed"));
    }

    void aTimedSaveReplacesThePrediction() {
        for (const int seconds : {30, 200}) {
            const WorkloadResult job = jobOf(timed(saving(), QByteArray::number(seconds) + " s"));
            COMPARE_NEAR(job.checkpointTime.lowest(), seconds);
            COMPARE_NEAR(job.checkpointTime.highest(), seconds);
            QCOMPARE(job.checkpointTime.basis, Basis::Measured);
        }
    }

    // The storage explains 50 s of the 200. Twice the servers halve those, and leave the framework's 150.
    void fasterStorageDoesNotShortenTheFrameworksPart() {
        const Design design = readDesign(writeDesign(timed(saving(), "200 s")), shippedCatalog()).value();
        COMPARE_WITHIN(jobOf(edited(design, {"oss.count=8"})).checkpointTime, 175, 1e-3);
        COMPARE_WITHIN(jobOf(edited(design, {"job.checkpoint.size=2 TB"})).checkpointTime, 400, 1e-3);
        COMPARE_WITHIN(jobOf(edited(timed(saving(), "30 s"), {"oss.count=8"})).checkpointTime, 25, 1e-3);
    }

    void theFrameworksPartGoesWithTheWorkloadToOtherDesigns() {
        const Design today = timed(saving(), "200 s");
        const Design other = measured(clusterWithJob(), "write", "40 GB/s");
        COMPARE_NEAR(jobOf(underWorkloadsOf(other, today).value()).checkpointTime, 175);

        COMPARE_NEAR(compare({{today}, {saving()}})->designs[1].result.workloads[0].checkpointTime, 200);

        Design brief = today;
        brief.site->allow = {"ddn-ai400x2"};
        const Advice advice = advise(brief, shippedCatalog(), {}).value();
        QVERIFY(!advice.candidates.empty());
        for (const Option& option : advice.candidates) {
            QCOMPARE_GT(option.result.workloads[0].checkpointTime.lowest().value(), 150);
        }
    }

    void theAdvisorBuysLessForALowerTarget() {
        const auto costAt = [](const char* target) {
            Design brief = clusterWithJob({"job.gpu_read=700 MB/s", target});
            brief.site->allow = {"ddn-ai400x2"};
            const Option first = advise(brief, shippedCatalog(), {}).value().candidates.at(0);
            return std::pair(first.result.cost.total.value, statusOf(first.result, "gpu_utilization"));
        };
        const auto half = costAt("job.targets.gpu_utilization=50 %");
        const auto most = costAt("job.targets.gpu_utilization=95 %");
        QCOMPARE(half.second, Status::Pass);
        QCOMPARE(most.second, Status::Pass);
        QVERIFY(half.first < most.first);
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
