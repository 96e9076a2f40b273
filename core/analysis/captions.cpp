#include "core/analysis/overview.h"
#include "core/base/parse.h"
#include "core/base/sold_size.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

std::optional<Role> roleOf(const Model& model, const NodeGroup& group) {
    for (const Platform& platform : model.design.platforms) {
        for (const Role role : {Role::Data, Role::Metadata, Role::Gateway, Role::Management}) {
            if (platform.nodesIn(role).contains(group.id())) {
                return role;
            }
        }
    }
    return std::nullopt;
}

Message detailOf(const Model& model, const NodeGroup& group) {
    const Part& part = group.part;
    const auto role = roleOf(model, group);
    Messages facts;
    if (part.gpus > 0) {
        facts << counted(static_cast<long long>(*part.gpus) * group.units, "%1 GPU", "%1 GPUs");
    }
    if (role) {
        facts << labelOf(*role);
    }
    if (group.is(Kind::Switch)) {
        facts << (part.portCount && part.portSpeed ? phrase("%1 × %2", *part.portCount, asLinkSpeed(*part.portSpeed))
                                                   : phrase("any number of ports"));
    } else if (group.drives && group.drives->each && (role || !group.is(Kind::Compute)) &&
               !group.node->overrides.usable) {
        facts << phrase("%1 × %2", group.drives->count, formatAsSold(*group.drives->each));
    } else if (part.usable) {
        facts << Message(*part.usable);
    }
    if (const int owned = group.node->ownedUnits(); owned > 0) {
        facts << (owned < group.units        ? phrase("%1 owned", owned)
                  : group.boughtDrives() > 0 ? phrase("new drives")
                                             : phrase("owned"));
    }
    return facts.isEmpty() ? labelOf(part.kind) : joined(facts, " · ");
}

} // namespace

QString describeProtection(const StorageSystem& system) {
    if (system.stores.empty()) {
        return {};
    }
    const DataGroup& store = system.stores.front();
    if (!store.group->drives) {
        return system.rules->traits().managed     ? phrase("by the provider")
               : store.group->is(Kind::Appliance) ? phrase("by the appliance")
                                                  : QString();
    }
    if (store.group->drives->neverFail() && store.protection.redundancy == 0) {
        return phrase("by the provider");
    }
    const QString scheme = spellProtection(store.protection);
    if (system.across == Across::Servers && system.perRack > 0) {
        return phrase("%1 across racks of %2 at most", scheme, counted(system.perRack, "%1 server", "%1 servers")) +
               (system.spareUnits > 0 ? ", " + counted(system.spareUnits, "%1 spare", "%1 spares") : QString());
    }
    if (system.across == Across::Servers) {
        return system.spareUnits == 0
                   ? phrase("%1 across servers", scheme)
                   : phrase("%1 across servers, %2", scheme, counted(system.spareUnits, "%1 spare", "%1 spares"));
    }
    return store.spares == 0 ? scheme
                             : phrase("%1, %2 per unit", scheme, counted(store.spares, "%1 spare", "%1 spares"));
}

void addCaptions(Result& result, const Model& model) {
    for (const NodeGroup& group : model.groups) {
        result.nodes.push_back({group.id(), group.title(), detailOf(model, group), group.part.kind});
        auto& defaults = result.defaults[group.id()];
        defaults["name"] = group.part.briefName();
        if (group.drives && !group.onVolumes()) {
            defaults["drives.part"] = group.drives->drive.id;
            if (group.drives->shelf) {
                defaults["drives.enclosure"] = group.drives->shelf->id;
            }
            if (group.node->existing.value_or(false).number() && !group.node->drives.existing) {
                defaults["drives.existing"] = "true";
            }
            defaults["drives.count"] = QString::number(group.drives->count);
            defaults["drives.capacity"] = group.drives->each ? formatAsSold(*group.drives->each) : QString();
        }
    }
    for (const CableBundle& wire : model.wires) {
        const Cabling& cabling = wire.cabling;
        const Message speed = cabling.speed ? asLinkSpeed(*cabling.speed) : phrase("unknown speed");
        result.links.push_back({wire.link->id, phrase("%1 × %2", wire.cables(), speed), wire.cables(), cabling.speed,
                                cabling.network, cabling.mtu, std::nullopt, wire.ownedCables()});
        const Part* cable = fittingFor(model.design.parts, Kind::Cable, cabling);
        result.defaults[wire.link->id] = {{"speed", speed},
                                          {"network", keyOf(cabling.network)},
                                          {"mtu", QString::number(cabling.mtu)},
                                          {"price", result.racks ? phrase("by its length")
                                                    : cable      ? Message(*cable->price)
                                                                 : QString()}};
        if (!wire.link->existing && wire.ownedCables() > 0) {
            result.defaults[wire.link->id]["existing"] = QString::number(wire.ownedCables());
        }
    }
    for (const StorageSystem& system : model.systems) {
        auto& defaults = result.defaults[system.id()] = {{"name", system.rules->nameOf(system)},
                                                         {"transport", keyOf(system.transport)},
                                                         {"protect_across", keyOf(system.across)}};
        if (!system.stores.empty()) {
            const DataGroup& store = system.stores.front();
            defaults["protection"] =
                store.group->drives ? spellProtection(store.protection) : describeProtection(system);
            defaults["spares"] = QString::number(system.across == Across::Servers ? system.spareUnits : store.spares);
            defaults["per_rack"] = system.perRack > 0 ? QString::number(system.perRack) : phrase("not by racks");
            defaults["failover"] = store.group->paired || store.group->controllers() > 1 ? "true" : "false";
        }
    }
    for (const Job& job : model.jobs) {
        result.defaults[job.id()]["node_mtbf"] = spellMeasure(Measure::Time, model.losses["node_mtbf"].value);
    }
    for (const BillLine& line : result.cost.bill) {
        const char* key = line.group == CostGroup::Licences       ? "licence"
                          : line.group == CostGroup::Installation ? "installation"
                          : line.group == CostGroup::Operation    ? "operation"
                                                                  : nullptr;
        if (key && line.amount) {
            result.defaults[line.element][key] = Message(*line.amount);
        }
    }
}

} // namespace millrace
