#include "core/edit/cabling.h"

#include "core/design/fittings.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

struct End {
    const Node* node;
    Part part;

    bool isSwitch() const { return part.kind == Kind::Switch; }
};

Cabling resolved(const Design& design, const Link& link) {
    return cablingOf(link, partOf(design, *findById(design.nodes, link.from)),
                     partOf(design, *findById(design.nodes, link.to)));
}

int cablesPerUnit(const Design& design, const End& from, const End& to) {
    const int reach = to.isSwitch() ? to.node->units() : 1;
    if (!from.part.portCount) {
        // Each unit reaches every switch of a small group; a large group is reached by the units together.
        constexpr int mostForOneHost = 4;
        const int units = from.node->units();
        return from.isSwitch() ? reach : std::max(std::min(reach, mostForOneHost), (reach + units - 1) / units);
    }
    const auto used = static_cast<double>(portsInUse(design, *from.node));
    double cables = *from.part.portCount - used;
    if (from.isSwitch()) {
        // Uplinks match the downlinks, or leave half of the ports for them.
        cables = std::min(cables, std::max<double>(reach, used > 0 ? used : cables / 2));
    }
    if (to.part.portCount && from.isSwitch() == to.isSwitch()) {
        cables = std::min(cables, static_cast<double>(*to.part.portCount - portsInUse(design, *to.node)) *
                                      to.node->units() / from.node->units());
    }
    const int whole = std::max(1, static_cast<int>(cables));
    return from.isSwitch() && whole > reach ? whole - (whole % reach) : whole;
}

/// A link whose settings the new one should share: one at the far end if there is any, else at the near end.
const Link* neighbourOf(const Design& design, const End& from, const End& to) {
    const auto firstAt = [&](const QString& id) {
        return firstWhere(design.links, [&](const Link& link) { return link.from == id || link.to == id; });
    };
    const Link* atFarEnd = firstAt(to.node->id);
    return atFarEnd ? atFarEnd : firstAt(from.node->id);
}

Network networkFor(const End& from, const End& to, const std::optional<Cabling>& beside) {
    const auto common = [&](Network network) { return runs(from.part, network) && runs(to.part, network); };
    if (beside && common(beside->network)) {
        return beside->network;
    }
    // Nothing suggests RDMA where neither part names a network, or in a cloud.
    const bool plain =
        from.part.cloud || from.part.kind == Kind::Service || (from.part.networks.empty() && to.part.networks.empty());
    for (const Network network :
         {plain ? Network::Ethernet : Network::Roce, Network::Ethernet, Network::Infiniband, Network::FibreChannel}) {
        if (common(network)) {
            return network;
        }
    }
    // They have none in common. The link is drawn all the same, and a finding says what is wrong.
    return beside ? beside->network : cablingOf({}, to.part, to.part).network;
}

/// For a server that is bought with its adapters: the slowest usual speed at which its cables carry what its drives
/// read, and no more than one PCIe 5 slot can fill.
std::optional<ByteRate> speedFor(const Design& design, const End& server, const Link& link) {
    if (server.part.kind != Kind::Server || server.part.portSpeed || link.network == Network::FibreChannel) {
        return std::nullopt;
    }
    const Part* drive = findById(design.parts, server.part.drives.part);
    const Part* rated = drive && !drive->read ? typicalDrive(design.parts, *drive) : drive;
    const ByteRate fastest = unit::gbps * 400;
    if (rated && rated->read && server.part.drives.count) {
        for (const ByteRate speed : {unit::gbps * 100, unit::gbps * 200}) {
            if (speed * link.ports.value_or(1) >= *rated->read * *server.part.drives.count) {
                return speed;
            }
        }
    }
    return fastest;
}

} // namespace

long long cablesIn(const Design& design, const Link& link) {
    return 1LL * link.ports.value_or(1) * findById(design.nodes, link.from)->units();
}

long long portsInUse(const Design& design, const Node& node) {
    const Part part = partOf(design, node);
    PortTally tally(part);
    for (const Link& link : design.links) {
        if (link.from == node.id || link.to == node.id) {
            tally.add((cablesIn(design, link) + node.units() - 1) / node.units(), resolved(design, link).speed);
        }
    }
    return tally.ports();
}

Link proposeLink(const Design& design, const Node& one, const Node& other) {
    End from{&one, partOf(design, one)};
    End to{&other, partOf(design, other)};
    // Cables are counted per unit of `from`, so that is the host, or else the larger group.
    if (from.isSwitch() != to.isSwitch() ? from.isSwitch() : one.units() < other.units()) {
        std::swap(from, to);
    }
    const Link* neighbour = neighbourOf(design, from, to);
    const auto beside = neighbour ? std::optional(resolved(design, *neighbour)) : std::nullopt;
    Link link{.id = freshId(design.elementIds(), from.node->id + "-links"),
              .from = from.node->id,
              .to = to.node->id,
              .ports = cablesPerUnit(design, from, to),
              .network = networkFor(from, to, beside)};
    if (neighbour && !from.part.portSpeed) {
        link.speed = beside->speed;
    }
    if (const auto enough = speedFor(design, from, link);
        enough && enough < cablingOf(link, from.part, to.part).speed) {
        link.speed = enough;
    }
    if (neighbour && from.part.kind == Kind::Service && !to.part.portCount) {
        // A service has no cables of its own, so its link must carry all that the clients' do.
        constexpr int mostCables = 10'000;
        link.ports = static_cast<int>(std::min<long long>(cablesIn(design, *neighbour), mostCables));
    }
    if (neighbour && isEthernet(beside->network) == isEthernet(*link.network)) {
        link.mtu = neighbour->mtu;
        link.lossless = neighbour->lossless;
    } else if (link.network == Network::Roce && to.node->ownedUnits() == 0) {
        // A new fabric will be set up for RoCE; of one that is owned already, nothing is known.
        link.lossless = true;
    }
    return link;
}

} // namespace millrace
