#include "core/racks/inventory.h"

#include "core/base/lists.h"
#include "core/design/host_list.h"
#include "core/design/site.h"
#include "core/model/footprint.h"
#include "core/model/ports.h"

#include <ranges>

namespace millrace {
namespace {

void noteGaps(RackPlan& plan, const Part& part) {
    const auto noteIf = [&](bool holds, QStringList& names) {
        if (holds && !names.contains(part.briefName())) {
            names << part.briefName();
        }
    };
    noteIf(standsInRack(part) && !part.rackUnits, plan.unknownHeight);
    noteIf(!part.power, plan.unknownPower);
    noteIf(!part.weight, plan.unknownWeight);
    noteIf(part.powerIsRating == true, plan.ratedPower);
}

Watts powerOfAdapters(const Model& model, const NodeGroup& group, std::span<const CableBundle* const> wires) {
    Watts power;
    for (const CableBundle* wire : wires) {
        const Part* adapter = lacksAdapters(group.part, group.part.fromCatalog == true)
                                  ? fittingFor(model.design.parts, Kind::Nic, wire->cabling)
                                  : nullptr;
        power +=
            adapter ? adapter->power.value_or(Watts()) * adaptersFor(*adapter, wire->cablesPerUnit(group)) : Watts();
    }
    return power;
}

Equipment equipmentFor(const NodeGroup& group, const Part& part, const QString& platform) {
    const bool shelf = part.kind == Kind::Enclosure;
    return {.node = group.id(),
            .group = group.index,
            .shelf = shelf,
            .kind = part.kind,
            .name = shelf ? part.briefName() : group.name(),
            .model = part.displayName(),
            .vendor = part.vendor,
            .partNumber = part.partNumber,
            .platform = platform,
            .perPair = shelf ? group.drives->shelvesPerPair : 0,
            .movable = !part.wholeRack,
            .hosts = shelf ? QStringList() : expandHosts(group.node->hosts).value_or(QStringList())};
}

} // namespace

UnitIndex takeInventory(RackPlan& plan, const Model& model) {
    std::vector<QString> platforms(model.groups.size());
    for (const StorageSystem& system : model.systems | std::views::reverse) {
        for (const NodeGroup* group : system.allGroups()) {
            platforms[group->index] = system.id();
        }
    }
    const auto wires = wiresByGroup(model);
    UnitIndex index;
    const auto add = [&](const NodeGroup& group, const Part& part, int count, Footprint takes, int owned) {
        const bool stands = standsInRack(part) && !group.part.cloud && !model.design.site->cloud;
        if (stands) {
            noteGaps(plan, part);
        }
        takes.height = stands ? takes.height : 0;
        for (int number = 0; number < count; ++number) {
            plan.units.push_back({.equipment = static_cast<int>(plan.equipment.size()),
                                  .number = number,
                                  .takes = takes,
                                  .owned = number < owned,
                                  .phase = plan.phase});
        }
        plan.equipment.push_back(equipmentFor(group, part, platforms[group.index]));
        return stands;
    };
    for (const NodeGroup& group : model.groups) {
        Footprint takes = footprintOfUnit(group);
        takes.power += powerOfAdapters(model, group, wires[group.index]);
        index.firstUnit.push_back(static_cast<int>(plan.units.size()));
        const bool stands = add(group, group.part, group.units, takes, group.node->ownedUnits());
        if (const DriveSet* drives = addedDrivesOf(group); drives && stands) {
            noteGaps(plan, drives->drive);
        }
        index.firstShelf.push_back(static_cast<int>(plan.units.size()));
        if (hasShelves(group)) {
            const OwnedDrives owned = group.ownedDrives();
            add(group, *group.drives->shelf, shelfCountOf(group), footprintOfShelf(group),
                shelvesFor(*group.drives->shelf, owned.each, owned.units));
        }
    }
    return index;
}

} // namespace millrace
