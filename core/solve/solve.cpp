#include "core/solve/solve.h"

#include "core/findings/findings.h"
#include "core/solve/checks.h"
#include "core/solve/cost.h"
#include "core/solve/durability.h"
#include "core/solve/failures.h"
#include "core/solve/job.h"
#include "core/solve/overview.h"
#include "core/solve/platform_figures.h"
#include "core/solve/run_result.h"

namespace millrace {
namespace {

bool needsSweep(const Workload& workload) {
    return std::ranges::find(workload.needs, Need::NoSingleFailure) != workload.needs.end();
}

} // namespace

Result solve(const Design& design, const SolveOptions& options) {
    const Model model(design, options.losses ? *options.losses : shippedLosses());
    const Fabric fabric(model, {});
    Result result;
    result.predictions.resize(design.measurements.size());
    Analysis analysis{.model = model, .result = result, .today = options.today};
    result.platforms.reserve(model.systems.size());
    analysis.placements.reserve(model.systems.size());
    for (const System& system : model.systems) {
        addPlatform(analysis, result, system, fabric);
    }

    const Run run(model, fabric, analysis.offers);
    const Outlooks outlooks{run.progress(Outlook::Expected), run.progress(Outlook::Low), run.progress(Outlook::High)};
    for (const Job& job : model.jobs) {
        describeRun(result.workloads.emplace_back(describeDemand(job)), model, job, run, outlooks, analysis.offers);
    }
    result.cost = costOf(model, result);
    for (const Job& job : model.jobs) {
        priceRun(result.workloads[job.index], model, job, result.cost);
    }
    addCaptions(result, model);
    addLoads(analysis, result, run, outlooks.expected);

    if (options.failures || std::ranges::any_of(design.workloads, needsSweep)) {
        result.failures = sweepFailures(analysis, fabric);
        for (const System& system : model.systems) {
            result.platforms[system.index].layouts = rankLayouts(model, system);
        }
    }
    result.findings = findingsOf(analysis, fabric);
    result.checks = checksOf(analysis, outlooks.expected);
    addVerdict(result, model);
    return result;
}

void recordPredictions(Design& design) {
    const auto open = [](const Measurement& measurement) {
        return !measurement.platform.isEmpty() && measurement.measuredOn.isEmpty();
    };
    if (std::ranges::none_of(design.measurements, open)) {
        return;
    }
    const Result result = solve(design, {.failures = false});
    for (size_t index = 0; index < design.measurements.size(); ++index) {
        if (Measurement& measurement = design.measurements[index]; open(measurement)) {
            measurement.measuredOn = result.predictions[index].measuredOn;
            measurement.predicted = measurement.predicted ? measurement.predicted : result.predictions[index].value;
        }
    }
}

} // namespace millrace
