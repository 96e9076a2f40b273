#pragma once

#include "core/flow/run.h"
#include "core/result/cost_result.h"

namespace millrace {

struct RunRange {
    std::vector<JobProgress> expected;
    std::vector<JobProgress> low;
    std::vector<JobProgress> high;
};

/// For a job with a tier behind one of its platforms. The result has its restore time.
TierMoves describeMoves(const WorkloadResult& result, const Model& model, const Job& job, const Run& run,
                        const RunRange& outlooks);

/// Adds how long the weights take to load, and what the KV cache gains.
void describeFleet(WorkloadResult& result, const Model& model, const Job& job, const Run& run,
                   const RunRange& outlooks);

/// Adds to the job's demand what is available to it, and how its run goes.
void describeRun(WorkloadResult& result, const Model& model, const Job& job, const Run& run, const RunRange& outlooks,
                 const std::vector<PlatformOffer>& offers);

} // namespace millrace
