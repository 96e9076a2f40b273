#pragma once

#include "core/platforms/rules.h"

/// Stripes across servers.
namespace millrace {

/// The most raw space that one unit can contribute, given that none holds more of a stripe than the platform allows.
/// What a unit has beyond it is stranded.
Bytes placeablePerUnit(const StorageSystem& system);

/// Those of a rack where racks are the failure domains and the rest can take a stripe; else one.
int unitsToHeal(const StorageSystem& system);
QString roomToHealLabel(const StorageSystem& system);

/// Of the space that can be placed, the share that is left without that many of the largest units.
Share placeableAfterLoss(const StorageSystem& system);

/// The same, of the space that its spares have left.
Share placeableBeyondSpares(const StorageSystem& system);

/// For Lustre, whoever runs it.
Instruction checkpointStriping();

} // namespace millrace
