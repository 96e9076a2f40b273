#include "core/model/model.h"

#include "core/design/defaults.h"
#include "core/design/namesakes.h"
#include "core/design/site.h"
#include "core/design/unknown_part.h"
#include "core/design/workload.h"
#include "core/model/job.h"
#include "core/model/layout.h"
#include "core/model/services.h"
#include "core/model/volumes.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

std::optional<DriveSet> drivesOf(const Design& design, const Part& unit) {
    const Part* drive = findById(design.parts, unit.drives.part);
    const int count = unit.drives.count.value_or(unit.driveBays.value_or(1));
    if (!drive || count == 0) {
        return std::nullopt;
    }
    DriveSet set{*drive, count, unit.drives.capacity ? unit.drives.capacity : drive->capacity,
                 findById(design.parts, unit.drives.enclosure)};
    if (const Part* typical = typicalDrive(design.parts, *drive)) {
        const auto fill = [&](auto Part::* member, const char* key) {
            if (!(set.drive.*member) && typical->*member) {
                set.drive.*member = typical->*member;
                set.drive.sources[key] = {Grade::Estimate, {}, {}, typical->name};
            }
        };
        fill(&Part::read, "read");
        fill(&Part::write, "write");
        fill(&Part::readIops, "read_iops");
        fill(&Part::writeIops, "write_iops");
        fill(&Part::latency, "latency");
        fill(&Part::mtbf, "mtbf");
    }
    if (set.shelf) {
        set.shelvesPerPair = shelvesFor(*set.shelf, count);
    }
    return set;
}

/// Unnamed nodes go by their part's name, which several may share.
void tellApart(const Design& design, std::vector<NodeGroup>& groups) {
    std::map<QString, QStringList> bearers;
    for (const NodeGroup& group : groups) {
        bearers[group.name()] << group.id();
    }
    for (NodeGroup& group : groups) {
        if (const QStringList& ids = bearers[group.name()]; group.node->name.isEmpty() && ids.size() > 1) {
            group.part.shortName = nameAmongNamesakes(design, group.name(), group.id(), ids);
        }
    }
}

Transport transportOf(const StorageSystem& system, const std::vector<CableBundle>& wires) {
    const std::vector<const NodeGroup*> front = system.gateways.empty() ? system.dataGroups() : system.gateways;
    const std::vector<Transport>& offered = system.rules->traits().transports;
    const auto carried = [&](Transport transport) {
        return std::ranges::all_of(wires, [&](const CableBundle& wire) {
            const bool relevant =
                std::ranges::any_of(front, [&](const NodeGroup* group) { return wire.touches(*group); });
            return !relevant || carries(wire.cabling.network, transport);
        });
    };
    const auto found = std::ranges::find_if(offered, carried);
    return system.platform->transport.value_or(found == offered.end() ? offered.front() : *found);
}

bool mustOutlastARack(const Design& design, const Platform& platform) {
    return std::ranges::any_of(design.workloads,
                               [&](const Workload& job) {
                                   return job.has(Need::NoRackFailure) &&
                                          (job.platform == platform.id || job.checkpoint.platform == platform.id);
                               }) ||
           std::ranges::any_of(design.platforms, [&](const Platform& front) {
               return front.backing == platform.id && mustOutlastARack(design, front);
           });
}

/// Pools of one file system have its metadata and management nodes in common, wherever those are drawn.
void stackTiers(std::vector<StorageSystem>& systems) {
    for (StorageSystem& system : systems) {
        system.backing = findBy(systems, &StorageSystem::id, system.platform->backing);
        if (system.backing) {
            system.backing->fronts.push_back(&system);
        }
    }
    for (StorageSystem& system : systems) {
        for (const StorageSystem& pool : systems) {
            if (&pool.fileSystem() == &system.fileSystem()) {
                system.metadata = system.metadata.empty() ? pool.metadata : system.metadata;
                system.management = system.management.empty() ? pool.management : system.management;
            }
        }
    }
}

