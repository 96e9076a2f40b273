#include "core/edit/leaf_spine.h"

#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"
#include "core/edit/leaf_sizing.h"
#include "core/edit/remove.h"

namespace millrace {
namespace {

/// One group of leaves, and the links of its hosts.
struct Tier {
    QString id;
    QString name;
    std::vector<Link> links{};
};

LeafDemand demandOf(const Design& design, const Tier& tier, const Part& leaf, double oversubscription) {
    std::vector<Downlinks> hosts;
    for (const Link& link : tier.links) {
        const Part host = partOf(design, *findById(design.nodes, link.from));
        hosts.push_back({cablesIn(design, link), cablingOf(link, host, leaf).speed});
    }
    return {hosts, [=](int leaves) {
                return *leaf.portSpeed * static_cast<double>(downlinkPorts(leaf, hosts, leaves)) / oversubscription;
            }};
}

void dropOldCabling(Design& design, const QStringList& hosts) {
    QStringList gone;
    QStringList formerSwitches;
    for (const Link& link : design.links) {
        if (hosts.contains(link.from) || hosts.contains(link.to)) {
            gone << link.id;
            formerSwitches << link.from << link.to;
        }
    }
    removeElements(design, gone);
    // What no host reaches any more, through any number of switches.
    QStringList reached;
    for (const Node& node : design.nodes) {
        if (kindOfNode(design, node.id) != Kind::Switch) {
            reached << node.id;
        }
    }
    for (QStringList* set : {&reached, &formerSwitches}) {
        for (qsizetype next = 0; next < set->size(); ++next) {
            for (const QString& other : cabledTo(design, set->at(next))) {
                if (!set->contains(other)) {
                    set->append(other);
                }
            }
        }
    }
    formerSwitches.removeIf(
        [&](const QString& id) { return reached.contains(id) || findById(design.nodes, id)->ownedUnits() > 0; });
    removeElements(design, formerSwitches);
}

} // namespace

QStringList hostsAmong(const Design& design, QStringList ids) {
    ids = withTheirNodes(design, std::move(ids));
    QStringList hosts;
    for (const Node& node : design.nodes) {
        const Platform* platform = findById(design.platforms, platformOf(design, node.id));
        const auto kind = kindOfNode(design, node.id);
        if ((ids.isEmpty() || ids.contains(node.id)) &&
            (kind == Kind::Compute || kind == Kind::Server || kind == Kind::Appliance) &&
            (!platform || roleIn(*platform, node.id) != Role::Management)) {
            hosts << node.id;
        }
    }
    return hosts;
}

Outcome<LeafSpine> buildLeafSpine(Design& design, const CatalogSnapshot& stock, const LeafSpineOrder& order) {
    const Part* found =
        findById(design.parts, order.part) ? findById(design.parts, order.part) : findById(stock.parts, order.part);
    if (!found || found->kind != Kind::Switch || !found->portCount || !found->portSpeed) {
        return Failure(phrase("Choose a switch whose ports are known."));
    }
    if (order.hosts.isEmpty() || order.oversubscription < 1) {
        return Failure(order.hosts.isEmpty() ? phrase("There are no GPU or storage nodes to cable.")
                                             : phrase("The oversubscription is 1 or more."));
    }
    const Part part = *found;
    dropOldCabling(design, order.hosts);
    const auto addSwitches = [&](const QString& stem, const QString& name, int count) {
        const QString id = freshId(design.elementIds(), stem);
        design.nodes.push_back(
            {.id = id, .name = phrase("%1 %2", part.briefName(), name), .part = part.id, .count = count});
        return id;
    };
    const QString spine = addSwitches("spines", phrase("spine"), 2);
    if (const Outcome<> completed = complete(design, stock); !completed) {
        return Failure(completed.error());
    }
    std::vector<Tier> tiers{{"gpu-leaves", phrase("GPU leaf")}, {"storage-leaves", phrase("storage leaf")}};
    std::optional<Network> network;
    for (const QString& host : order.hosts) {
        Link link = proposeLink(design, *findById(design.nodes, host), *findById(design.nodes, spine));
        if (!runs(partOf(design, *findById(design.nodes, host)), *link.network)) {
            return Failure(phrase("%1 does not run %2, as %3 does.", elementName(design, host), labelOf(*link.network),
                                  part.briefName()));
        }
        network = network == Network::Roce ? network : link.network;
        tiers[kindOfNode(design, host) == Kind::Compute ? 0 : 1].links.push_back(std::move(link));
    }
    std::erase_if(tiers, [](const Tier& tier) { return tier.links.empty(); });
    const auto demands = mapped<std::vector<LeafDemand>>(
        tiers, [&](const Tier& tier) { return demandOf(design, tier, part, order.oversubscription); });
    const auto size = sizeLeafSpine(part, demands, 2);
    if (!size) {
        return Failure(phrase("Two tiers of %1 have too few ports for these nodes at %2:1. Take a larger switch, or a "
                              "higher ratio.",
                              part.briefName(), order.oversubscription));
    }
    findById(design.nodes, spine)->count = size->spines;
    LeafSpine built{{spine}, {}};
    double ratio = 0;
    int leaves = 0;
    for (size_t index = 0; Tier & tier : tiers) {
        const auto [switches, uplinks] = size->tiers[index];
        const QString leaf = built.switches.emplace_back(addSwitches(tier.id, tier.name, switches));
        tier.links.push_back({.from = leaf,
                              .ports = uplinks,
                              .network = network,
                              .lossless = network == Network::Roce ? std::optional(true) : std::nullopt});
        for (Link& link : tier.links) {
            link.id = freshId(design.elementIds(), link.from + "-links");
            link.to = link.from == leaf ? spine : leaf;
            design.links.push_back(link);
        }
        ratio = std::max(ratio, static_cast<double>(downlinkPorts(part, demands[index++].hosts, switches)) / uplinks);
        leaves += switches;
    }
    built.summary = phrase("%1 leaves and %2 spines, %3.", leaves, size->spines,
                           ratio > 1 ? phrase("oversubscribed %1:1", ratio) : phrase("non-blocking"));
    return built;
}

} // namespace millrace
