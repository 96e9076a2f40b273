#pragma once

#include "core/model/model.h"
#include "core/result/platform_result.h"

namespace millrace {

/// What the workloads keep on the platform, before headroom.
Bytes storedBytes(const StorageSystem& system);

/// None where no file size is stated.
std::optional<Count> filesAfter(const StorageSystem& system, Seconds after);

/// The most that they keep there at once after growing for so long, the checkpoints being written included.
Bytes peakBytes(const StorageSystem& system, Seconds after = {});

/// What they keep with its headroom, or their peak if that is more.
Bytes requiredBytes(const StorageSystem& system);

struct PlatformSpace {
    Bytes usable;
    Bytes safe;
};

/// The figures of `capacityOf` without their working, for a search. None where a unit's size is not known.
std::optional<PlatformSpace> spaceOf(const StorageSystem& system);

Figure<Count> mostFilesOf(const StorageSystem& system, const Figure<Bytes>& usable);

/// What the workloads keep on the platform on average over a term, as the data grows.
Bytes averageStored(const StorageSystem& system, Seconds term);

/// All but the drives' wear, which depends on the run. `start` dates the end of the capacity.
Capacity capacityOf(const StorageSystem& system, const QString& start);

} // namespace millrace
