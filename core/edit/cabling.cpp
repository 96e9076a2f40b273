#include "core/edit/cabling.h"

#include "core/edit/elements.h"

#include <cmath>

namespace millrace {
namespace {

constexpr int jumboFrames = 9000;
constexpr double smallestSplit = 0.25;

struct End {
    const Node* node;
    Part part;

    bool isSwitch() const { return part.kind == Kind::Switch; }
    bool speaks(Network network) const {
        return part.networks.empty() || std::ranges::find(part.networks, network) != part.networks.end();
    }
};

bool touches(const Link& link, const End& end) {
    return link.from == end.node->id || link.to == end.node->id;
}

std::optional<ByteRate> speedOf(const Design& design, const Link& link) {
    if (link.speed) {
        return link.speed;
    }
    const auto from = partOf(design, *findById(design.nodes, link.from)).portSpeed;
    const auto to = partOf(design, *findById(design.nodes, link.to)).portSpeed;
    return from && to ? std::min(from, to) : from ? from : to;
}

/// Per unit. A switch's port can be split among slower cables.
double portsInUse(const Design& design, const End& end) {
    double used = 0;
    for (const Link& link : design.links) {
        if (touches(link, end)) {
            const auto speed = speedOf(design, link);
            const double share = end.isSwitch() && speed && end.part.portSpeed
                                     ? std::clamp((*speed / *end.part.portSpeed).value(), smallestSplit, 1.0)
                                     : 1;
            used += share * link.ports.value_or(1) * findById(design.nodes, link.from)->units();
        }
    }
    return used / end.node->units();
}

int cablesPerUnit(const Design& design, const End& from, const End& to) {
    const int reach = to.isSwitch() ? to.node->units() : 1;
    if (!from.part.portCount) {
        return reach;
    }
    const double used = std::ceil(portsInUse(design, from));
    double cables = *from.part.portCount - used;
    if (from.isSwitch()) {
        // Uplinks match the downlinks, or leave half of the ports for them.
        cables = std::min(cables, std::max<double>(reach, used > 0 ? used : cables / 2));
    }
    if (to.part.portCount && from.isSwitch() == to.isSwitch()) {
        cables =
            std::min(cables, (*to.part.portCount - portsInUse(design, to)) * to.node->units() / from.node->units());
    }
    const int whole = std::max(1, static_cast<int>(cables));
    return from.isSwitch() && whole > reach ? whole - (whole % reach) : whole;
}

/// A link whose settings the new one should share: one at the far end if there is any, else at the near end.
const Link* neighbourOf(const Design& design, const End& from, const End& to) {
    for (const End* end : {&to, &from}) {
        const auto found = std::ranges::find_if(design.links, [&](const Link& link) { return touches(link, *end); });
        if (found != design.links.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::optional<Network> networkFor(const End& from, const End& to, const Link* neighbour) {
    const auto common = [&](Network network) { return from.speaks(network) && to.speaks(network); };
    if (neighbour && (!neighbour->network || common(*neighbour->network))) {
        return neighbour->network;
    }
    if (from.part.kind == Kind::Service || (from.part.networks.empty() && to.part.networks.empty())) {
        return Network::Ethernet;
    }
    for (const Network network : {Network::Roce, Network::Ethernet, Network::Infiniband, Network::FibreChannel}) {
        if (common(network)) {
            return network;
        }
    }
    // They have none in common. The link is drawn all the same, and a finding says what is wrong.
    return neighbour ? neighbour->network : std::optional(to.part.networks.front());
}

} // namespace

Link proposeLink(const Design& design, const Node& one, const Node& other) {
    End from{&one, partOf(design, one)};
    End to{&other, partOf(design, other)};
    // Cables are counted per unit of `from`, so that is the host, or else the larger group.
    if (from.isSwitch() != to.isSwitch() ? from.isSwitch() : one.units() < other.units()) {
        std::swap(from, to);
    }
    const Link* neighbour = neighbourOf(design, from, to);
    Link link{.id = freshId(design.elementIds(), from.node->id + "-links"),
              .from = from.node->id,
              .to = to.node->id,
              .ports = cablesPerUnit(design, from, to),
              .network = networkFor(from, to, neighbour)};
    if (neighbour && !from.part.portSpeed && from.part.kind != Kind::Service) {
        link.speed = speedOf(design, *neighbour);
    }
    const auto overEthernet = [](const Link& some) {
        return some.network != Network::Infiniband && some.network != Network::FibreChannel;
    };
    if (neighbour && overEthernet(*neighbour) == overEthernet(link)) {
        link.mtu = neighbour->mtu;
        link.lossless = neighbour->lossless;
    } else if (overEthernet(link)) {
        link.mtu = jumboFrames;
        // A new fabric will be set up for RoCE; of one that is owned already, nothing is known.
        if (link.network == Network::Roce && !to.node->existing.value_or(false)) {
            link.lossless = true;
        }
    }
    return link;
}

} // namespace millrace
