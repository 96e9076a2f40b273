#include "core/advise/search/fabric_planner.h"

#include "core/base/phrase.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"
#include "core/model/ports.h"

namespace millrace {
namespace {

constexpr int usualPorts = 2;
constexpr ByteRate usualSpeed = unit::gbps * 200;
/// Uplinks carry the demand even at the low end of the model's range.
constexpr double uplinkAllowance = 2;

bool canRunRoce(const CableBundle* wire) {
    return runs(wire->from->part, Network::Roce) && runs(wire->to->part, Network::Roce);
}

const NodeGroup* switchOf(const CableBundle& wire) {
    return wire.to->is(Kind::Switch) ? wire.to : wire.from->is(Kind::Switch) ? wire.from : nullptr;
}

Downlinks downlinksOf(std::span<const PortDemand> portDemands) {
    Downlinks all;
    for (const PortDemand& portDemand : portDemands) {
        all.cables += 1LL * portDemand.units * portDemand.ports;
        all.speed = std::max(all.speed, portDemand.cabling.speed);
    }
    return all;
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

FabricPlanner::FabricPlanner(const Brief& brief, bool san) : brief_(brief), san_(san) {
    if (!san) {
        findLandings();
    }
    chooseCabling();
    bool dualHomed = true;
    for (const NodeGroup* client : brief.clients()) {
        dualHomed = dualHomed && cablesOf(*client) > 1;
        clientCables_ += static_cast<long long>(cablesOf(*client)) * client->units;
    }
    redundancy_ = dualHomed || brief.needs(Need::NoSingleFailure) ? 2 : 1;
    sizer_.emplace(brief.model(), brief.stock().parts, cabling_.network, brief.demand() * uplinkAllowance);
}

void FabricPlanner::findLandings() {
    const auto add = [&](Landing& landing, const NodeGroup* group) {
        if (std::ranges::count(landing.groups, group) == 0) {
            landing.groups.push_back(group);
            landing.switches += group->units;
            taken_[group] = portsTaken(brief_.model(), *group);
        }
    };
    Landing leaves;
    for (const NodeGroup* client : brief_.clients()) {
        const size_t before = clientWires_.size();
        for (const CableBundle& wire : brief_.model().wires) {
            if (wire.touches(*client) && switchOf(wire) && wire.cabling.network != Network::FibreChannel) {
                clientWires_.push_back(&wire);
                add(leaves, switchOf(wire));
            }
        }
        if (clientWires_.size() == before) {
            uncabled_.push_back(client);
        }
    }
    Landing spines;
    for (const CableBundle& wire : brief_.model().wires) {
        const bool fromLeaf = std::ranges::count(leaves.groups, wire.from) > 0;
        const bool toLeaf = std::ranges::count(leaves.groups, wire.to) > 0;
        // Uplinks are drawn from the leaves; switches that are cabled to them instead are leaves of their own.
        if (wire.to->is(Kind::Switch) && fromLeaf && !toLeaf) {
            add(spines, wire.to);
        }
    }
    // Where no client is cabled yet, any switch that is there will do.
    const NodeGroup* any = firstWhere(brief_.model().groups, [](const NodeGroup& one) { return one.is(Kind::Switch); });
    if (leaves.groups.empty() && any) {
        add(leaves, any);
    }
    for (const Landing& landing : {spines, leaves}) {
        if (!landing.groups.empty()) {
            landings_.push_back(landing);
        }
    }
}

void FabricPlanner::chooseCabling() {
    if (san_) {
        cabling_.network = Network::FibreChannel;
        for (const Part& part : brief_.stock().parts) {
            if (part.kind == Kind::Nic && part.portSpeed && !part.networks.empty() && runs(part, cabling_.network)) {
                cabling_.speed = std::min(cabling_.speed.value_or(*part.portSpeed), *part.portSpeed);
            }
        }
    } else if (!clientWires_.empty()) {
        cabling_ = clientWires_.front()->cabling;
        upgrades_ = brief_.needs(Need::Gpudirect) && cabling_.network == Network::Ethernet && !brief_.cloud() &&
                    std::ranges::all_of(clientWires_, canRunRoce);
        cabling_.network = upgrades_ ? Network::Roce : cabling_.network;
    } else {
        const Part& client = brief_.clients().front()->part;
        const Part& far = landings_.empty() ? client : landings_.front().groups.front()->part;
        const bool roce = !brief_.cloud() && runs(client, Network::Roce) && runs(far, Network::Roce);
        cabling_ = cablingOf({.network = roce ? std::optional(Network::Roce) : std::nullopt}, client, far);
    }
    cabling_.speed = cabling_.speed.value_or(usualSpeed);
}

int FabricPlanner::cablesOf(const NodeGroup& client) const {
    long long cables = 0;
    for (const CableBundle* wire : clientWires_) {
        cables += wire->touches(client) ? wire->cablesPerUnit(client) : 0;
    }
    return cables > 0 ? static_cast<int>(cables) : san_ ? usualPorts : client.part.portCount.value_or(usualPorts);
}

Cabling FabricPlanner::cablingFor(const Part& part) const {
    Cabling cabling = cabling_;
    if (!runs(part, cabling.network) && isEthernet(cabling.network)) {
        cabling.network = Network::Ethernet;
    }
    if (part.portSpeed) {
        const auto fastest = landings_.empty() ? std::nullopt : landings_.front().groups.front()->part.portSpeed;
        const Part far{.portSpeed = fastest.value_or(std::max(*cabling_.speed, *part.portSpeed))};
        cabling.speed = cablingOf({.network = cabling.network}, part, far).speed;
    }
    return cabling;
}

std::vector<int> FabricPlanner::portChoices(const Part& part) const {
    if (part.kind == Kind::Service) {
        // It has no cables of its own, so its link must carry all that the clients' do.
        constexpr long long mostCables = 10'000;
        return {brief_.cloud() ? static_cast<int>(std::min(clientCables_, mostCables)) : usualPorts};
    }
    const Landing* landing = landings_.empty() ? nullptr : &landings_.front();
    const bool ideal = landing && landing->groups.front()->part.replicated == true;
    const bool dualHomed = brief_.needs(Need::NoSingleFailure) || (landing ? landing->switches > 1 : redundancy_ > 1);
    const int most = part.portCount.value_or(part.kind == Kind::Appliance ? 8 : 4);
    const int controllers = part.kind == Kind::Appliance ? part.controllers.value_or(usualControllers) : 1;
    const int least =
        std::max({controllers, dualHomed ? 2 : 1, landing ? static_cast<int>(landing->groups.size()) : 1});
    std::vector<int> choices;
    // Where cables cost nothing, there is no reason to leave a port empty.
    for (int ports = least; ports < most && !(ideal && brief_.cloud()); ports *= 2) {
        choices.push_back(ports);
    }
    choices.push_back(most);
    return choices;
}

long long FabricPlanner::freePorts(const NodeGroup& group) const {
    constexpr long long plenty = 1'000'000'000;
    return group.part.portCount ? *group.part.portCount - taken_.at(&group) : plenty;
}

bool FabricPlanner::fits(const Landing& landing, std::span<const PortDemand> portDemands) const {
    return std::ranges::all_of(landing.groups, [&](const NodeGroup* group) {
        long long ports = 0;
        const auto take = [&](int units, int each, std::optional<ByteRate> speed) {
            const long long cables = static_cast<long long>(units) * dividedUp(each, std::ssize(landing.groups));
            ports += PortTally(group->part).add(dividedUp(cables, group->units), speed).ports();
        };
        for (const PortDemand& portDemand : portDemands) {
            take(portDemand.units, portDemand.ports, portDemand.cabling.speed);
        }
        for (const NodeGroup* client : uncabled_) {
            take(client->units, cablesOf(*client), cabling_.speed);
        }
        return ports <= freePorts(*group);
    });
}

FabricPlanner::Plan FabricPlanner::planFor(std::span<const PortDemand> portDemands) const {
    for (const Landing& landing : landings_) {
        if (fits(landing, portDemands)) {
            return {&landing};
        }
    }
    const Downlinks storage = downlinksOf(portDemands);
    if (!landings_.empty() && uncabled_.empty()) {
        const Landing& top = landings_.front();
        long long free = freePorts(*top.groups.front());
        for (const NodeGroup* group : top.groups) {
            free = std::min(free, freePorts(*group));
        }
        if (const auto leaves =
                sizer_->leavesFor(storage, redundancy_, top.switches, static_cast<int>(free),
                                  top.groups.front()->part.portSpeed.value_or(storage.speed.value_or(ByteRate())))) {
            return {&top, leaves};
        }
    }
    const Downlinks clients{clientCables_, cabling_.speed};
    if (const auto fabric = brief_.cloud() ? std::nullopt : sizer_->fabricFor(clients, storage, redundancy_)) {
        return {nullptr, fabric};
    }
    // Nothing fits. The cables are drawn all the same, and the solver says what is wrong.
    return {landings_.empty() ? nullptr : &landings_.front()};
}

bool FabricPlanner::canJoin(std::span<const PortDemand> portDemands) const {
    const Plan plan = planFor(portDemands);
    return plan.added || (plan.landing && fits(*plan.landing, portDemands));
}

CostEstimate FabricPlanner::estimateFor(std::span<const PortDemand> portDemands) const {
    const Plan plan = planFor(portDemands);
    CostEstimate estimate = plan.added ? plan.added->estimate : CostEstimate{};
    if (plan.added && !plan.landing) {
        const Part* cable = fittingFor(brief_.stock().parts, Kind::Cable, cabling_);
        for (const CableBundle* wire : clientWires_) {
            estimate += estimateOf(brief_.model(), cable) * static_cast<int>(wire->ownedCables());
        }
    }
    return estimate;
}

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
    for (const NodeGroup* client : brief_.clients()) {
        link(design, client->id(), leaves, cablesOf(*client), cabling_);
    }
    if (!tiers) {
        return leaves;
    }
    const Cabling uplinks{switches.uplinkSpeed, cabling_.network, cabling_.mtu};
    const QString spines = addSwitches(design, "spines", phrase("spine"), model, switches.spines);
    link(design, leaves, spines, switches.clientLeaves.uplinks, uplinks);
    if (switches.storageLeaves.switches > 0) {
        leaves = addSwitches(design, "storage-leaves", phrase("storage leaf"), model, switches.storageLeaves.switches);
        link(design, leaves, spines, switches.storageLeaves.uplinks, uplinks);
    }
    return leaves;
}

void FabricPlanner::addAdapters(Design& design, QStringList& premises) const {
    const Part* adapter = fittingFor(brief_.stock().parts, Kind::Nic, cabling_);
    for (const NodeGroup* client : brief_.clients()) {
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
    if (plan.added && plan.landing) {
        const Leaves& tier = plan.added->storageLeaves;
        target = addSwitches(design, "storage-leaves", phrase("storage leaf"), *plan.added->model, tier.switches);
        for (const NodeGroup* group : plan.landing->groups) {
            link(design, target, group->id(), tier.uplinks / plan.landing->switches * group->units,
                 {plan.added->uplinkSpeed, cabling_.network, cabling_.mtu});
        }
    } else if (plan.added) {
        target = layFabric(design, *plan.added, premises);
    } else if (plan.landing) {
        for (const NodeGroup* client : uncabled_) {
            land(design, landings_.back(), {client->id(), client->units, cablesOf(*client), cabling_});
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
