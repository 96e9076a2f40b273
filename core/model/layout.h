#pragma once

#include "core/platforms/storage_system.h"

/// How a platform lays its data over drives and servers.
namespace millrace {

/// Fills in the protection and spares of the platform and of each of its stores.
void resolveProtection(StorageSystem& system);

/// Fills in each store's share of the data, and so of the traffic.
void resolveShares(StorageSystem& system);

/// RAID 5 and 6 span all `members`; other schemes have their own width.
Protection spanning(Protection protection, int members);

/// Data units that can be lost at once with the data still served by the others.
int unitLossesTolerated(const StorageSystem& system);

/// Stripes that are laid over racks outlast one that holds no larger a share of the data than of a stripe's strips.
bool outlastsRackWith(const StorageSystem& system, Share ofData);
/// Whether its data would, with no rack fuller than it allows.
bool canOutlastARack(const StorageSystem& system);

/// Whether the racks that are left without so many units can still hold a stripe, where racks are failure domains.
bool hasRacksLeft(const StorageSystem& system, int lostUnits);

} // namespace millrace
