#pragma once

#include "core/analysis/analysis.h"

namespace millrace {

/// The platforms after a fault. The offers point into the placements.
struct DegradedState {
    Fabric fabric;
    std::vector<Placement> placements{};
    std::vector<PlatformOffer> offers{};
    std::vector<Outage> outages{}; ///< Of the platforms that the fault concerns.
};

/// Of one unit of a group, or of one controller where a unit has several.
Fault lossOf(const NodeGroup& group);
/// "One controller of 2 × E1000 flash unit"
QString describeFault(const Model& model, Fault fault);

DegradedState degradedStateOf(const Analysis& analysis, const Fabric& healthy, Fault fault);

/// Loses one unit, controller, drive or cable of each element in turn, and solves each platform again.
std::vector<Outage> sweepFailures(const Analysis& analysis, const Fabric& healthy);

} // namespace millrace
