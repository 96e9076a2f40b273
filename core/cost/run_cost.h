#pragma once

#include "core/flow/run_result.h"
#include "core/result/cost_result.h"

namespace millrace {

/// Adds what one run costs in storage and in idle GPUs, and what the job wastes over the term.
void priceRun(WorkloadResult& result, const Model& model, const Job& job, const RunRange& outlooks, const Cost& cost);

} // namespace millrace
