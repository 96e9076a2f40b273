#pragma once

#include "core/result/result.h"

namespace millrace {

struct LossFactors;

struct SolveOptions {
    bool failures = true;                ///< Run the failure sweep.
    QString today;                       ///< YYYY-MM-DD; dates the end of the capacity where the site has no start.
    const LossFactors* losses = nullptr; ///< In place of the shipped factors, for fitting.
    bool explained = true;               ///< A search needs no headlines, and no working for each stage of a path.
    bool racks = true; ///< Nor does it place its trials, which then have flat cable prices and no checks of racks.
};

/// It depends only on its arguments, and is safe on any thread. The design must have passed `complete`.
Result solve(const Design& design, const SolveOptions& options = {});

/// Notes beside each measurement and quote what it is for: the design as it stands. After an edit it then carries over
/// or lapses. Call it before an edit and before saving; it leaves earlier notes alone.
void recordBasis(Design& design);
/// The same, but only for a design with a timed save, which must be tied before it goes to another design.
void recordTimedSaves(Design& design);
/// The same without solving, given the design's result.
void recordBasis(Design& design, const Result& result);
bool lacksBasis(const Design& design);
Outcome<> saveWithBasis(Design design, const QString& path);

} // namespace millrace
