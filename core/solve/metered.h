#pragma once

#include "core/solve/cost_result.h"
#include "core/solve/model.h"
#include "core/solve/workload_result.h"

/// What a cloud bills by use, if the jobs never stop. The lines have a unit price, or none if the use is unknown.
namespace millrace {

/// Capacity beyond what the units include, on average over the term, and the charges for reading and writing.
std::vector<BillLine> usageOf(const Model& model, const System& system, const std::vector<WorkloadResult>& workloads);

/// What the workload states, and all that it reads from a cloud that its clients are not in.
std::optional<BillLine> egressOf(const Model& model, const Job& job, const WorkloadResult& figures);

/// The cloud of the job's platform, if some of its clients are elsewhere.
std::optional<Cloud> remoteCloudOf(const Model& model, const Job& job);

/// The average rate at which the workloads write to a platform.
ByteRate writtenTo(const Model& model, const System& system);

} // namespace millrace
