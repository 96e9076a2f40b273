#pragma once

#include "core/solve/result.h"

namespace millrace {

struct Losses;

struct SolveOptions {
    bool failures = true;           ///< Run the failure sweep.
    QString today;                  ///< YYYY-MM-DD; dates the end of the capacity where the site has no start.
    const Losses* losses = nullptr; ///< In place of the shipped factors, for fitting.
};

/// A pure function, safe to call from any thread. The design must have passed `complete`.
Result solve(const Design& design, const SolveOptions& options = {});

/// Notes beside each measurement what the model says of the design as it stands, so that the measurement can carry
/// over to the edited design as a ratio. Call it on the design before an edit; it leaves earlier notes alone.
void recordPredictions(Design& design);

} // namespace millrace
