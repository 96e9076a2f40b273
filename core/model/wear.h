#pragma once

#include "core/model/model.h"
#include "core/platforms/storage_system.h"
#include "core/result/platform_result.h"

namespace millrace {

/// What the workloads write to a platform on average.
struct WriteLoad {
    ByteRate all;
    std::vector<std::pair<Bytes, ByteRate>> random; ///< Of that, by the size of the requests.
};

WriteLoad writesTo(const Model& model, const StorageSystem& system);

/// Until the store's drives reach their rated writes; none where they have no rating, or nothing is written.
std::optional<Seconds> driveLifeOf(const DataGroup& store, const WriteLoad& written);

/// Adds the wear that this rate of writes causes.
void addWear(Capacity& capacity, const StorageSystem& system, const WriteLoad& written);

/// Data nodes whose flash has no rated endurance, under writes that would wear the weakest flash out within the term.
const NodeGroup* heavilyWrittenUnrated(const StorageSystem& system, const WriteLoad& written, Seconds term);

} // namespace millrace
