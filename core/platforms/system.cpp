#include "core/platforms/system.h"

#include "core/base/phrase.h"
#include "core/platforms/rules.h"

namespace millrace {

QString Group::title() const {
    return units == 1 ? name() : phrase("%1 × %2", units, name());
}

std::optional<Bytes> Group::rawPerUnit() const {
    return drives && drives->each ? std::optional(*drives->each * drives->count) : std::nullopt;
}

Media Group::media() const {
    return (drives ? drives->drive : part).media.value_or(Media::Nvme);
}

Group Group::asBought() const {
    Group bought = *this;
    bought.drives = onVolumes() ? ownDrives : drives;
    return bought;
}

QString System::name() const {
    return platform->name.isEmpty() ? rules->nameOf(*this) : platform->name;
}

int System::dataUnits() const {
    int units = 0;
    for (const Store& store : stores) {
        units += store.group->units;
    }
    return units;
}

int System::dataDrives() const {
    int drives = 0;
    for (const Store& store : stores) {
        drives += store.group->units * store.group->drivesPerUnit();
    }
    return drives;
}

int System::targets() const {
    int count = 0;
    for (const Store& store : stores) {
        count += store.group->units * store.group->controllers();
    }
    return count;
}

bool System::onAppliances() const {
    return !stores.empty() &&
           std::ranges::all_of(stores, [](const Store& store) { return store.group->is(Kind::Appliance); });
}

std::vector<const Group*> System::dataGroups() const {
    std::vector<const Group*> groups;
    std::ranges::transform(stores, std::back_inserter(groups), &Store::group);
    return groups;
}

std::vector<const Group*> System::allGroups() const {
    std::vector<const Group*> groups = dataGroups();
    for (const auto* role : {&volumes, &gateways, &metadata, &metadataVolumes, &management}) {
        std::ranges::copy_if(*role, std::back_inserter(groups),
                             [&](const Group* group) { return std::ranges::find(groups, group) == groups.end(); });
    }
    return groups;
}

std::optional<Count> System::files() const {
    std::optional<Count> total;
    for (const Holding& holding : holdings) {
        if (holding.fileSize) {
            total = total.value_or(Count()) + piecesOf(holding.bytes, *holding.fileSize);
        }
    }
    return total;
}

std::optional<Bytes> System::meanFileSize() const {
    Bytes total;
    for (const Holding& holding : holdings) {
        total += holding.fileSize ? holding.bytes : Bytes();
    }
    return total > Bytes() ? std::optional(total / files()->value()) : std::nullopt;
}

std::optional<Bytes> System::metadataSpace() const {
    std::optional<Bytes> total;
    for (const Group* group : metadataVolumes) {
        total = total.value_or(Bytes()) + group->part.usable.value_or(Bytes()) * group->units;
    }
    for (const Group* group : metadata) {
        if (metadataVolumes.empty() && group->rawPerUnit()) {
            const int mirrored = std::max(group->drives->count - group->part.spares.value_or(0), 0);
            total = total.value_or(Bytes()) + *group->drives->each * mirrored * group->units / 2;
        }
    }
    return total;
}

} // namespace millrace
