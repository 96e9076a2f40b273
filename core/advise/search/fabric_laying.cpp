// Draws the switches and cables that `FabricPlanner` has planned.

#include "core/advise/search/fabric_planner.h"
#include "core/base/phrase.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"

#include <cmath>

namespace millrace {
namespace {

/// A sentence, or none for leaves that do not block.
QStringList oversubscription(const Leaves& tier, ByteRate uplinkSpeed, Downlinks hosts, const QString& whose) {
    const double ratio = (hosts.speed.value_or(ByteRate()) * static_cast<double>(hosts.cables) /
                          (uplinkSpeed * tier.switches * tier.uplinks))
                             .value();
    return ratio > 1.05 ? QStringList{phrase("The new leaves of %1 are oversubscribed %2 to 1, which the figures allow "
                                             "for. A maker's reference design may ask for more uplinks.",
                                             whose, std::round(ratio * 10) / 10)}
                        : QStringList();
}

QString addSwitches(Design& design, const char* stem, const QString& role, const Part& model, int count) {
    QString id = freshId(design.elementIds(), stem);
    design.nodes.push_back({.id = id,
                            .name = role.isEmpty() ? role : phrase("%1 %2", model.briefName(), role),
                            .part = model.id,
                            .count = count});
    return id;
}

} // namespace

void FabricPlanner::link(Design& design, const QString& from, const QString& to, int ports,
                         const Cabling& cabling) const {
    const bool ethernet = isEthernet(cabling.network);
    const bool lossless =
        upgrades_ || clientWires_.empty() ||
        std::ranges::any_of(clientWires_, [](const CableBundle* wire) { return wire->link->lossless == true; });
    design.links.push_back(
        {.id = freshId(design.elementIds(), from + "-links"),
         .from = from,
         .to = to,
         .ports = ports,
         .speed = cabling.speed,
         .network = cabling.network,
         .mtu = ethernet ? std::optional(cabling.mtu) : std::nullopt,
         .lossless = cabling.network == Network::Roce && lossless ? std::optional(true) : std::nullopt});
}

void FabricPlanner::land(Design& design, const Landing& landing, const PortDemand& portDemand) const {
    for (const NodeGroup* group : landing.groups) {
        Cabling cabling = portDemand.cabling;
        // Clients on InfiniBand and clients on Ethernet each need cables of their own kind.
        for (const CableBundle& wire : brief_.model().wires) {
            if (wire.touches(*group) && isEthernet(wire.cabling.network) != isEthernet(cabling_.network) &&
                wire.cabling.network != Network::FibreChannel) {
                cabling = {std::min(cabling.speed, std::max(group->part.portSpeed, wire.cabling.speed)),
                           wire.cabling.network, wire.cabling.mtu};
            }
        }
        link(design, portDemand.node, group->id(), dividedUp(portDemand.ports, std::ssize(landing.groups)), cabling);
    }
}

void FabricPlanner::upgradeToRoce(Design& design, QStringList& premises) const {
    for (const CableBundle& wire : brief_.model().wires) {
        Link* link = findById(design.links, wire.link->id);
        if (link && wire.cabling.network == Network::Ethernet && canRunRoce(&wire)) {
            link->network = Network::Roce;
            link->lossless = true;
        }
    }
    premises << phrase("The Ethernet fabric is set up for RoCE, with PFC and ECN, since GPUDirect needs RDMA.");
}

/// Returns the switches that take the storage.
QString FabricPlanner::layFabric(Design& design, const Switches& switches, QStringList& premises) const {
    auto replaced = mapped<QStringList>(clientWires_, [](const CableBundle* wire) { return wire->link->id; });
    for (const Landing& landing : landings_) {
        for (const NodeGroup* group : landing.groups) {
            if (!group->node->isOwned()) {
                replaced << group->id();
            } else if (&landing == &landings_.back()) {
                premises << phrase("The GPU nodes move from %1 to new switches, since too few ports are free. Freeing "
                                   "some, as by fewer uplinks, may cost less.",
                                   group->title());
            }
        }
    }
    removeElements(design, replaced);
    const Part& model = *switches.model;
    const bool tiers = switches.spines > 0;
    QString leaves = addSwitches(design, san_ ? "san" : "leaves", tiers ? phrase("leaf") : QString(), model,
                                 switches.clientLeaves.switches);
    for (const NodeGroup* client : clients_) {
        link(design, client->id(), leaves, cablesOf(*client), cabling_);
    }
    if (!tiers) {
        return leaves;
    }
    const Cabling uplinks{switches.uplinkSpeed, cabling_.network, cabling_.mtu};
    const QString spines = addSwitches(design, "spines", phrase("spine"), model, switches.spines);
    link(design, leaves, spines, switches.clientLeaves.uplinks, uplinks);
    premises << oversubscription(switches.clientLeaves, switches.uplinkSpeed, {clientCables_, cabling_.speed},
                                 phrase("the GPU nodes"));
    if (switches.storageLeaves.switches > 0) {
        leaves = addSwitches(design, "storage-leaves", phrase("storage leaf"), model, switches.storageLeaves.switches);
        link(design, leaves, spines, switches.storageLeaves.uplinks, uplinks);
    }
    return leaves;
}

void FabricPlanner::addAdapters(Design& design, QStringList& premises) const {
    const Part* adapter = fittingFor(brief_.stock().parts, Kind::Nic, cabling_);
    for (const NodeGroup* client : clients_) {
        if (client->part.portCount) {
            findById(design.nodes, client->id())->overrides.portCount = *client->part.portCount + usualPorts;
        }
    }
    if (adapter) {
        design.nodes.push_back({.id = freshId(design.elementIds(), "adapters"),
                                .part = adapter->id,
                                .count = brief_.clientUnits() * dividedUp(usualPorts, adapter->portCount.value_or(1))});
    }
    premises << phrase("Each GPU node has a free slot for a Fibre Channel adapter.");
}

QString FabricPlanner::addLeaves(Design& design, const Landing& above, const Switches& leaves, const char* stem,
                                 const QString& role) const {
    const Leaves& tier = leaves.storageLeaves;
    QString id = addSwitches(design, stem, role, *leaves.model, tier.switches);
    for (const NodeGroup* group : above.groups) {
        link(design, id, group->id(), tier.uplinks / above.switches * group->units,
             {leaves.uplinkSpeed, cabling_.network, cabling_.mtu});
    }
    return id;
}

void FabricPlanner::landClients(Design& design, QStringList& premises) const {
    const QString leaves =
        clientLeaves_ ? addLeaves(design, landings_.front(), *clientLeaves_, "leaves", phrase("leaf")) : QString();
    Downlinks cabled{0, cabling_.speed};
    for (const NodeGroup* client : uncabled_) {
        cabled.cables += static_cast<long long>(cablesOf(*client)) * client->units;
        if (clientLeaves_) {
            link(design, client->id(), leaves, cablesOf(*client), cabling_);
        } else {
            land(design, landings_.back(), {client->id(), client->units, cablesOf(*client), cabling_});
        }
    }
    if (clientLeaves_) {
        premises << oversubscription(clientLeaves_->storageLeaves, clientLeaves_->uplinkSpeed, cabled,
                                     phrase("the GPU nodes"));
    }
}

QStringList FabricPlanner::lay(Design& design, std::span<const PortDemand> portDemands) const {
    QStringList premises;
    if (upgrades_) {
        upgradeToRoce(design, premises);
    }
    if (san_) {
        addAdapters(design, premises);
    }
    const Plan plan = planFor(portDemands);
    QString target;
    if (plan.landing) {
        landClients(design, premises);
    }
    if (plan.added && plan.landing) {
        target = addLeaves(design, *plan.landing, *plan.added, "storage-leaves", phrase("storage leaf"));
        premises << oversubscription(plan.added->storageLeaves, plan.added->uplinkSpeed, downlinksOf(portDemands),
                                     phrase("the storage"));
    } else if (plan.added) {
        target = layFabric(design, *plan.added, premises);
        for (const PortDemand& bridge : bridges_) {
            link(design, bridge.node, target, bridge.ports, bridge.cabling);
        }
    }
    for (const PortDemand& portDemand : portDemands) {
        if (!target.isEmpty()) {
            link(design, portDemand.node, target, portDemand.ports, portDemand.cabling);
        } else if (plan.landing) {
            land(design, *plan.landing, portDemand);
        }
    }
    return premises;
}

} // namespace millrace
