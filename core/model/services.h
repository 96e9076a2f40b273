#pragma once

#include "core/platforms/storage_system.h"

/// What a cloud service is ordered with, and what it then delivers.
namespace millrace {

/// The size that a service is given when this much is asked for.
Bytes soldSize(const Part& service, Bytes wanted);

/// The rating by which provisioned throughput is chosen and billed. Reads may be metered at a fraction of writes.
std::optional<ByteRate> meteredRating(const Part& service);

/// Gives each unit this size, in the steps in which it is sold, and the ratings for that size. `stored` is what a unit
/// holds, which alone earns speed where no size is provisioned.
void sizeService(NodeGroup& service, Bytes wanted, Bytes stored);

/// Sizes each cloud service among the platform's stores, and provisions its throughput.
void sizeServices(const Design& design, const StorageSystem& system, std::vector<NodeGroup>& groups);

} // namespace millrace
