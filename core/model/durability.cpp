#include "core/model/durability.h"

#include "core/model/layout.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {

namespace {

/// Of all data units; infinite where no speed is known.
ByteRate lineRateOfStores(const Model& model, const StorageSystem& system) {
    ByteRate network;
    for (const CableBundle& wire : model.wires) {
        if (std::ranges::any_of(system.stores, [&](const DataGroup& other) { return wire.touches(*other.group); })) {
            network += wire.cabling.speed.value_or(ByteRate()) * static_cast<double>(wire.cables());
        }
    }
    return network > ByteRate() ? network : ByteRate(HUGE_VAL);
}

} // namespace

std::optional<Rebuild> rebuildOf(const Model& model, const StorageSystem& system, const DataGroup& store,
                                 const Protection& protection, int lostUnits, Share linksLeft) {
    constexpr Share mostTaken{0.9};
    const auto& drives = store.group->drives;
    if (!drives || !drives->each || !drives->drive.write || protection.redundancy == 0) {
        return std::nullopt;
    }
    const bool across = system.across == Across::Servers;
    const bool inPlace = across && system.rules->traits().healsInPlace;
    const int units = system.dataUnits();
    const bool roomElsewhere =
        (units - std::max(lostUnits, 1)) * system.rules->stripsPerServer(system) >= protection.width();
    if (lostUnits > 0 && (!across || inPlace || !roomElsewhere || !hasRacksLeft(system, lostUnits))) {
        return std::nullopt;
    }
    const ByteRate write = *drives->drive.write;
    const double alone = model.losses["rebuild_dedicated"].value;
    const double effort = model.losses["rebuild_shared"].value;
    const int lostDrives = lostUnits > 0 ? lostUnits * drives->count : 1;
    const int survivors = std::max((across ? system.dataDrives() : drives->count) - lostDrives, 1);
    const Bytes lost = *drives->each * lostDrives;
    // Declustered: the survivors share reading a stripe and writing a strip for each strip that was lost.
    const Bytes moved = lost * (protection.data + 1);
    const Seconds ontoOneDrive = *drives->each / (write * alone);
    Seconds time =
        moved / (write * effort * std::min<double>(survivors, model.losses["rebuild_peers"].value * lostDrives));
    const ByteRate network = across ? lineRateOfStores(model, system) * linksLeft : ByteRate(HUGE_VAL);
    if (!across) {
        const bool declustered =
            protection.scheme == Protection::Scheme::Parity || protection.scheme == Protection::Scheme::Copies;
        time = declustered && store.spares > 0 ? std::min(time, ontoOneDrive) : ontoOneDrive;
    } else if (inPlace || !roomElsewhere) {
        // All of it arrives at one server, and is written there.
        const int writers = inPlace ? 1 : std::max(drives->count - 1, 1);
        time = std::max(
            {inPlace ? Seconds() : time, ontoOneDrive / writers, lost * protection.data / (network / units * alone)});
    } else {
        time = std::max(time, moved / (network * effort));
    }
    const Seconds busy = lost * protection.data / drives->drive.read.value_or(write) + lost / write;
    return Rebuild{time, std::min(busy / (time * survivors), mostTaken), std::min(moved / (time * network), mostTaken)};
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
        Durability layout{
            spellProtection(protection),
            system.rules->efficiency(system, protection),
            rebuildOf(model, system, store, protection).transform([](const Rebuild& work) { return work.time; }),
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
