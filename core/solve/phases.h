#pragma once

#include "core/model/phase_wear.h"
#include "core/solve/solve.h"

namespace millrace {

/// The first phase's result, with a check for each later one, their risks, and their cost in its totals.
Result solvePhases(const Design& drawn, const SolveOptions& options);

/// For the phase that follows `earlier`.
Wear wearAfter(std::span<const PhaseResult> earlier, const Design& design, const QString& today);

} // namespace millrace
