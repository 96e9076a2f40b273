#include "core/analysis/domain_faults.h"

#include "core/base/lists.h"
#include "core/model/footprint.h"

namespace millrace {
namespace {

bool isStripedOverShelves(const Model& model, const NodeGroup& group) {
    const int shelves = group.drives->shelvesPerPair / (group.paired || group.drives->shelvesPerPair % 2 == 1 ? 1 : 2);
    for (const StorageSystem& system : model.systems) {
        if (const DataGroup* store = findBy(system.stores, &DataGroup::group, &group)) {
            return system.across == Across::Drives &&
                   dividedUp(store->protection.width(), shelves) <= store->protection.redundancy;
        }
    }
    return shelves > 1; // Metadata is mirrored.
}

void loseDrives(Fault& fault, const NodeGroup& group, int shelf) {
    for (const int unit : unitsOnShelf(group, shelf)) {
        fault.units.push_back({group.index, unit, true});
    }
}

} // namespace

Fault lossOfShelf(const Model& model, const NodeGroup& group) {
    Fault fault{Fault::Of::Shelf, group.index};
    if (!isStripedOverShelves(model, group)) {
        loseDrives(fault, group, 0);
    }
    return fault;
}

Fault lossOfRack(const Model& model, const RackPlan& plan, int rack) {
    Fault fault{Fault::Of::Rack, rack};
    for (const int index : plan.racks[rack].contents) {
        const RackedUnit& unit = plan.units[index];
        const Equipment& like = plan.equipmentOf(unit);
        if (like.shelf) {
            loseDrives(fault, model.groups[like.group], unit.number);
        } else {
            fault.units.push_back({like.group, unit.number});
        }
    }
    return fault;
}

std::vector<std::array<int, 3>> likenessOf(const Model& model, const Fault& fault) {
    const bool withSwitch = std::ranges::any_of(
        fault.units, [&](const LostUnit& lost) { return model.groups[lost.group].is(Kind::Switch); });
    auto likeness = mapped<std::vector<std::array<int, 3>>>(fault.units, [&](const LostUnit& lost) {
        return std::array{lost.group, withSwitch || model.groups[lost.group].paired ? lost.unit : 0,
                          lost.drivesOnly ? 1 : 0};
    });
    std::ranges::sort(likeness);
    return likeness;
}

} // namespace millrace
