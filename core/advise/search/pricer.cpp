#include "core/advise/search/pricer.h"

#include "core/advise/search/assembly.h"
#include "core/design/drive_price.h"
#include "core/design/platform_types.h"
#include "core/design/site.h"

namespace millrace {

Pricer::Pricer(const Brief& brief, const OptionFamily& family) : brief_(brief), family_(family) {
    const Part* part = family.data.part;
    const Profile* profile = findById(brief.stock().profiles, family.type);
    const auto perTb = part && part->kind == Kind::Appliance ? part->pricePerTb
                       : profile                             ? profile->licencePerTb
                                                             : std::nullopt;
    const Site& site = *brief.design().site;
    const double selling = part && part->kind == Kind::Appliance
                               ? sellingShare(site, *part)
                               : sellingShare(site, discountFrom(site, platformTypeName(family.type)), {});
    perUsableTb_ = costOverTerm(brief.model(), perTb.value_or(Price{}) * selling, Watts());
}

CostEstimate Pricer::unitOf(const RoleUnits& member, int ports) const {
    const Model& model = brief_.model();
    CostEstimate estimate;
    if (!member.owned) {
        Part part = *member.part;
        part.price = member.overrides.price ? member.overrides.price : part.price;
        part.power = member.overrides.power ? member.overrides.power : part.power;
        part.rackUnits = member.overrides.rackUnits ? member.overrides.rackUnits : part.rackUnits;
        estimate = estimateOf(model, &part);
    }
    const auto portDemand = portDemandOf(brief_, family_, member, 1, ports);
    if (!portDemand || brief_.cloud()) {
        return estimate;
    }
    const std::vector<Part>& parts = brief_.stock().parts;
    estimate += estimateOf(model, fittingFor(parts, Kind::Cable, portDemand->cabling)) * portDemand->ports;
    const Part* written = findById(brief_.design().parts, member.part->id);
    const bool bare = lacksAdapters(*member.part, !written || written->fromCatalog);
    if (const Part* adapter = bare ? fittingFor(parts, Kind::Nic, portDemand->cabling) : nullptr) {
        estimate += estimateOf(model, adapter) * adaptersFor(*adapter, portDemand->ports);
    }
    return estimate;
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
    const CostEstimate each{
        costOverTerm(model,
                     priceOfDrive(*drive, size).value_or(Price{}) * sellingShare(*model.design.site, *drive, &host),
                     power),
        power};
    const int shelves = build.shelf ? shelvesFor(*build.shelf, drives, units) : 0;
    return each * (units * (build.drive ? drives : host.drives.count.value_or(1))) +
           estimateOf(model, build.shelf) * shelves;
}

CostEstimate Pricer::frameOf(const Configuration& config) {
    const auto [entry, fresh] = frames_.try_emplace({config.units, config.ports, config.helpers});
    CostEstimate& estimate = entry->second;
    if (!fresh || config.units == 0) {
        return estimate;
    }

    const auto add = [&](const RoleUnits& member, int units, const DriveLayout& build) {
        estimate += unitOf(member, config.ports) * units;
        estimate += drivesOf(build, member, units, build.drives.least);
    };
    estimate += unitOf(family_.data, config.ports) * config.units;
    if (family_.helper) {
        add(*family_.helper, config.helpers, family_.helperDrives.value_or(DriveLayout{}));
    }
    for (const RoleUnits& companion : family_.companions) {
        add(companion, companion.units.least, {});
    }
    if (family_.data.part->kind != Kind::Compute) {
        estimate += family_.planner->estimateFor(portDemandsOf(brief_, family_, config));
    }
    return estimate;
}

CostEstimate Pricer::priceOf(const Configuration& config, Bytes usable) {
    if (family_.data.part && family_.data.part->kind == Kind::Service) {
        // It has one measure of size, and its price grows with that.
        return {Money(config.units)};
    }
    return frameOf(config) + drivesOf(*config.build, family_.data, config.units, config.drives) +
           CostEstimate{perUsableTb_ * (usable / unit::tB)};
}

CostEstimate Pricer::floorOf(Configuration config, Bytes raw, Bytes usable) {
    const DriveLayout& build = *config.build;
    config.drives = build.drives.least;
    CostEstimate floor = priceOf(config, usable);
    if (build.drive) {
        const CostEstimate each = drivesOf({.drive = build.drive, .size = build.size}, family_.data, 1, 1);
        const double more = std::max((raw / build.size).value() - (1.0 * config.units * config.drives), 0.0);
        floor += {each.cost * more, each.power * more};
    }
    return floor;
}

} // namespace millrace
