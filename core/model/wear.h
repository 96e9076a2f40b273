#pragma once

#include "core/platforms/storage_system.h"
#include "core/result/platform_result.h"

namespace millrace {

/// Until the store's drives reach their rated writes; none where they have no rating, or nothing is written.
std::optional<Seconds> driveLifeOf(const Store& store, ByteRate written);

/// Adds the wear that this rate of writes causes.
void addWear(Capacity& capacity, const StorageSystem& system, ByteRate written);

/// Data nodes whose flash has no rated endurance, under writes that would wear the weakest flash out within the term.
const NodeGroup* heavilyWrittenUnrated(const StorageSystem& system, ByteRate written, Seconds term);

} // namespace millrace
