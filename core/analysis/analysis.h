#pragma once

#include "core/design/link.h"
#include "core/flow/run.h"
#include "core/result/result.h"

namespace millrace {

/// The healthy design as far as it has been solved: what the failure sweep, the checks and the risk rules work from.
struct Analysis {
    const Model& model;
    const Result& result;
    /// These three are by platform.
    std::vector<Placement> placements{};
    std::vector<PlatformOffer> offers{};
    std::vector<std::vector<const CableBundle*>> paths{};
    QString today{};

    const PlatformResult& of(const StorageSystem& system) const { return result.platforms[system.index]; }
    const WorkloadResult& of(const Job& job) const { return result.workloads[job.index]; }

    /// Of the slowest WAN between it and its clients.
    Seconds roundTripTo(const StorageSystem& system) const {
        Seconds longest;
        for (const CableBundle* wire : paths[system.index]) {
            longest = std::max(longest, wire->link->latency.value_or(Seconds()));
        }
        return longest;
    }
    /// Whether its risks are this design's: a platform that is owned and left idle is only part of the scenery.
    bool matters(const StorageSystem& system) const {
        return system.used || model.jobs.empty() ||
               std::ranges::any_of(system.allGroups(), [](const NodeGroup* group) { return !group->node->isOwned(); });
    }
};

/// A service or an ideal fabric stands for something that is redundant in itself.
inline bool neverFails(const NodeGroup& group) {
    return group.is(Kind::Service) || group.part.replicated == true;
}

} // namespace millrace
