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
QString describeFault(const Analysis& analysis, const Fault& fault);

DegradedState degradedStateOf(const Analysis& analysis, const Fabric& healthy, const Fault& fault);

struct FailureSweep {
    std::vector<Outage> single;
    std::vector<Outage> domains;
};

/// Loses one unit, controller, drive or cable of each element in turn, and solves each platform again. Then it does so
/// for each rack and, in a design that is explained, for a shelf and a whole appliance of each node.
FailureSweep sweepFailures(const Analysis& analysis, const Fabric& healthy);

} // namespace millrace
