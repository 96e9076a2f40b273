#pragma once

#include "core/model/model.h"
#include "core/result/workload_result.h"

namespace millrace {

/// Also notes in the platforms what the workload keeps on them.
Job resolveJob(const Design& design, const Workload& workload, std::vector<const NodeGroup*> clients,
               std::vector<StorageSystem>& systems, const LossFactors& losses);

/// What one unit reads from its own drives.
std::optional<ByteRate> localReadRate(const NodeGroup& client, const LossFactors& losses);

/// The part of a workload's result that follows from the job alone.
WorkloadResult describeDemand(const Job& job);

} // namespace millrace
