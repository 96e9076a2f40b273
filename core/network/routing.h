#pragma once

#include "core/network/fabric.h"

namespace millrace {

/// Bytes on each lane of the fabric for each byte of some traffic.
using LaneLoads = std::vector<double>;

/// Adds traffic from each source to each target, in the product of their weights, to `loads`. Only switches forward,
/// every shortest path carries an equal share, and what a unit sends to itself uses no cable.
void route(const Fabric& fabric, const Weights& sources, const Weights& targets, LaneLoads& loads);

} // namespace millrace
