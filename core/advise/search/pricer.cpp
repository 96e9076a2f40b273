#include "core/advise/search/pricer.h"

#include "core/advise/search/assembly.h"
#include "core/design/drive_price.h"

namespace millrace {

Pricer::Pricer(const Brief& brief, const OptionFamily& family) : brief_(brief), family_(family) {
    const Part* part = family.data.part;
    const Profile* profile = findById(brief.stock().profiles, family.type);
    const auto perTb = part && part->kind == Kind::Appliance ? part->pricePerTb
                       : profile                             ? profile->licencePerTb
                                                             : std::nullopt;
    perUsableTb_ = costOverTerm(brief.model(), perTb.value_or(Price{}), Watts());
}

CostEstimate Pricer::unitOf(const RoleUnits& member, int ports) const {
    const Model& model = brief_.model();
    CostEstimate outlay;
    if (!member.owned) {
        Part part = *member.part;
        part.price = member.overrides.price ? member.overrides.price : part.price;
        part.power = member.overrides.power ? member.overrides.power : part.power;
        part.rackUnits = member.overrides.rackUnits ? member.overrides.rackUnits : part.rackUnits;
        outlay = millrace::outlayOf(model, &part);
    }
    const auto portDemand = portDemandOf(brief_, family_, member, 1, ports);
    if (!portDemand || brief_.cloud()) {
        return outlay;
    }
    const std::vector<Part>& parts = brief_.stock().parts;
    outlay += millrace::outlayOf(model, fittingFor(parts, Kind::Cable, portDemand->cabling)) * portDemand->ports;
    const Part* written = findById(brief_.design().parts, member.part->id);
    const bool bare = lacksAdapters(*member.part, !written || written->fromCatalog);
    if (const Part* adapter = bare ? fittingFor(parts, Kind::Nic, portDemand->cabling) : nullptr) {
        outlay += millrace::outlayOf(model, adapter) * adaptersFor(*adapter, portDemand->ports);
    }
    return outlay;
}

CostEstimate Pricer::drivesOf(const DriveLayout& build, const RoleUnits& member, int units, int drives) const {
    if (units == 0) {
        return {};
    }
    const Model& model = brief_.model();
    const Part& host = *member.part;
    const bool appliance = host.kind == Kind::Appliance;
    const Part* drive = build.drive || !appliance ? build.drive : findById(brief_.stock().parts, host.drives.part);
    if (!drive || !drive->capacity) {
        return {};
    }
    const Bytes size = build.drive ? build.size : host.drives.capacity.value_or(*drive->capacity);
    const Watts power = powersItsDrives(host) ? Watts() : drive->power.value_or(Watts());
    const CostEstimate each{costOverTerm(model, priceOfDrive(*drive, size).value_or(Price{}), power), power};
    const int shelves = build.shelf ? shelvesFor(*build.shelf, drives, units) : 0;
    return each * (units * (build.drive ? drives : host.drives.count.value_or(1))) +
           millrace::outlayOf(model, build.shelf) * shelves;
}

CostEstimate Pricer::frameOf(const Configuration& recipe) {
    const auto [entry, fresh] = frames_.try_emplace({recipe.units, recipe.ports, recipe.helpers});
    CostEstimate& outlay = entry->second;
    if (!fresh || recipe.units == 0) {
        return outlay;
    }

    const auto add = [&](const RoleUnits& member, int units) {
        outlay += unitOf(member, recipe.ports) * units;
        if (&member != &family_.data) {
            const DriveLayout drives = family_.helper && &member == &*family_.helper
                                           ? family_.helperDrives.value_or(DriveLayout{})
                                           : DriveLayout{};
            outlay += drivesOf(drives, member, units, drives.drives.least);
        }
    };
    add(family_.data, recipe.units);
    if (family_.helper) {
        add(*family_.helper, recipe.helpers);
    }
    for (const RoleUnits& companion : family_.companions) {
        add(companion, companion.units.least);
    }
    if (family_.data.part->kind != Kind::Compute) {
        outlay += family_.planner->outlayFor(portDemandsOf(brief_, family_, recipe));
    }
    return outlay;
}

CostEstimate Pricer::outlayOf(const Configuration& recipe, Bytes usable) {
    if (family_.data.part && family_.data.part->kind == Kind::Service) {
        // It has one measure of size, and its price grows with that.
        return {Money(recipe.units)};
    }
    return frameOf(recipe) + drivesOf(*recipe.build, family_.data, recipe.units, recipe.drives) +
           CostEstimate{perUsableTb_ * (usable / unit::tB)};
}

CostEstimate Pricer::floorOf(Configuration recipe, Bytes raw, Bytes usable) {
    const DriveLayout& build = *recipe.build;
    recipe.drives = build.drives.least;
    CostEstimate floor = outlayOf(recipe, usable);
    if (build.drive) {
        const CostEstimate each = drivesOf({.drive = build.drive, .size = build.size}, family_.data, 1, 1);
        const double more = std::max((raw / build.size).value() - (1.0 * recipe.units * recipe.drives), 0.0);
        floor += {each.cost * more, each.power * more};
    }
    return floor;
}

} // namespace millrace
