#include "core/solve/solver.h"

#include "core/analysis/checks.h"
#include "core/analysis/compliance.h"
#include "core/analysis/failures.h"
#include "core/analysis/loads.h"
#include "core/analysis/overview.h"
#include "core/analysis/platform_figures.h"
#include "core/cost/cost.h"
#include "core/cost/run_cost.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/model/durability.h"
#include "core/model/job.h"
#include "core/racks/plan.h"

namespace millrace {
namespace {

void predictTimedSaves(Result& result, const Model& model, const Run& run) {
    for (const Job& job : model.jobs) {
        if (const auto save = run.streamsOf(job).timedSave) {
            result.predictions[job.timedSave - model.design.measurements.data()] = {
                .value = MeasuredValue(save->modelled.value()), .shard = job.checkpointShard()};
        }
    }
}

} // namespace

Solver::Solver(const Design& design, const SolveOptions& options, const std::optional<Wear>& wear,
               const RackPlan* earlier)
    : model(design, options.losses ? *options.losses : shippedLosses()), fabric(model, {}),
      analysis{.model = model, .result = result, .today = options.today} {
    model.explained = options.explained;
    model.wear = wear;
    if (options.racks && plansRacks(design)) {
        result.racks = std::make_shared<const RackPlan>(planRacks(model, earlier));
    }
    result.predictions.resize(design.measurements.size());
    result.platforms.reserve(model.systems.size());
    analysis.placements.reserve(model.systems.size());
    for (const StorageSystem& system : model.systems) {
        addPlatform(analysis, result, system, fabric);
    }
    runOn(fabric, analysis.offers);
    predictTimedSaves(result, model, *run);
    result.cost = costOf(model, result);
    for (const Job& job : model.jobs) {
        priceRun(result.workloads[job.index], model, job, outlooks, result.cost);
    }
    addCaptions(result, model);
    addLoads(analysis, result, *run, outlooks.expected);

    const auto needsSweep = [&](const Workload& workload) {
        return workload.has(Need::NoSingleFailure) || (result.racks && workload.has(Need::NoRackFailure));
    };
    if (options.failures || std::ranges::any_of(design.workloads, needsSweep)) {
        FailureSweep sweep = sweepFailures(analysis, fabric);
        result.failures = std::move(sweep.single);
        result.domainFailures = std::move(sweep.domains);
        for (const StorageSystem& system : model.explained ? std::span(model.systems) : std::span<StorageSystem>()) {
            result.platforms[system.index].layouts = rankLayouts(model, system);
        }
    }
    result.findings = findingsOf(analysis, fabric);
    judge();
}

void Solver::runOn(const Fabric& cabling, const std::vector<PlatformOffer>& offers) {
    run.emplace(model, cabling, offers);
    outlooks = {run->progress(Outlook::Expected), run->progress(Outlook::Low)};
    // Only a loader's wait has a check look at the good end of its range, so a search can mostly do without that.
    const auto waits = [](const JobProgress& progress) { return progress.loaderShare < unit::whole; };
    outlooks.high = model.explained || std::ranges::any_of(outlooks.expected, waits) ? run->progress(Outlook::High)
                                                                                     : outlooks.expected;
    result.workloads.clear();
    for (const Job& job : model.jobs) {
        describeRun(result.workloads.emplace_back(describeDemand(job)), model, job, *run, outlooks, offers);
    }
}

void Solver::judge(const std::vector<Check>& further) {
    result.checks = checksOf(analysis, outlooks.expected);
    result.checks.insert(result.checks.end(), further.begin(), further.end());
    addCompliance(result, model.design);
    addVerdict(result, model);
}

} // namespace millrace
