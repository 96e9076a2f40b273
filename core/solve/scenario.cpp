#include "core/solve/scenario.h"

#include "core/analysis/domain_faults.h"
#include "core/analysis/failures.h"
#include "core/analysis/loads.h"
#include "core/analysis/platform_figures.h"
#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/cost/run_cost.h"
#include "core/design/later_phase.h"
#include "core/design/workload.h"
#include "core/edit/phasing.h"
#include "core/flow/job_streams.h"
#include "core/flow/stages.h"
#include "core/result/failure_scope.h"
#include "core/solve/phases.h"
#include "core/solve/solve.h"
#include "core/solve/solver.h"

namespace millrace {
namespace {

Outcome<Fault> faultOf(const Model& model, const LostComponent& loss, const RackPlan* plan = nullptr) {
    if (loss.rack) {
        const Rack* rack = plan ? findById(plan->racks, loss.element) : nullptr;
        return rack ? Outcome<Fault>(lossOfRack(model, *plan, static_cast<int>(rack - plan->racks.data())))
                    : Failure(phrase("There is no such rack."));
    }
    const QString redundant = phrase("It stands for something that is redundant in itself, so it is never lost.");
    for (const CableBundle& wire : model.wires) {
        if (wire.link->id == loss.element) {
            return neverFails(*wire.from) && neverFails(*wire.to) ? Outcome<Fault>(Failure(redundant))
                                                                  : Fault{Fault::Of::Cable, wire.index};
        }
    }
    const auto group = std::ranges::find(model.groups, loss.element, &NodeGroup::id);
    if (group == model.groups.end() || group->part.kind > Kind::Service) {
        return Failure(phrase("Only nodes and links can fail."));
    }
    if (neverFails(*group) || (loss.drive && !group->drives)) {
        return Failure(neverFails(*group) ? redundant : phrase("It has no drives."));
    }
    return loss.drive ? Fault{Fault::Of::Drive, group->index} : lossOf(*group);
}

Message describe(const Outage& outage, const QString& platform) {
    if (!outage.available) {
        return outage.clientsCutOff > 0 ? phrase("That cuts %1 off from %2.", gpuNodes(outage.clientsCutOff), platform)
                                        : phrase("%1 stops.", platform);
    }
    Messages sentences{outage.readShare && outage.writeShare
                           ? phrase("%1 keeps %2 of its peak for reads and %3 for writes.", platform, *outage.readShare,
                                    *outage.writeShare)
                           : phrase("%1 stays available.", platform)};
    if (outage.rebuild) {
        sentences << phrase("That holds during the rebuild, which takes %1.", *outage.rebuild);
    }
    return joined(sentences);
}

/// A figure that cannot be solved is unknown, but one of a platform that has stopped is known to fail.
void stop(Result& result, const Job& job, const QStringList& figures) {
    for (Check& check : result.checks) {
        if (check.workload == job.id() && figures.contains(keyOf(check.kind))) {
            check.status = Status::Fail;
        }
    }
    for (Headline& headline : result.headlines[job.id()]) {
        if (figures.contains(headline.id)) {
            headline.value = headline.id == "deadline" ? phrase("never") : phrase("stopped");
            headline.status = Status::Fail;
            headline.working = {phrase("The platform is not available until the loss is mended.")};
        }
    }
    result.verdict = Verdict::Fail;
    result.summary = phrase("%1 cannot go on.", job.name());
}

Message lose(Solver& solver, const Fault& fault) {
    const Model& model = solver.model;
    DegradedState left = degradedStateOf(solver.analysis, solver.fabric, fault);
    Messages sentences{phrase("%1 is lost.", describeFault(solver.analysis, fault))};
    solver.result.lost = describeFault(solver.analysis, fault);
    std::vector<const StorageSystem*> stopped;
    for (const Outage& outage : left.outages) {
        const StorageSystem& system = *std::ranges::find(model.systems, outage.platform, &StorageSystem::id);
        if (solver.analysis.matters(system) || system.platform->allNodes().contains(outage.element)) {
            sentences << describe(outage, system.name());
        }
        if (!outage.available) {
            left.placements[system.index].available = false;
            stopped.push_back(&system);
        }
    }
    if (sentences.size() == 1) {
        sentences << phrase("No platform in use depends on it.");
    }
    solver.runOn(left.fabric, left.offers);
    for (const Job& job : model.jobs) {
        priceRun(solver.result.workloads[job.index], model, job, solver.outlooks, solver.result.cost);
    }
    addLoads(solver.analysis, solver.result, *solver.run, solver.outlooks.expected);
    for (const StorageSystem& system : model.systems) {
        if (findBy(left.outages, &Outage::platform, system.id())) {
            degradePeaks(solver.result.platforms[system.index], system, left.fabric, left.offers[system.index]);
        }
    }
    solver.judge();
    for (const Job& job : model.jobs) {
        if (std::ranges::count(stopped, job.system) > 0) {
            stop(solver.result, job, {"read", "metadata", "iops", "cold_start", "deadline"});
        }
        if (std::ranges::count(stopped, job.workload->work() == Work::Archive ? job.system : job.checkpointSystem) >
            0) {
            stop(solver.result, job, {"write", "stall", "deadline"});
        }
    }
    return joined(sentences);
}

void stageCheckpoint(ScenarioResult& scene, Solver& solver, const Job& job, bool restoring) {
    const WorkloadResult& figures = solver.result.workloads[job.index];
    const Run& run = *solver.run;
    const std::vector<JobProgress>& progress = solver.outlooks.expected;
    const auto& stream = restoring ? run.streamsOf(job).restore : run.streamsOf(job).write;
    const Figure<Seconds>& time = restoring ? figures.restoreTime : figures.checkpointTime;
    if (job.serving && restoring && figures.serving->coldStart.value) {
        setCheckpointLoads(solver.model, solver.result, run, run.loadWhile(job, Run::Doing::Restoring, progress));
        scene.limit = figures.serving->loadPath.limit;
        scene.activity = phrase("All replicas have their weights after %1.", *figures.serving->coldStart.value);
        return;
    }
    if (!job.checkpointSize || !stream || !time.value) {
        clearLoads(solver.result);
        scene.activity = job.checkpointSize ? phrase("Unknown: %1", figures.writePath.expected.working.formula)
                                            : phrase("%1 writes no checkpoints.", job.name());
        return;
    }
    const Run::Doing doing = restoring ? Run::Doing::Restoring : Run::Doing::Writing;
    const ByteRate rate = restoring ? *progress[job.index].restore : *progress[job.index].write;
    setCheckpointLoads(solver.model, solver.result, run, run.loadWhile(job, doing, progress));
    scene.limit = describePath(solver.model, {*stream, rate, run.contention(job, doing, progress)}).limit;
    scene.activity = phrase(restoring ? "Restoring %1 takes %2, at %3." : "Writing %1 takes %2, at %3.",
                            *job.checkpointSize, *time.value, rate);
}

/// Servers are loaded by the opens of all workloads; clients by the time that their readers spend waiting for them.
void stageMetadata(ScenarioResult& scene, Solver& solver, const Job& focus) {
    Result& result = solver.result;
    const std::vector<double> full = solver.run->steadyLoad(solver.outlooks.expected);
    clearLoads(result);
    scene.activity = phrase("%1 has no file size or no solved reads, so its opens are unknown.", focus.name());
    for (const Job& job : solver.model.jobs) {
        const WorkloadResult& figures = result.workloads[job.index];
        if (!job.fileSize || !figures.read.value || !figures.opens.value) {
            continue;
        }
        const OpRate opens = piecesOf(*figures.read.value * Run::uncached(job), *job.fileSize);
        const Stream& stream = *solver.run->streamsOf(job).read;
        const auto use = std::ranges::find(stream.uses, StageRating::Of::Metadata,
                                           [&](const Stream::Use& each) { return stream.ratings[each.rating].of; });
        const Share servers(std::min(full[use->resource], 1.0));
        for (const NodeGroup* group : job.system->metadataGroups()) {
            result.nodes[group->index].load = servers;
        }
        const auto wait = solver.analysis.of(*job.system).openLatency.value;
        const Share waiting = wait ? std::min(opens * *wait / (unit::item * job.readers), unit::whole) : Share();
        for (const NodeGroup* group : wait ? job.clients : std::vector<const NodeGroup*>()) {
            result.nodes[group->index].load = std::max(result.nodes[group->index].load.value_or(Share()), waiting);
        }
        if (&job == &focus) {
            scene.activity = phrase("It opens files at %1, and could at %2.", opens, *figures.opens.value);
            scene.limit = waiting > servers ? Stage{phrase("readers"), job.clients.front()->id(), Resource::Software}
                                            : Stage{phrase("metadata"), job.system->metadataGroups().front()->id(),
                                                    Resource::Software};
        }
    }
}

} // namespace

Outcome<> checkLoss(const Design& design, const LostComponent& loss) {
    if (loss.rack && plansRacks(design)) {
        return {};
    }
    const Outcome<Fault> fault = faultOf(Model(design, shippedLosses()), loss);
    return fault ? Outcome<>() : Failure(fault.error());
}

ScenarioResult solveScenario(const Design& design, const Scenario& scenario, const QString& today) {
    Design recorded = design;
    if (scenario.phase > 0) {
        recordBasis(recorded);
    }
    const Design inPhase = designInPhase(recorded, scenario.phase, today);
    Result whole = design.phases.empty() ? Result() : solve(design, {.failures = false, .today = today});
    Solver solver(inPhase, {.failures = scenario.phase > 0, .today = today},
                  design.phases.empty()
                      ? std::nullopt
                      : std::optional(wearAfter(std::span(whole.phases).first(scenario.phase), design, today)),
                  scenario.phase > 0 ? whole.phases[scenario.phase - 1].racks.get() : nullptr);
    if (!design.phases.empty()) {
        solver.result.cost = std::move(whole.cost);
        solver.result.phases = std::move(whole.phases);
        solver.judge();
    }
    ScenarioResult scene;
    if (const Outcome<Fault> fault =
            faultOf(solver.model, scenario.loss.value_or(LostComponent()), solver.result.racks.get())) {
        scene.loss = lose(solver, *fault);
    }
    const auto job = std::ranges::find(solver.model.jobs, scenario.workload, &Job::id);
    if (scenario.activity != Activity::Reading && job == solver.model.jobs.end()) {
        scene.activity = phrase("There is no workload yet.");
    } else if (scenario.activity == Activity::Metadata) {
        stageMetadata(scene, solver, *job);
    } else if (scenario.activity != Activity::Reading) {
        stageCheckpoint(scene, solver, *job, scenario.activity == Activity::Restoring);
    }
    scene.result = std::move(solver.result);
    return scene;
}

} // namespace millrace
