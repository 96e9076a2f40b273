#pragma once

#include "core/solve/analysis.h"

namespace millrace {

/// Loses one unit, controller, drive or cable of each element in turn, and solves each platform again.
std::vector<Outage> sweepFailures(const Analysis& analysis, const Fabric& healthy);

} // namespace millrace
