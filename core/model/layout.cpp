#include "core/model/layout.h"

#include "core/design/fittings.h"
#include "core/model/footprint.h"
#include "core/platforms/rules.h"
#include "core/platforms/stripes.h"

namespace millrace {
namespace {

/// The usual protection if the drives allow it, else the next best.
Protection narrowedTo(Protection usual, int drives) {
    using enum Protection::Scheme;
    if (spanning(usual, drives).width() <= drives) {
        return usual;
    }
    return drives >= 4   ? Protection{Raid6, 2, 2}
           : drives == 3 ? Protection{Raid5, 2, 1}
           : drives == 2 ? Protection{Raid10, 1, 1}
                         : Protection{};
}

void protectInside(const StorageSystem& system, DataGroup& store) {
    const Platform& platform = *system.platform;
    const Part& part = store.group->part;
    const int drives = store.group->drivesPerUnit();
    const bool profileApplies = system.profile.protectAcross != Across::Servers;
    // The provider keeps copies of a volume, so a server only stripes over them.
    const bool replicated = store.group->drives && store.group->drives->neverFail();
    const Protection usual =
        replicated ? Protection{}
                   : part.protection.value_or(profileApplies && system.profile.protection ? *system.profile.protection
                                                                                          : Protection::parity(8, 2));
    Protection protection = platform.protection.value_or(usual);
    const int usualSpares = part.spares.value_or(protection.redundancy > 0 ? system.profile.spares.value_or(0) : 0);
    // A default spare is taken only from drives that the stripe does not need.
    store.spares = platform.spares.value_or(std::clamp(drives - std::max(protection.width(), 2), 0, usualSpares));
    const int working = std::max(drives - store.spares, 0);
    if (!platform.protection && drives > 0) {
        protection = narrowedTo(protection, working);
    }
    store.protection = spanning(protection, working);
    store.placeable = drives == 0 || store.protection.width() <= working;
}

/// As many as fit, but so few that the other racks can hold a stripe, and heal it.
int mostInOneRack(const StorageSystem& system) {
    const Protection protection = system.protection();
    const NodeGroup& group = *system.stores.front().group;
    const int units = system.dataUnits();
    const int strips = system.rules->stripsPerRack(protection);
    const int places = protection.width() + (system.rules->traits().healsInPlace ? 0 : strips);
    const int together = group.part.wholeRack.value_or(hasShelves(group) ? 2 : 1);
    const int most = std::min(std::max(units * strips / places, unitLossesTolerated(system)),
                              unitsThatFitARack(group, *system.outlastsRackOf));
    const int bundles = dividedUp(units, together);
    return dividedUp(bundles, dividedUp(bundles, std::max(most / together, 1))) * together;
}

int mostPinnedInOneRack(const StorageSystem& system) {
    std::map<QString, int> counts;
    int most = 0;
    for (const DataGroup& store : system.stores) {
        for (const Pin& pin : store.group->node->pins) {
            most = std::max(most, pin.shelf || pin.number > store.group->units ? 0 : ++counts[pin.rack]);
        }
    }
    return most;
}

void protectAcross(StorageSystem& system) {
    const Platform& platform = *system.platform;
    const Part& first = system.stores.front().group->part;
    const int units = system.dataUnits();
    const Protection protection =
        spanning(platform.protection ? *platform.protection : system.rules->defaultProtection(system), units);
    system.spareUnits = platform.spares.value_or(first.spares.value_or(system.rules->defaultSpareUnits(system)));
    for (DataGroup& store : system.stores) {
        store.protection = protection;
    }
    system.perRack =
        platform.perRack.value_or(system.outlastsRackOf && protection.redundancy > 0 ? mostInOneRack(system) : 0);
    system.perRack = system.perRack > 0 ? std::max(system.perRack, mostPinnedInOneRack(system)) : 0;
    if (!platform.spares && system.spareUnits > 0) {
        system.spareUnits = std::max(system.spareUnits, unitsToHeal(system));
    }
    const int strips = system.rules->stripsPerServer(system);
    const bool driveForEach = std::ranges::all_of(system.stores, [&](const DataGroup& store) {
        return !store.group->drives || store.group->drives->count >= strips;
    });
    const bool placeable =
        protection.width() <= static_cast<long long>(units) * strips && driveForEach && system.spareUnits < units;
    for (DataGroup& store : system.stores) {
        store.placeable = placeable;
    }
}

/// What decides how much of the data a unit gets: its rating for a service, else its capacity.
std::optional<double> weightOf(const StorageSystem& system, const DataGroup& store, Bytes placeable) {
    const NodeGroup& group = *store.group;
    if (group.is(Kind::Service)) {
        return group.part.read ? std::optional(group.part.read->value()) : std::nullopt;
    }
    if (const auto raw = group.rawPerUnit()) {
        if (system.across == Across::Servers) {
            return std::min(*raw, placeable).value();
        }
        return (*group.drives->each * std::max(group.drives->count - store.spares, 0) *
                system.rules->efficiency(system, store.protection))
            .value();
    }
    return group.part.usable ? std::optional(group.part.usable->value()) : std::nullopt;
}

} // namespace

Protection spanning(Protection protection, int members) {
    if (protection.scheme == Protection::Scheme::Raid5 || protection.scheme == Protection::Scheme::Raid6) {
        protection.data = std::max(members - protection.redundancy, 2);
    }
    return protection;
}

void resolveProtection(StorageSystem& system) {
    // An appliance that is rated as a whole protects itself.
    const bool sealed =
        std::ranges::none_of(system.stores, [](const DataGroup& store) { return store.group->drives.has_value(); });
    const bool inside = sealed && (system.onAppliances() || system.rules->traits().managed);
    system.across =
        system.platform->protectAcross.value_or(inside ? Across::Drives : system.rules->defaultAcross(system));
    if (system.across == Across::Servers && !system.stores.empty()) {
        protectAcross(system);
        return;
    }
    for (DataGroup& store : system.stores) {
        protectInside(system, store);
    }
}

void resolveShares(StorageSystem& system) {
    const Bytes placeable = system.across == Across::Servers ? placeablePerUnit(system) : Bytes();
    std::vector<double> weights;
    weights.reserve(system.stores.size());
    for (const DataGroup& store : system.stores) {
        weights.push_back(weightOf(system, store, placeable).value_or(0));
    }
    if (std::ranges::find(weights, 0.0) != weights.end()) {
        std::ranges::fill(weights, 1.0);
    }
    double total = 0;
    for (size_t index = 0; index < weights.size(); ++index) {
        total += weights[index] * system.stores[index].group->units;
    }
    for (size_t index = 0; index < weights.size(); ++index) {
        system.stores[index].sharePerUnit = Share(weights[index] / total);
    }
}

int unitLossesTolerated(const StorageSystem& system) {
    const Protection protection = system.protection();
    return system.across == Across::Servers && protection.redundancy > 0
               ? system.rules->stripsLostInService(protection) / system.rules->stripsPerServer(system)
               : 0;
}

bool outlastsRackWith(const StorageSystem& system, Share ofData) {
    const Protection protection = system.protection();
    return system.perRack > 0 && protection.redundancy > 0 &&
           ofData.value() * protection.width() <= system.rules->stripsPerRack(protection) + 1e-9;
}

bool hasRacksLeft(const StorageSystem& system, int lostUnits) {
    const Protection protection = system.protection();
    return system.perRack <= unitLossesTolerated(system) ||
           dividedUp(system.dataUnits() - lostUnits, system.perRack) * system.rules->stripsPerRack(protection) >=
               protection.width();
}

bool canOutlastARack(const StorageSystem& system) {
    return system.perRack > 0 && (system.perRack <= unitLossesTolerated(system) ||
                                  outlastsRackWith(system, Share(system.perRack) / system.dataUnits()));
}

} // namespace millrace
