#pragma once

#include "core/platforms/storage_system.h"

/// A file system of one's own on cloud volumes. Each volume is attached to one server, where it stands for a drive.
namespace millrace {

/// Makes the servers the platform's stores, with the volumes as their drives. The servers are the data nodes that have
/// no drives, or else the gateways.
void attachVolumes(StorageSystem& system, std::vector<NodeGroup>& groups);

/// Sizes the volumes that state no size so that the platform holds its data.
void sizeVolumes(const StorageSystem& system, std::vector<NodeGroup>& groups);

/// How many of these volumes hold data. Protection across servers can use only as many as each server has.
int volumesInUse(const StorageSystem& system, const NodeGroup& volumes);

} // namespace millrace