/// It needs the headroom that the workloads want, or a full file system would pass for lack of new data.
void addWhatIsHeld(StorageSystem& system) {
    if (system.platform->used > Bytes()) {
        const auto most = std::ranges::max_element(system.holdings, {}, &StoredData::headroom);
        const Share headroom = most == system.holdings.end() ? usualHeadroom : most->headroom;
        system.holdings.push_back({.bytes = *system.platform->used, .headroom = headroom, .dense = true});
    }
}

} // namespace

long long CableBundle::cablesPerUnit(const NodeGroup& group) const {
    return (from == &group ? ports : 0) + (to == &group ? (cables() + to->units - 1) / to->units : 0);
}

QString CableBundle::name() const {
    return from->is(Kind::Switch) == to->is(Kind::Switch)
               ? phrase("%1 to %2 links", from->name(), to->name())
               : phrase("%1 links", (from->is(Kind::Switch) ? to : from)->name());
}

Model::Model(const Design& source, const LossFactors& factors) : design(source), losses(factors) {
    std::map<QString, NodeGroup*> groupOf;
    groups.reserve(design.nodes.size());
    for (const Node& node : design.nodes) {
        NodeGroup& group =
            groups.emplace_back(&node, static_cast<int>(groups.size()), partOf(design, node), node.units());
        group.drives = drivesOf(design, group.part);
        groupOf[node.id] = &group;
    }
    tellApart(design, groups);
    const auto groupsOf = [&](const QStringList& ids) {
        std::vector<const NodeGroup*> found;
        std::ranges::transform(ids, std::back_inserter(found), [&](const QString& id) { return groupOf.at(id); });
        return found;
    };

    for (const Link& link : design.links) {
        const NodeGroup* from = groupOf.at(link.from);
        const NodeGroup* to = groupOf.at(link.to);
        CableBundle& wire = wires.emplace_back(&link, static_cast<int>(wires.size()), from, to, link.ports.value_or(1),
                                               cablingOf(link, from->part, to->part));
        for (const NodeGroup* end : {from, to}) {
            if (end->part.portSpeed) {
                wire.cabling.speed = std::min(wire.cabling.speed, end->part.portSpeed);
            }
        }
    }

    for (const Platform& platform : design.platforms) {
        const Profile* profile = findById(design.profiles, platform.type);
        StorageSystem& system = systems.emplace_back(&platform, &rulesFor(platform.type),
                                                     static_cast<int>(systems.size()), profile ? *profile : Profile{});
        for (const NodeGroup* group : groupsOf(platform.data)) {
            system.stores.push_back({group});
        }
        system.metadata = groupsOf(platform.metadata);
        system.gateways = groupsOf(platform.gateways);
        system.management = groupsOf(platform.management);
        for (const QString& id : platform.data + platform.metadata) {
            NodeGroup& group = *groupOf.at(id);
            const bool sharesDrives =
                group.drives ? group.drives->shelf != nullptr : isUnknownPart(group.part) && group.controllers() == 1;
            group.paired = sharesDrives && group.units > 1 && platform.failover != false;
        }
        attachVolumes(system, groups);
        system.transport = transportOf(system, wires);
        system.outlastsRackOf = mustOutlastARack(design, platform) ? &design.site->rack : nullptr;
        resolveProtection(system);
    }

    stackTiers(systems);
    for (const Workload& workload : design.workloads) {
        jobs.push_back(resolveJob(design, workload, groupsOf(workload.clients), systems, losses));
        jobs.back().index = static_cast<int>(jobs.size()) - 1;
    }
    for (StorageSystem& system : systems) {
        addWhatIsHeld(system);
        sizeServices(design, system, groups);
        sizeVolumes(system, groups);
        resolveShares(system);
    }
}

Seconds Model::term() const {
    return design.site->term.value_or(usualTerm);
}

Seconds Model::lifeWanted(const StorageSystem& system) const {
    constexpr Share mostUsed{0.99}; // An earlier phase has then failed already.
    if (!wear) {
        return term();
    }
    const auto used = wear->used.find(system.id());
    return wear->length / (unit::whole - (used == wear->used.end() ? Share() : std::min(used->second, mostUsed)));
}

Seconds Model::sizedFor() const {
    return design.site->sizedFor.value_or(term());
}

} // namespace millrace
