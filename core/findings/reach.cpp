#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/flow/tier_streams.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

void addUnreachable(Findings& found, const QStringList& elements, const QString& title, const QString& message,
                    const QString& remedy) {
    found.add("unreachable", Severity::High, elements, title, message, remedy,
              phrase("Reach every server from every client over the storage network."));
}

void checkPlatform(const Analysis& analysis, const StorageSystem& system, Findings& found) {
    const Placement& placement = analysis.placements[system.index];
    const auto& groups = analysis.model.groups;
    if (placement.available || system.stores.empty() ||
        std::ranges::none_of(groups, [](const NodeGroup& group) { return group.is(Kind::Compute); })) {
        return;
    }
    if (system.rules->traits().local) {
        addUnreachable(
            found, {system.id()}, phrase("Local drives without a GPU node"),
            phrase("Only a compute node can use its own drives, and %1 has none among its data nodes.", system.name()),
            phrase("Make the GPU nodes its data nodes, or export the drives by NFS."));
        return;
    }
    for (const NodeGroup* group : placement.cutOff) {
        const bool behind = !system.gateways.empty() && std::ranges::count(system.gateways, group) == 0;
        addUnreachable(found, {group->id()}, phrase("%1 is not connected", group->name()),
                       phrase(std::ranges::count(system.volumes, group) > 0
                                  ? "The servers of %1 have no path to all of %2."
                              : behind ? "No gateway of %1 has a path to all of %2."
                                       : "No compute node has a path to all of %2, so %1 cannot be used.",
                              system.name(), group->title()),
                       phrase("Cable it to the switches that the clients use."));
    }
    if (placement.cutOff.empty()) {
        addUnreachable(
            found, {system.id()}, phrase("The fabric is in pieces"),
            phrase("No client reaches all the servers of %1, or they do not reach each other.", system.name()),
            phrase("Join the switches, or cable every node to each of them."));
    }
}

void checkClients(const Analysis& analysis, const Fabric& fabric, const Job& job, const StorageSystem& system,
                  Findings& found) {
    const Placement& placement = analysis.placements[system.index];
    for (const NodeGroup* client : placement.available ? job.clients : std::vector<const NodeGroup*>()) {
        int stranded = 0;
        for (const int vertex : fabric.verticesOf(*client)) {
            stranded += std::ranges::count(placement.clients, vertex) == 0 ? fabric.vertices()[vertex].members : 0;
        }
        if (stranded > 0) {
            addUnreachable(found, {client->id(), system.id()},
                           phrase("%1 cannot reach %2", client->name(), system.name()),
                           phrase("%1 of the %2 units of %3 have no path to all of %4.", stranded, client->units,
                                  client->name(), system.name()),
                           phrase("Cable them to the switches that the storage uses, or join the switches."));
        }
    }
}

} // namespace

void findUnreachable(const Analysis& analysis, const Fabric& fabric, Findings& found) {
    for (const StorageSystem& system : systemsThatMatter(analysis)) {
        checkPlatform(analysis, system, found);
        if (system.backing &&
            !reachesBacking(fabric, analysis.placements[system.index], analysis.placements[system.backing->index])) {
            addUnreachable(
                found, {system.id(), system.backing->id()}, phrase("The tiers are not connected"),
                phrase("The servers of %1 have no path to all of %2.", system.name(), system.backing->name()),
                phrase("Cable both to the same switches, or join the switches."));
        }
    }
    for (const Job& job : analysis.model.jobs) {
        if (job.clients.empty() && job.workload->work() != Work::Archive) {
            addUnreachable(found, {job.id()}, phrase("%1 runs nowhere", job.name()),
                           phrase("%1 has no clients.", job.name()), phrase("Tie it to the GPU nodes that run it."));
        }
        if (job.system) {
            checkClients(analysis, fabric, job, *job.system, found);
        }
        if (job.checkpointSystem != job.system) {
            checkClients(analysis, fabric, job, *job.checkpointSystem, found);
        }
    }
}

} // namespace millrace
