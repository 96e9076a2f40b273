#pragma once

#include "core/flow/run.h"
#include "core/result/cost_result.h"

namespace millrace {

struct RunRange {
    std::vector<JobProgress> expected;
    std::vector<JobProgress> low;
    std::vector<JobProgress> high;
};

/// Adds to the job's demand what is available to it, and how its run goes.
void describeRun(WorkloadResult& result, const Model& model, const Job& job, const Run& run, const RunRange& outlooks,
                 const std::vector<PlatformOffer>& offers);

} // namespace millrace
