#pragma once

#include "core/platforms/storage_system.h"
#include "core/result/rack_plan.h"

/// The height, power and weight of what stands in a rack.
namespace millrace {

/// Rented things, ideal fabrics and loose adapters do not.
bool standsInRack(const Part& part);

/// So many of one part.
Footprint footprintOf(const Part& part, double count = 1);

/// The drives whose power and weight come on top of a unit's or its shelves'; null if there are none.
const DriveSet* addedDrivesOf(const NodeGroup& group);

/// One unit with the drives that are in it.
Footprint footprintOfUnit(const NodeGroup& group);
/// One of its shelves, with its share of the drives.
Footprint footprintOfShelf(const NodeGroup& group);

inline bool hasShelves(const NodeGroup& group) {
    return group.drives && group.drives->shelf;
}
int shelfCountOf(const NodeGroup& group);

/// The units whose drives are in this shelf. Without failover each has its own shelves, if they are even in number.
std::vector<int> unitsOnShelf(const NodeGroup& group, int shelf);

/// With their shelves, before adapters and optics. At least one.
int unitsThatFitARack(const NodeGroup& group, const RackTerms& terms);

} // namespace millrace
