#pragma once

#include "core/platforms/rules.h"

/// What every platform that is mounted by NFS has in common.
namespace millrace {

/// Over TCP. The client's driver allows `mostConnections`.
std::optional<ByteRate> nfsConnectionLimit(const StorageSystem& system, int mostConnections);

/// Linux refuses a mount that asks for more.
inline constexpr int mostLinuxConnections = 16;

Instruction nfsMount(const StorageSystem& system, int mostConnections = mostLinuxConnections,
                     const char* version = "3");

/// Servers, or controllers of appliances.
int serversIn(const std::vector<const NodeGroup*>& groups);

} // namespace millrace
