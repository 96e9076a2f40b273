#pragma once

#include "core/solve/model.h"
#include "core/solve/platform_result.h"

namespace millrace {

/// Gives each cloud service of the platform its size, in the steps in which it is sold, and the ratings for that size.
void sizeServices(const System& system, std::vector<Group>& groups);

/// What the workloads keep on the platform, before headroom.
Bytes storedBytes(const System& system);

/// The same on average over a term, as the data grows.
Bytes averageStored(const System& system, Seconds term);

/// All but the drives' wear, which depends on the run. `start` dates the end of the capacity.
Capacity capacityOf(const System& system, const QString& start);

/// Adds the wear that this rate of writes causes.
void addWear(Capacity& capacity, const System& system, ByteRate written);

} // namespace millrace
