#pragma once

#include "core/flow/run.h"
#include "core/result/cost_result.h"

namespace millrace {

struct Outlooks {
    std::vector<Progress> expected;
    std::vector<Progress> low;
    std::vector<Progress> high;
};

/// Adds to the job's demand what is available to it, and how its run goes.
void describeRun(WorkloadResult& result, const Model& model, const Job& job, const Run& run, const Outlooks& outlooks,
                 const std::vector<Offer>& offers);

/// Adds what the run costs: its share of the storage, and the GPUs' waiting.
void priceRun(WorkloadResult& result, const Model& model, const Job& job, const Cost& cost);

} // namespace millrace
