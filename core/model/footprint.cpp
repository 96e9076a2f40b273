#include "core/model/footprint.h"

#include "core/design/fittings.h"

namespace millrace {

bool standsInRack(const Part& part) {
    const bool chassis = part.kind == Kind::Compute || part.kind == Kind::Server || part.kind == Kind::Switch ||
                         part.kind == Kind::Appliance || part.kind == Kind::Enclosure;
    return chassis && !part.cloud && part.rackUnits != 0 && (part.rackUnits || part.replicated != true);
}

Footprint footprintOf(const Part& part, double count) {
    const auto isEstimate = [&](const char* key) { return sourceOf(part.sources, key).unverified(); };
    return {.height = standsInRack(part) ? part.rackUnits.value_or(0) : 0,
            .power = part.power.value_or(Watts()) * count,
            .weight = part.weight.value_or(Kilograms()) * count,
            .knowsPower = part.power.has_value(),
            .knowsWeight = part.weight.has_value(),
            .rated = part.powerIsRating == true,
            .estimated = isEstimate("power") || isEstimate("weight")};
}

const DriveSet* addedDrivesOf(const NodeGroup& group) {
    const bool builtIn = !group.is(Kind::Appliance) && group.node->drives.part.isEmpty() && !group.node->drives.count;
    return group.drives && !group.onVolumes() && !builtIn && !powersItsDrives(group.part) ? &*group.drives : nullptr;
}

Footprint footprintOfUnit(const NodeGroup& group) {
    Footprint takes = footprintOf(group.part);
    if (const DriveSet* drives = addedDrivesOf(group); drives && !drives->shelf) {
        takes += footprintOf(drives->drive, drives->count);
    }
    return takes;
}

Footprint footprintOfShelf(const NodeGroup& group) {
    const DriveSet& drives = *group.drives;
    Footprint takes = footprintOf(*drives.shelf);
    return takes += footprintOf(drives.drive, 1.0 * std::min(group.units, 2) * drives.count / drives.shelvesPerPair);
}

int shelfCountOf(const NodeGroup& group) {
    return hasShelves(group) ? shelvesFor(*group.drives->shelf, group.drives->count, group.units) : 0;
}

std::vector<int> unitsOnShelf(const NodeGroup& group, int shelf) {
    const int perPair = group.drives->shelvesPerPair;
    const int first = shelf / perPair * 2;
    if (first + 1 == group.units) {
        return {first};
    }
    if (!group.paired && perPair % 2 == 0) {
        return {first + (shelf % perPair * 2 / perPair)};
    }
    return {first, first + 1};
}

int unitsThatFitARack(const NodeGroup& group, const RackTerms& terms) {
    const Footprint unit = footprintOfUnit(group);
    const Footprint shelf = hasShelves(group) ? footprintOfShelf(group) : Footprint();
    const double shelves = hasShelves(group) ? group.drives->shelvesPerPair / 2.0 : 0;
    const double fit =
        std::min({terms.units.value_or(usualRackUnits) / std::max(unit.height + (shelves * shelf.height), 1.0),
                  (terms.power.value_or(Watts(HUGE_VAL)) / (unit.power + shelf.power * shelves)).value(),
                  (terms.weight.value_or(Kilograms(HUGE_VAL)) / (unit.weight + shelf.weight * shelves)).value()});
    return group.part.wholeRack.value_or(std::max(static_cast<int>(fit), 1));
}

} // namespace millrace
