#include "core/model/volumes.h"

#include "core/model/capacity.h"
#include "core/model/layout.h"
#include "core/model/services.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {
namespace {

/// Takes the volumes out of a role.
std::vector<const NodeGroup*> takeVolumes(std::vector<const NodeGroup*>& role) {
    const auto volumes =
        std::ranges::stable_partition(role, [](const NodeGroup* group) { return !group->part.isCloudVolume(); });
    std::vector<const NodeGroup*> taken(volumes.begin(), volumes.end());
    role.erase(volumes.begin(), volumes.end());
    return taken;
}

/// Deals the volumes out to the servers, those that have no size yet at `unsized`.
void dealVolumes(const StorageSystem& system, std::vector<NodeGroup>& groups, std::optional<Bytes> unsized) {
    const int servers = system.dataUnits();
    int volumes = 0;
    std::optional<Bytes> space = Bytes();
    for (const NodeGroup* group : system.volumes) {
        const int used = volumesInUse(system, *group);
        const auto each = group->part.usable ? group->part.usable : unsized;
        volumes += used;
        space = space && each ? std::optional(*space + *each * used) : std::nullopt;
    }
    const int count = std::max((volumes + servers - 1) / servers, 1);
    for (const DataGroup& store : system.stores) {
        groups[store.group->index].drives = DriveSet{system.volumes.front()->part, count,
                                                     space ? std::optional(*space / servers / count) : std::nullopt};
    }
}

} // namespace

int volumesInUse(const StorageSystem& system, const NodeGroup& volumes) {
    const bool inStep = system.across == Across::Servers && system.protection().redundancy > 0;
    return volumes.units - (inStep ? volumes.units % system.dataUnits() : 0);
}

void attachVolumes(StorageSystem& system, std::vector<NodeGroup>& groups) {
    if (system.rules->traits().managed || system.rules->traits().local) {
        return;
    }
    const auto pair = [&](const NodeGroup* group) {
        groups[group->index].paired = group->units > 1 && system.platform->failover == true;
    };
    system.metadataVolumes = takeVolumes(system.metadata);
    std::erase_if(system.metadataVolumes,
                  [&](const NodeGroup* group) { return system.platform->data.contains(group->id()); });
    if (!system.metadataVolumes.empty()) {
        std::ranges::for_each(system.metadata, pair);
    }
    std::vector<const NodeGroup*> servers = system.dataGroups();
    const std::vector<const NodeGroup*> volumes = takeVolumes(servers);
    const bool byGateways = servers.empty();
    servers = byGateways ? system.gateways : servers;
    const bool canAttach = std::ranges::all_of(servers, [&](const NodeGroup* group) {
        return (group->is(Kind::Server) || group->is(Kind::Compute)) && (byGateways || !group->drives);
    });
    if (volumes.empty() || servers.empty() || !canAttach) {
        return;
    }
    if (byGateways) {
        system.gateways.clear();
    }
    system.volumes = volumes;
    system.stores.clear();
    for (const NodeGroup* server : servers) {
        system.stores.push_back({server});
        groups[server->index].ownDrives = server->asBought().drives;
        pair(server);
    }
    // The protection needs the servers to have drives, and then decides how many volumes they can use.
    dealVolumes(system, groups, std::nullopt);
    resolveProtection(system);
    dealVolumes(system, groups, std::nullopt);
}

void sizeVolumes(const StorageSystem& system, std::vector<NodeGroup>& groups) {
    const auto size = [&](const std::vector<const NodeGroup*>& volumes, Bytes wanted) {
        for (const NodeGroup* group : volumes) {
            sizeService(groups[group->index], group->part.usable.value_or(wanted), Bytes());
        }
    };
    size(system.metadataVolumes, Bytes());
    if (system.volumes.empty()) {
        return;
    }
    const auto safeAt = [&](Bytes each) {
        dealVolumes(system, groups, each);
        return spaceOf(system).value_or(PlatformSpace{}).safe;
    };
    // The space is linear in the volumes' size, so two trials give the size that is needed.
    const Bytes first = safeAt(unit::tB);
    const Bytes gain = safeAt(unit::tB * 2) - first;
    const Bytes wanted = gain > Bytes() ? unit::tB + unit::tB * ((requiredBytes(system) - first) / gain) : Bytes();
    size(system.volumes, wanted > unit::mB ? unit::gB * std::ceil((wanted / unit::gB).value() + 1e-9) : Bytes());
    dealVolumes(system, groups, std::nullopt);
}

} // namespace millrace
