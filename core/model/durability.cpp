#include "core/model/durability.h"

#include "core/model/losses.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {

std::optional<Seconds> rebuildTime(const Model& model, const StorageSystem& system, const DataGroup& store,
                                   const Protection& protection) {
    const auto& drives = store.group->drives;
    if (!drives || !drives->each || !drives->drive.write || protection.redundancy == 0) {
        return std::nullopt;
    }
    const bool across = system.across == Across::Servers;
    const Seconds ontoOneDrive = *drives->each / (*drives->drive.write * model.losses["rebuild_dedicated"].value);
    if (!across && protection.scheme != Protection::Scheme::Parity && protection.scheme != Protection::Scheme::Copies) {
        return ontoOneDrive;
    }
    // Declustered: the survivors share reading a stripe and writing a strip for each strip that was lost.
    const int survivors = std::max((across ? system.dataDrives() : drives->count) - 1, 1);
    const double effort = model.losses["rebuild_shared"].value;
    const Bytes moved = *drives->each * (protection.data + 1);
    const Seconds shared = moved / (*drives->drive.write * effort * survivors);
    if (!across) {
        return store.spares > 0 ? std::min(shared, ontoOneDrive) : ontoOneDrive;
    }
    ByteRate network;
    for (const CableBundle& wire : model.wires) {
        if (std::ranges::any_of(system.stores, [&](const DataGroup& other) { return wire.touches(*other.group); })) {
            network += wire.cabling.speed.value_or(ByteRate()) * static_cast<double>(wire.cables());
        }
    }
    return network > ByteRate() ? std::max(shared, moved / (network * effort)) : shared;
}

Share annualLoss(const Protection& protection, Seconds mtbf, Seconds repair) {
    const double fails = -std::expm1(-(repair / mtbf).value());
    const int width = protection.width();
    double tooMany = 0;
    double ways = 1;
    for (int failed = 1; failed <= width; ++failed) {
        ways *= static_cast<double>(width - failed + 1) / failed;
        tooMany +=
            failed > protection.redundancy ? ways * std::pow(fails, failed) * std::pow(1 - fails, width - failed) : 0;
    }
    return Share(-std::expm1((unit::year / repair).value() * std::log1p(-std::min(tooMany, 1.0))));
}

std::vector<Durability> rankLayouts(const Model& model, const StorageSystem& system) {
    if (system.stores.empty() || !system.stores.front().group->drives || !system.volumes.empty()) {
        return {};
    }
    const DataGroup& store = system.stores.front();
    const int members =
        system.across == Across::Servers ? system.dataUnits() : store.group->drivesPerUnit() - store.spares;
    std::vector<Protection> candidates{store.protection};
    for (const Protection& usual :
         {Protection::copies(2), Protection::copies(3), Protection::parity(4, 2), Protection::parity(8, 2),
          Protection::parity(8, 3), Protection::parity(16, 2), Protection::parity(16, 4)}) {
        if (usual != store.protection && usual.width() <= members) {
            candidates.push_back(usual);
        }
    }
    std::vector<Durability> layouts;
    for (const Protection& protection : candidates) {
        Durability layout{spellProtection(protection),
                          system.rules->efficiency(system, protection),
                          rebuildTime(model, system, store, protection),
                          {},
                          layouts.empty()};
        if (const auto mtbf = store.group->drives->drive.mtbf; mtbf && (layout.rebuild || protection.redundancy == 0)) {
            // Without spare space the rebuild waits for someone to swap the drive.
            const Seconds wait = store.spares == 0 && system.across == Across::Drives ? unit::day : Seconds();
            const double groups = std::max(1.0, static_cast<double>(system.dataDrives()) / protection.width());
            const Share ofOneGroup = annualLoss(protection, *mtbf, layout.rebuild.value_or(unit::day) + wait);
            layout.annualLoss = Share(-std::expm1(groups * std::log1p(-ofOneGroup.value())));
        }
        layouts.push_back(layout);
    }
    std::ranges::stable_sort(layouts, {},
                             [](const Durability& layout) { return layout.annualLoss.value_or(unit::whole); });
    return layouts;
}

} // namespace millrace
