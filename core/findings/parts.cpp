#include "core/findings/findings.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

void addMissing(Findings& found, const QString& element, const QString& title, const QString& message,
                const QString& remedy, std::optional<Fix> fix = {}) {
    found.add("missing-part", Severity::High, {element}, title, message, remedy,
              phrase("Have the supplier check the bill against a supported configuration."), std::move(fix));
}

void checkCompanions(const Model& model, const StorageSystem& system, Findings& found) {
    const std::vector<const NodeGroup*> groups = system.allGroups();
    const auto unitsOf = [&](const QString& part) {
        int units = 0;
        for (const NodeGroup* group : groups) {
            units += group->part.id == part ? group->units : 0;
        }
        return units;
    };
    for (const NodeGroup* group : groups) {
        const Part& part = group->part;
        for (const QString& id : part.requiredParts) {
            if (unitsOf(id) == 0) {
                const Part* known = findById(model.design.parts, id);
                addMissing(found, group->id(), phrase("%1 is incomplete", system.name()),
                           phrase("%1 works only with %2 in the same platform.", group->name(),
                                  known ? known->displayName() : id),
                           phrase("Add one from the catalog, and give it its role."));
            }
        }
        if (const int units = unitsOf(part.id); units < part.minUnits.value_or(0)) {
            addMissing(found, group->id(), phrase("Too few units"),
                       phrase("%1 is sold from %2 units, and the design has %3.", group->name(), *part.minUnits, units),
                       phrase("Add units."),
                       Fix{phrase("Use %1 units", *part.minUnits),
                           {{group->id(), "count", {QString::number(group->units + *part.minUnits - units)}}}});
        } else if (part.maxUnits && units > *part.maxUnits) {
            found.add("too-many-units", Severity::High, {group->id()}, phrase("More units than one system takes"),
                      phrase("One system holds at most %1 of %2, and the design has %3.", *part.maxUnits, group->name(),
                             units),
                      phrase("Split it into several platforms."),
                      phrase("Ask the maker for the largest system that it supports."));
        }
        if (part.maxSize && part.usable > part.maxSize) {
            found.add("too-large", Severity::High, {group->id()}, phrase("Larger than it is sold"),
                      phrase("One %1 holds at most %2, as far as the catalog knows, and the design gives it %3.",
                             group->name(), *part.maxSize, *part.usable),
                      phrase("Use more units, or have the maker confirm the size."),
                      phrase("Get a quote for one unit of this size."));
        }
        if (!part.platformType.isEmpty() && part.platformType != system.platform->type) {
            found.add("wrong-platform", Severity::High, {group->id(), system.id()},
                      phrase("%1 does not run %2", group->name(), system.rules->nameOf(system)),
                      phrase("%1 comes with %2, and its ratings hold only for that.", group->name(),
                             platformTypeName(part.platformType)),
                      phrase("Put it in a platform of its own type."),
                      phrase("Ask the maker whether it supports this software on the part."));
        }
    }
}

void checkStore(const StorageSystem& system, const DataGroup& store, Findings& found) {
    const NodeGroup& group = *store.group;
    const bool sealed = group.is(Kind::Appliance) || group.is(Kind::Service);
    if (!sealed && !group.drives) {
        addMissing(found, group.id(), phrase("%1 has no drives", group.name()),
                   phrase("%1 holds the data of %2, but has no drives.", group.title(), system.name()),
                   phrase("Choose its drives."));
    }
    if (group.is(Kind::Appliance) && group.part.protocol == Protocol::Block && system.gateways.empty() &&
        system.rules->presents(system) != Presents::Volumes) {
        addMissing(
            found, group.id(), phrase("A block array serves no files"),
            phrase("%1 offers only block volumes, and %2 has no servers in front of it.", group.name(), system.name()),
            phrase("Add servers as its gateways, or make the platform a block one."));
    }
    if (group.part.isCloudVolume() && !system.rules->traits().managed && !system.rules->traits().local) {
        addMissing(found, group.id(), phrase("Volumes need servers"),
                   phrase("%1 offers only block volumes, and %2 has no servers that can attach them.", group.name(),
                          system.name()),
                   phrase("Add servers as its gateways, and leave only the volumes as its data nodes."));
    } else if (group.is(Kind::Service) != system.rules->traits().managed) {
        addMissing(found, group.id(), phrase("%1 is in the wrong platform", group.name()),
                   phrase("A platform of the type 'service' holds only cloud services, and other types "
                          "take no service but block volumes."),
                   phrase("Change the platform's type, or the node's part."));
    }
    if (!store.placeable && (system.across == Across::Drives || &store == system.stores.data())) {
        const QString scheme = spellProtection(store.protection);
        const int strips = system.rules->stripsPerServer(system);
        found.add(
            "unplaceable-protection", Severity::High, {system.id(), group.id()}, phrase("%1 does not fit", scheme),
            system.across == Across::Drives
                ? phrase("%1 needs %2 drives besides the spares, and each unit of %3 has %4.", scheme,
                         store.protection.width(), group.name(), std::max(group.drivesPerUnit() - store.spares, 0))
            : strips > 1 && system.spareUnits < system.dataUnits()
                ? phrase("%1 on %2 needs %3 drives in each, one for each strip.", scheme,
                         counted(system.dataUnits(), "%1 server", "%1 servers"), strips)
                : phrase("%1 with %2 needs more than the %3 servers of %4.", scheme,
                         counted(system.spareUnits, "%1 spare", "%1 spares"), system.dataUnits(), system.name()),
            phrase("Add %1, or choose a narrower stripe.",
                   system.across == Across::Drives ? phrase("drives") : phrase("servers")),
            phrase("Create the layout on a pilot, or in the maker's sizing tool."));
    }
}

