#pragma once

#include "core/analysis/analysis.h"
#include "core/flow/run_result.h"
#include "core/solve/solve.h"

namespace millrace {

/// The steps of `solve`, which a scene takes further. It points into itself and into the design.
struct Solver {
    /// Solves the healthy design. One phase of several starts from the wear and the racks of those before.
    Solver(const Design& design, const SolveOptions& options, const std::optional<Wear>& wear = {},
           const RackPlan* earlier = nullptr);

    /// Runs the workloads on a fabric, in place of any earlier run.
    void runOn(const Fabric& cabling, const std::vector<PlatformOffer>& offers);
    /// Checks the last run, and words the verdict.
    void judge(const std::vector<Check>& further = {});

    Model model;
    Fabric fabric;
    Result result;
    Analysis analysis;
    std::optional<Run> run;
    RunRange outlooks;
};

} // namespace millrace
