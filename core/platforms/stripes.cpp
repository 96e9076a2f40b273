#include "core/platforms/stripes.h"

#include "core/platforms/rules.h"

namespace millrace {
namespace {

/// Raw space and the number of units that have it, largest first.
using Sizes = std::vector<std::pair<Bytes, int>>;

Sizes sizesOf(const StorageSystem& system) {
    Sizes sizes;
    for (const DataGroup& data : system.stores) {
        sizes.emplace_back(data.group->rawPerUnit().value_or(Bytes()), data.group->units);
    }
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

Bytes sumUpTo(const Sizes& sizes, Bytes level) {
    Bytes sum;
    for (const auto& [size, units] : sizes) {
        sum += std::min(size, level) * units;
    }
    return sum;
}

/// A stripe needs `places` different units. One that is larger than an even share of the rest takes a place in every
/// stripe, and can be filled no further than the units that share the remaining places.
Bytes levelOf(const StorageSystem& system, const Sizes& sizes) {
    double places = static_cast<double>(system.protection().width()) / system.rules->stripsPerServer(system);
    Bytes rest = sizes.empty() ? Bytes() : sumUpTo(sizes, sizes.front().first);
    for (const auto& [size, units] : sizes) {
        if (size * places <= rest * (1 + 1e-12)) {
            return rest / places;
        }
        rest -= size * units;
        places -= units;
    }
    return {};
}

} // namespace

Bytes placeablePerUnit(const StorageSystem& system) {
    return levelOf(system, sizesOf(system));
}

int unitsToHeal(const StorageSystem& system) {
    const int left = system.dataUnits() - system.perRack;
    return system.perRack > 1 && left * system.rules->stripsPerServer(system) >= system.protection().width()
               ? system.perRack
               : 1;
}

QString roomToHealLabel(const StorageSystem& system) {
    const int lost = unitsToHeal(system);
    return lost > 1 ? phrase("Room to rebuild a rack with %1 of the %2 servers", lost, system.dataUnits())
                    : phrase("Room to rebuild the largest of %1 servers", system.dataUnits());
}

Share placeableAfterLoss(const StorageSystem& system) {
    Sizes sizes = sizesOf(system);
    const Bytes before = sumUpTo(sizes, levelOf(system, sizes));
    if (before == Bytes()) {
        return {};
    }
    int lost = unitsToHeal(system);
    for (auto& [size, units] : sizes) {
        const int taken = std::min(lost, units);
        units -= taken;
        lost -= taken;
    }
    return sumUpTo(sizes, levelOf(system, sizes)) / before;
}

Share placeableBeyondSpares(const StorageSystem& system) {
    const Share spare = Share(system.spareUnits) / system.dataUnits() +
                        Share(system.rules->pooledSpareDrives(system)) / std::max(system.dataDrives(), 1);
    return spare < unit::whole ? std::min(placeableAfterLoss(system) / (unit::whole - spare), unit::whole)
                               : unit::whole;
}

Instruction checkpointStriping() {
    return {phrase("Stripe checkpoints widely, in large pieces."),
            R"(lfs setstripe -c -1 -S 16M "$TARGET/checkpoints")", Timing::Folder};
}

} // namespace millrace
