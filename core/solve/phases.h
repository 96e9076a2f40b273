#pragma once

#include "core/solve/solve.h"

namespace millrace {

/// The first phase's result, with a check for each later one, their risks, and their cost in its totals.
Result solvePhases(const Design& drawn, const SolveOptions& options);

} // namespace millrace
