#include "core/platforms/rules.h"

#include "core/design/platform_types.h"
#include "core/platforms/stripes.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {

QString PlatformRules::nameOf(const StorageSystem& system) const {
    return platformTypeName(system.platform->type);
}

Across PlatformRules::defaultAcross(const StorageSystem& system) const {
    return system.profile.protectAcross.value_or(Across::Drives);
}

Protection PlatformRules::defaultProtection(const StorageSystem& system) const {
    const Protection usual = system.profile.protection.value_or(Protection::copies(3));
    const int units = system.dataUnits();
    if (usual.width() <= units) {
        return usual;
    }
    // The widest stripe that fits, with more data than parity; else copies.
    const int data = units - usual.redundancy;
    return !usual.mirrored() && data > usual.redundancy ? Protection::parity(data, usual.redundancy)
           : units > 1                                  ? Protection::copies(std::min(units, 3))
                                                        : Protection{};
}

int PlatformRules::stripsLostInService(const Protection& protection) const {
    return protection.mirrored() ? std::max(protection.redundancy / 2, 1) : protection.redundancy;
}

Share PlatformRules::efficiency(const StorageSystem& /*system*/, const Protection& protection) const {
    return Share(protection.data) / protection.width();
}

std::pair<Share, Source> PlatformRules::reserve(const StorageSystem& system, Bytes /*protectedSpace*/) const {
    return {system.profile.reserve.value_or(Share()), sourceOf(system.profile.sources, "reserve")};
}

Share PlatformRules::safeShare(const StorageSystem& system, Working* working) const {
    const bool hasSpares = system.spareUnits > 0 || pooledSpareDrives(system) > 0;
    // Spares are there for one server, and may be too few for a rack.
    const bool needsRoom = unitsToHeal(system) > 1 || (!hasSpares && system.dataUnits() > system.protection().width());
    if (system.across == Across::Drives || traits_.healsInPlace || system.protection().redundancy == 0 || !needsRoom) {
        return unit::whole;
    }
    const Share kept = placeableBeyondSpares(system);
    if (working) {
        working->steps.push_back({roomToHealLabel(system), phrase("× %1", kept.value())});
    }
    return kept;
}

Bytes PlatformRules::allocation(const StorageSystem& system, Bytes fileSize) const {
    return inBlocks(std::max(fileSize - keptWithMetadata(system), Bytes()), unit::kiB * 4);
}

Figure<Count> PlatformRules::mostFiles(const StorageSystem& /*system*/, Bytes usable) const {
    return filesIn(usable, phrase("Usable space"), unit::kiB * 16, {Grade::Estimate});
}

int PlatformRules::metadataServers(const StorageSystem& system) const {
    int servers = 0;
    for (const NodeGroup* group : system.metadataGroups()) {
        const int present = group->units * group->controllers();
        const bool standby =
            system.platform->pairing == Pairing::ActivePassive && (group->paired || group->controllers() > 1);
        servers += standby ? (present + 1) / 2 : present;
    }
    return presents(system) == Presents::Volumes ? 0 : servers;
}

int PlatformRules::dealtStrips(const StorageSystem& system) {
    const int units = std::max(system.dataUnits(), 1);
    return (system.protection().width() + units - 1) / units;
}

int PlatformRules::stripesAsked(const StorageSystem& system, int usual) {
    const int asked = system.platform->stripeCount.value_or(usual);
    return asked < 0 ? system.targets() : std::min(asked, system.targets());
}

Bytes PlatformRules::inBlocks(Bytes size, Bytes block) {
    return block * std::ceil((size / block).value());
}

Figure<Count> PlatformRules::filesIn(Bytes space, const QString& spaceLabel, Bytes perFile, const Source& source) {
    return worked(piecesOf(space, perFile), phrase("Most files"),
                  {{spaceLabel, space}, {phrase("For each file"), phrase("÷ %1", perFile), {}, source}},
                  phrase("The space for inodes, over what each file takes of it."));
}

} // namespace millrace
