#include "core/findings/findings.h"

#include "core/platforms/rules.h"

namespace millrace {

void findTierRisks(const Analysis& analysis, Findings& found) {
    for (const Job& job : analysis.model.jobs) {
        const std::optional<TierMoves>& moves = analysis.of(job).tiers;
        if (moves && moves->stageTime.value > unit::day) {
            found.add(
                "slow-staging", Severity::Medium, {job.id()}, phrase("Staging takes %1", *moves->stageTime.value),
                phrase("%1 must come forward before %2 can read it at full speed, and again after a loss of %3. %4",
                       *moves->staged.value, job.name(), job.system->name(), moves->stageTime.working.formula),
                phrase("Stage ahead of the run, make the active part smaller, or speed up the tier behind."),
                phrase("Stage a tenth of the data, and time it."));
        }
        if (moves && moves->recallTime.value > unit::hour) {
            found.add("slow-recall", Severity::Low, {job.id()},
                      phrase("An older checkpoint takes %1 to restore", *moves->recallTime.value),
                      phrase("Only the newest checkpoints are on %1. The GPUs wait while any other is brought forward.",
                             job.checkpointSystem->name()),
                      phrase("Speed up the tier behind, or accept the wait."),
                      phrase("Restore a checkpoint that has left the tier in front."));
        }
    }
    for (const StorageSystem& system : systemsWithData(analysis)) {
        const auto onGpuNodes = [](const NodeGroup* group) { return group->is(Kind::Compute); };
        if (!system.rules->traits().local && std::ranges::any_of(system.dataGroups(), onGpuNodes)) {
            found.add(
                "converged", Severity::Medium, {system.id()}, phrase("The storage runs on the GPU nodes"),
                phrase("%1 takes cores and memory from the jobs, and each reboot of a GPU node is a failure of the "
                       "storage.",
                       system.name()),
                phrase("Reserve cores for it, service one node at a time, and keep a copy of the data elsewhere."),
                phrase("Reboot a node during a run, and time the rebuild."));
        }
    }
}

} // namespace millrace
