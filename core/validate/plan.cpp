#include "core/validate/plan.h"

#include "core/design/workload.h"
#include "core/present/wording.h"
#include "core/validate/steps.h"

namespace millrace::report {
namespace {

ValidationStep applicationStep(const Focus& focus) {
    const WorkloadResult& job = *focus.workload;
    const auto busy = focus.asked(CheckKind::GpuUtilization, focus.required<Share>(CheckKind::GpuUtilization));
    const auto stall = focus.asked<Share>(CheckKind::Stall, {});
    const Message asked = joined({busy ? phrase("The GPUs are busy at least %1 of the time.", *busy) : QString(),
                                  stall ? phrase("Checkpoints hold up at most %1 of the run.", *stall) : QString()});
    return {.id = "application",
            .title = phrase("The application's own step time"),
            .purpose = phrase("Benchmarks only stand in for the job. Run %1 for an hour on this storage, then on "
                              "synthetic data in memory, and compare the two.",
                              job.name),
            .command = job.gpus > 0 ? "nvidia-smi --query-gpu=timestamp,index,utilization.gpu --format=csv -l 5" : "",
            .passMark = joined(
                {asked.isEmpty() ? noPassMark() : asked,
                 phrase("Look into training steps, or a P90 of inference responses, over %1 longer than from memory.",
                        tolerance),
                 job.gpuUtilization.value ? phrase("Expected GPU utilization: %1.", qualified(job.gpuUtilization))
                                          : QString()}),
            .acceptance = asked,
            .working = job.pace.working};
}

Plan testsOf(const TestBench& data, const TestBench& checkpoints, const Workload* workload) {
    Plan steps;
    addReadTests(steps, data);
    addWriteTests(steps, data, checkpoints);
    addCrowdTest(steps, data);
    addLatencyTests(steps, data);
    addProfileTest(steps, data, workload ? workload->io : IoProfile{});
    addMetadataTests(steps, data);
    addGpuTests(steps, data);
    addRestore(steps, checkpoints);
    return steps;
}

/// Where there are `several` like it, the owner's name goes before each title.
void addSteps(Plan& steps, Plan own, const QString& owner, bool several, const QString& workload = {}) {
    for (ValidationStep& step : own) {
        step.workload = workload;
        step.title = several ? phrase("%1: %2", owner, step.title) : step.title;
        steps.push_back(std::move(step));
    }
}

} // namespace

Plan wholeValidationPlan(const Result& result, const Design& design) {
    std::vector<const WorkloadResult*> jobs;
    for (const WorkloadResult& job : result.workloads) {
        if (isTestable(result, job)) {
            jobs.push_back(&job);
        }
    }
    Benches all;
    std::vector<Benches> platforms;
    const auto enrol = [&](const TestBench& bench) {
        Benches* found =
            firstWhere(platforms, [&](const Benches& each) { return &each.front().platform() == &bench.platform(); });
        (found ? *found : platforms.emplace_back()).push_back(bench);
        all.push_back(bench);
    };
    Plan tests;
    for (const WorkloadResult* job : jobs) {
        const Focus focus{result, job, findById(result.platforms, job->platform)};
        const TestBench data(focus, *focus.platform);
        const TestBench checkpoints(focus, *focus.writeTarget());
        enrol(data);
        if (focus.writeTarget() != focus.platform) {
            enrol(checkpoints);
        }
        addSteps(tests, testsOf(data, checkpoints, findById(design.workloads, job->id)), job->name, jobs.size() > 1,
                 job->id);
    }

    Plan steps;
    addFabricChecks(steps, all);
    for (const Benches& benches : platforms) {
        addSetUp(steps, benches, tests);
    }
    steps.insert(steps.end(), tests.begin(), tests.end());
    for (const Benches& benches : platforms) {
        Plan closing;
        addInspection(closing, benches, tests);
        addDrills(closing, benches.front());
        addCleanUp(closing, benches, tests);
        addSteps(steps, closing, benches.front().platform().name, platforms.size() > 1);
    }
    for (const WorkloadResult* job : jobs) {
        Plan own;
        addTierTests(own, {result, job});
        if (job->serving) {
            addServingTests(own, {result, job});
        } else {
            own.push_back(applicationStep({result, job}));
        }
        addSteps(steps, own, job->name, jobs.size() > 1, job->id);
    }
    for (const WorkloadResult& job : result.workloads) {
        if (job.work == Work::Archive && !job.platform.isEmpty()) {
            Plan own;
            addArchiveTest(own, {result, &job});
            addSteps(steps, own, job.name, result.workloads.size() > 1, job.id);
        }
    }
    return steps;
}

} // namespace millrace::report