void checkPlatform(const StorageSystem& system, Findings& found) {
    if (system.stores.empty()) {
        addMissing(found, system.id(), phrase("%1 is empty", system.name()),
                   phrase("%1 has no data nodes.", system.name()), phrase("Drop a storage node into it."));
        return;
    }
    for (const DataGroup& store : system.stores) {
        checkStore(system, store, found);
    }
    for (const NodeGroup* group : system.metadata) {
        if (group->is(Kind::Server) && !group->drives && system.metadataVolumes.empty()) {
            addMissing(found, group->id(), phrase("%1 has no drives", group->name()),
                       phrase("%1 holds the metadata of %2, but has no drives.", group->title(), system.name()),
                       phrase("Give it mirrored flash."));
        }
    }
    if (const int fewest = system.profile.minServers.value_or(1);
        !system.onAppliances() && system.dataUnits() < fewest) {
        addMissing(found, system.id(), phrase("Too few servers"),
                   phrase("%1 needs %2 servers or more, and has %3.", system.rules->nameOf(system), fewest,
                          system.dataUnits()),
                   phrase("Add servers."));
    }
    for (const NodeGroup* group :
         system.platform->failover == true ? system.allGroups() : std::vector<const NodeGroup*>()) {
        if (group->drives && !group->is(Kind::Appliance) && (!group->paired || group->units % 2 == 1)) {
            addMissing(
                found, group->id(), phrase("Nothing to fail over to"),
                group->drives->shelf || group->onVolumes()
                    ? phrase("Failover works in pairs, and one unit of %1 has no partner.", group->title())
                    : phrase(
                          "Failover needs drives that both servers of a pair can reach, and those of %1 are internal.",
                          group->title()),
                group->onVolumes() ? phrase("Use an even number of servers.")
                                   : phrase("Put the drives in a dual-ported shelf, with an even number of servers."));
        }
    }
}

} // namespace

void findMissingParts(const Analysis& analysis, Findings& found) {
    const Model& model = analysis.model;
    for (const StorageSystem& system : model.systems) {
        checkPlatform(system, found);
        checkCompanions(model, system, found);
    }
    for (const NodeGroup& group : model.groups) {
        if (group.drives && !group.drives->shelf && !group.onVolumes() && group.part.driveBays &&
            group.drives->count > *group.part.driveBays) {
            addMissing(found, group.id(), phrase("More drives than bays"),
                       phrase("%1 has %2 bays, and the design puts %3 drives in each.", group.name(),
                              *group.part.driveBays, group.drives->count),
                       phrase("Use larger drives, more units or a drive shelf."));
        }
        const auto holders = std::ranges::count_if(model.systems, [&](const StorageSystem& system) {
            return system.platform->data.contains(group.id()) ||
                   std::ranges::count(system.stores, &group, &DataGroup::group) > 0;
        });
        if (holders > 1) {
            found.add("shared-drives", Severity::High, {group.id()}, phrase("%1 is counted twice", group.name()),
                      phrase("%1 holds the data of %2 platforms, and each shows all of its capacity as its own.",
                             group.title(), holders),
                      phrase("Draw a node for each platform's share of it."),
                      phrase("Add up what each platform takes, and compare it with the drives."));
        }
    }
}

} // namespace millrace
