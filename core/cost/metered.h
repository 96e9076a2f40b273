#pragma once

#include "core/model/model.h"
#include "core/result/cost_result.h"
#include "core/result/workload_result.h"

/// What a cloud bills by use, if the jobs never stop. The lines have a unit price, or none if the use is unknown.
namespace millrace {

/// Capacity beyond what the units include, on average over the term, provisioned throughput, and the charges for
/// reading and writing.
std::vector<BillLine> usageOf(const Model& model, const StorageSystem& system,
                              const std::vector<WorkloadResult>& workloads);

/// Requests a second to a platform that serves objects. Reads are unknown without their pace and the objects' size.
struct ObjectRequests {
    std::optional<OpRate> reads = OpRate();
    OpRate writes;
};

ObjectRequests requestsTo(const Model& model, const StorageSystem& system,
                          const std::vector<WorkloadResult>& workloads);

/// What requests at this rate cost a month. None if the rate or the price is unknown.
std::optional<Price> requestCharge(const std::optional<Price>& perMillion, std::optional<OpRate> rate);

/// What the workload states, and all that it reads from a cloud that its clients are not in.
std::optional<BillLine> egressOf(const Model& model, const Job& job, const WorkloadResult& figures);

/// The cloud of the job's platform, if some of its clients are elsewhere.
std::optional<Cloud> remoteCloudOf(const Model& model, const Job& job);

/// For what is staged out of a cloud to a tier elsewhere.
std::optional<BillLine> egressOfTiers(const Model& model, const Job& job);

} // namespace millrace
