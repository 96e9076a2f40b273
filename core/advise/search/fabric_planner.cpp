#include "core/advise/search/fabric_planner.h"

#include "core/design/site.h"
#include "core/edit/elements.h"
#include "core/model/ports.h"

namespace millrace {
namespace {

constexpr ByteRate usualSpeed = unit::gbps * 200;
/// Uplinks carry the demand even at the low end of the model's range.
constexpr double uplinkAllowance = 2;

const NodeGroup* switchOf(const CableBundle& wire) {
    return wire.to->is(Kind::Switch) ? wire.to : wire.from->is(Kind::Switch) ? wire.from : nullptr;
}

} // namespace

Downlinks downlinksOf(std::span<const PortDemand> portDemands) {
    Downlinks all;
    for (const PortDemand& portDemand : portDemands) {
        all.cables += 1LL * portDemand.units * portDemand.ports;
        all.speed = std::max(all.speed, portDemand.cabling.speed);
    }
    return all;
}

bool FabricPlanner::canRunRoce(const CableBundle* wire) {
    return runs(wire->from->part, Network::Roce) && runs(wire->to->part, Network::Roce);
}

FabricPlanner::FabricPlanner(const Brief& brief, bool san)
    : brief_(brief), san_(san), clients_(san ? brief.clients() : brief.fabricClients()) {
    if (!san) {
        findLandings();
    }
    chooseCabling();
    bool dualHomed = true;
    for (const NodeGroup* client : clients_) {
        dualHomed = dualHomed && cablesOf(*client) > 1;
        clientCables_ += static_cast<long long>(cablesOf(*client)) * client->units;
    }
    redundancy_ = dualHomed || brief.buildsRedundant() ? 2 : 1;
    sizer_.emplace(brief.model(), brief.stock().parts, cabling_.network, brief.fabricDemand() * uplinkAllowance);
    makeRoomForClients();
    findBridges();
    keepWhatHangsOnReplacedSwitches();
}

/// A new fabric takes the place of switches that are yet to be bought, and so takes their other cables too.
void FabricPlanner::keepWhatHangsOnReplacedSwitches() {
    const auto isReplaced = [&](const NodeGroup* group) {
        return !group->node->isOwned() && std::ranges::any_of(landings_, [&](const Landing& landing) {
            return std::ranges::count(landing.groups, group) > 0;
        });
    };
    for (const CableBundle& wire : brief_.model().wires) {
        const NodeGroup* far = isReplaced(wire.to) ? wire.from : wire.to;
        if (isReplaced(wire.to) != isReplaced(wire.from) && std::ranges::count(clients_, far) == 0) {
            bridges_.push_back({far->id(), far->units, static_cast<int>(wire.cablesPerUnit(*far)), wire.cabling});
        }
    }
}

void FabricPlanner::makeRoomForClients() {
    if (landings_.size() < 2 || uncabled_.empty() || fits(landings_.back(), {})) {
        return;
    }
    Downlinks clients{0, cabling_.speed};
    for (const NodeGroup* client : uncabled_) {
        clients.cables += static_cast<long long>(cablesOf(*client)) * client->units;
    }
    const Landing& spines = landings_.front();
    clientLeaves_ = leavesUnder(spines, clients);
    clientsFit_ = clientLeaves_.has_value();
    for (const NodeGroup* group : clientsFit_ ? spines.groups : std::vector<const NodeGroup*>()) {
        const Leaves& tier = clientLeaves_->storageLeaves;
        taken_[group] += dividedUp(static_cast<long long>(tier.switches) * tier.uplinks, spines.switches);
    }
}

/// Owned storage must stay within reach when the GPU nodes move to new switches.
void FabricPlanner::findBridges() {
    const Model& model = brief_.model();
    for (const NodeGroup& old : model.groups) {
        long long ofStorage = 0;
        long long free = old.part.portCount.value_or(0) - (old.is(Kind::Switch) ? portsTaken(model, old) : 0);
        for (const CableBundle& wire : model.wires) {
            if (switchOf(wire) != &old || isEthernet(wire.cabling.network) != isEthernet(cabling_.network) ||
                wire.cabling.network == Network::FibreChannel) {
                continue;
            }
            const NodeGroup& far = wire.to == &old ? *wire.from : *wire.to;
            ofStorage +=
                platformOf(brief_.design(), far.id()).isEmpty() || far.is(Kind::Compute) ? 0 : wire.cablesPerUnit(old);
            free += std::ranges::count(clientWires_, &wire) > 0 ? wire.cablesPerUnit(old) / 2 : 0;
        }
        if (const auto ports = static_cast<int>(std::min(ofStorage, free)); ports > 0 && !san_ && old.node->isOwned()) {
            bridges_.push_back({old.id(), old.units, ports, cabling_});
        }
    }
}

std::optional<Switches> FabricPlanner::leavesUnder(const Landing& top, Downlinks hosts) const {
    const auto free = std::ranges::min(
        mapped<std::vector<long long>>(top.groups, [&](const NodeGroup* group) { return freePorts(*group); }));
    const ByteRate speed = top.groups.front()->part.portSpeed.value_or(hosts.speed.value_or(ByteRate()));
    const auto sized = [&](bool nonBlocking) {
        return sizer_->leavesFor(hosts, redundancy_, top.switches, static_cast<int>(free), speed, nonBlocking);
    };
    return sized(true).or_else([&] { return sized(false); });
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
    for (const NodeGroup* client : clients_) {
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
        const Part& client = clients_.front()->part;
        const Part& far = landings_.empty() ? client : landings_.front().groups.front()->part;
        const auto asked = brief_.cloud() ? std::nullopt : brief_.design().site->network;
        const bool roce = !brief_.cloud() && runs(client, Network::Roce) && runs(far, Network::Roce);
        cabling_ = cablingOf({.network = asked  ? asked
                                         : roce ? std::optional(Network::Roce)
                                                : std::nullopt},
                             client, far);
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
    const bool dualHomed = brief_.buildsRedundant() || (landing ? landing->switches > 1 : redundancy_ > 1);
    const int most = part.portCount.value_or(part.kind == Kind::Appliance ? 8 : 4);
    const int controllers = part.kind == Kind::Appliance ? part.controllers.value_or(usualControllers) : 1;
    const int least =
        std::max({controllers, dualHomed ? 2 : 1, landing ? static_cast<int>(landing->groups.size()) : 1});
    std::vector<int> choices;
    // A maker rates and supports an appliance with all its ports cabled. In a cloud, cables cost nothing.
    const bool all = (part.kind == Kind::Appliance && part.portCount) || (ideal && brief_.cloud());
    for (int ports = least; ports < most && !all; ports *= 2) {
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
        // Clients go on the leaves, which are the last landing.
        for (const NodeGroup* client :
             &landing == &landings_.back() && !clientLeaves_ ? uncabled_ : std::vector<const NodeGroup*>()) {
            take(client->units, cablesOf(*client), cabling_.speed);
        }
        return ports <= freePorts(*group);
    });
}

FabricPlanner::Plan FabricPlanner::planFor(std::span<const PortDemand> portDemands) const {
    for (const Landing& landing : landings_) {
        if (clientsFit_ && fits(landing, portDemands)) {
            return {&landing};
        }
    }
    Downlinks storage = downlinksOf(portDemands);
    if (!landings_.empty() && clientsFit_ && (uncabled_.empty() || landings_.size() > 1)) {
        if (const auto leaves = leavesUnder(landings_.front(), storage)) {
            return {&landings_.front(), leaves};
        }
    }
    storage = {storage.cables + downlinksOf(bridges_).cables, std::max(storage.speed, downlinksOf(bridges_).speed)};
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

} // namespace millrace
