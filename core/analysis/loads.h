#pragma once

#include "core/analysis/analysis.h"

namespace millrace {

/// Adds what depends on the workloads' load: latency, and the load of each node and link while they read.
void addLoads(const Analysis& analysis, Result& result, const Run& run, const std::vector<JobProgress>& progress);

/// Replaces the load of each node and link, from how full each resource is while some checkpoint is written or read.
void setCheckpointLoads(const Model& model, Result& result, const Run& run, const std::vector<double>& full);

void clearLoads(Result& result);

} // namespace millrace
