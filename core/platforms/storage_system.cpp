#include "core/platforms/storage_system.h"

#include "core/base/phrase.h"
#include "core/design/unknown_part.h"
#include "core/platforms/rules.h"

namespace millrace {

QString NodeGroup::title() const {
    return units == 1 ? name() : phrase("%1 × %2", units, name());
}

std::optional<Bytes> NodeGroup::rawPerUnit() const {
    return drives && drives->each ? std::optional(*drives->each * drives->count) : std::nullopt;
}

Media NodeGroup::media() const {
    return (drives ? drives->drive : part).media.value_or(Media::Nvme);
}

NodeGroup NodeGroup::asBought() const {
    NodeGroup bought = *this;
    bought.drives = onVolumes() ? ownDrives : drives;
    return bought;
}

QString StorageSystem::name() const {
    return platform->name.isEmpty() ? rules->nameOf(*this) : platform->name;
}

int StorageSystem::dataUnits() const {
    int units = 0;
    for (const DataGroup& store : stores) {
        units += store.group->units;
    }
    return units;
}

int StorageSystem::dataDrives() const {
    int drives = 0;
    for (const DataGroup& store : stores) {
        drives += store.group->units * store.group->drivesPerUnit();
    }
    return drives;
}

int StorageSystem::targets() const {
    int count = 0;
    for (const DataGroup& store : stores) {
        count += store.group->units * store.group->controllers();
    }
    return count;
}

bool StorageSystem::boughtWhole() const {
    return std::ranges::all_of(allGroups(), [](const NodeGroup* group) { return group->is(Kind::Appliance); });
}

bool StorageSystem::isUnratedBucket() const {
    return !stores.empty() && std::ranges::all_of(dataGroups(), [](const NodeGroup* group) {
        return group->is(Kind::Service) && group->part.protocol == Protocol::Object && !group->part.read &&
               !group->part.write;
    });
}

bool StorageSystem::isUnidentified() const {
    return std::ranges::any_of(metadataGroups(),
                               [](const NodeGroup* group) { return isUnknownPart(group->part) && !group->drives; });
}

bool StorageSystem::onAppliances() const {
    return !stores.empty() &&
           std::ranges::all_of(stores, [](const DataGroup& store) { return store.group->is(Kind::Appliance); });
}

std::vector<const NodeGroup*> StorageSystem::dataGroups() const {
    return mapped<std::vector<const NodeGroup*>>(stores, &DataGroup::group);
}

std::vector<const NodeGroup*> StorageSystem::allGroups() const {
    std::vector<const NodeGroup*> groups = dataGroups();
    for (const auto* role : {&volumes, &gateways, &metadata, &metadataVolumes, &management}) {
        std::ranges::copy_if(*role, std::back_inserter(groups),
                             [&](const NodeGroup* group) { return std::ranges::find(groups, group) == groups.end(); });
    }
    return groups;
}

std::optional<Count> StorageSystem::files() const {
    std::optional<Count> total;
    for (const StoredData& holding : holdings) {
        if (holding.fileSize) {
            total = total.value_or(Count()) + piecesOf(holding.bytes, *holding.fileSize);
        }
    }
    return total;
}

std::optional<Bytes> StorageSystem::meanFileSize() const {
    Bytes total;
    for (const StoredData& holding : holdings) {
        total += holding.fileSize ? holding.bytes : Bytes();
    }
    return total > Bytes() ? std::optional(total / files()->value()) : std::nullopt;
}

std::optional<Bytes> StorageSystem::metadataSpace() const {
    std::optional<Bytes> total;
    for (const NodeGroup* group : metadataVolumes) {
        total = total.value_or(Bytes()) + group->part.usable.value_or(Bytes()) * group->units;
    }
    for (const NodeGroup* group : metadata) {
        if (metadataVolumes.empty() && group->rawPerUnit()) {
            const int mirrored = std::max(group->drives->count - group->part.spares.value_or(0), 0);
            total = total.value_or(Bytes()) + *group->drives->each * mirrored * group->units / 2;
        }
    }
    return total;
}

} // namespace millrace
