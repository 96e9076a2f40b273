#pragma once

#include "core/platforms/rules.h"

/// A cloud service of several endpoints or volumes adds up only if each client uses them all, by their ratings.
namespace millrace {

/// For a file service, whose endpoints every client mounts.
TestAccess endpointAccess(const StorageSystem& system);
/// `mount` once for each endpoint, and the list that shares the traffic out among them.
std::vector<Instruction> endpointMounts(const StorageSystem& system, const Instruction& mount);

/// For block volumes, of which each client takes as many as the others.
TestAccess volumeAccess(const StorageSystem& system);
std::vector<Instruction> volumeMounts(const StorageSystem& system);

} // namespace millrace
