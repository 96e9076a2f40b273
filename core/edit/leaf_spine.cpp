#include "core/edit/leaf_spine.h"

#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"

#include <cmath>

namespace millrace {
namespace {

/// One group of leaves, and the links of its hosts.
struct Tier {
    QString id;
    QString name;
    std::vector<Link> links{};
    int leaves = 0;
    int uplinks = 0; ///< Of each leaf.
    double down = 0; ///< Ports in use on the fullest leaf, a split port counting by its speed.
};

struct Demand {
    long long cables;
    double share; ///< Of a leaf's port, for each cable.
};

/// Each link is dealt out from the first leaf, which therefore gets the odd cables of all of them.
double fullestLeaf(const std::vector<Demand>& demands, int leaves) {
    double ports = 0;
    for (const Demand& demand : demands) {
        ports += std::ceil(static_cast<double>(demand.cables) / leaves) * demand.share;
    }
    return ports;
}

class Builder {
public:
    Builder(Design& design, Part part, double oversubscription)
        : design_(design), part_(std::move(part)), oversubscription_(oversubscription) {}

    /// Every leaf must reach every spine by the same number of cables, so that all paths are alike.
    Outcome<int> size(std::vector<Tier>& tiers) const {
        const int ports = *part_.portCount;
        for (int spines = 2; spines < ports; ++spines) {
            long long onEachSpine = 0;
            bool fitted = true;
            for (Tier& tier : tiers) {
                fitted = fitted && sizeLeaves(tier, spines);
                onEachSpine += static_cast<long long>(tier.leaves) * tier.uplinks / spines;
            }
            if (fitted && onEachSpine <= ports) {
                return spines;
            }
        }
        return Failure(phrase("Two tiers of %1 have too few ports for these nodes at %2:1. Take a larger switch, or a "
                              "higher ratio.",
                              part_.briefName(), oversubscription_));
    }

private:
    bool sizeLeaves(Tier& tier, int spines) const {
        std::vector<Demand> demands;
        for (const Link& link : tier.links) {
            const Node& host = *findById(design_.nodes, link.from);
            const auto speed = cablingOf(link, partOf(design_, host), part_).speed;
            demands.push_back(
                {static_cast<long long>(host.units()) * link.ports.value_or(1), 1.0 / cablesPerPort(part_, speed)});
        }
        for (tier.leaves = 2; tier.leaves <= *part_.portCount; tier.leaves += 2) {
            tier.down = fullestLeaf(demands, tier.leaves);
            tier.uplinks = spines * static_cast<int>(std::ceil((tier.down / oversubscription_ / spines) - 1e-9));
            if (std::ceil(tier.down) + tier.uplinks <= *part_.portCount) {
                return true;
            }
        }
        return false;
    }

    Design& design_;
    Part part_;
    double oversubscription_;
};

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
            for (const Link& link : design.links) {
                const QString other = link.from == set->at(next) ? link.to
                                      : link.to == set->at(next) ? link.from
                                                                 : QString();
                if (!other.isEmpty() && !set->contains(other)) {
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
    const bool all = ids.isEmpty();
    for (const Platform& platform : design.platforms) {
        if (ids.contains(platform.id)) {
            ids << platform.allNodes();
        }
    }
    QStringList hosts;
    for (const Node& node : design.nodes) {
        const Platform* platform = findById(design.platforms, platformOf(design, node.id));
        const auto kind = kindOfNode(design, node.id);
        if ((all || ids.contains(node.id)) &&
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
    const Outcome<int> spines = Builder(design, part, order.oversubscription).size(tiers);
    if (!spines) {
        return Failure(spines.error());
    }
    findById(design.nodes, spine)->count = *spines;
    LeafSpine built{{spine}, {}};
    double ratio = 0;
    int leaves = 0;
    for (Tier& tier : tiers) {
        const QString leaf = built.switches.emplace_back(addSwitches(tier.id, tier.name, tier.leaves));
        tier.links.push_back({.from = leaf,
                              .ports = tier.uplinks,
                              .network = network,
                              .lossless = network == Network::Roce ? std::optional(true) : std::nullopt});
        for (Link& link : tier.links) {
            link.id = freshId(design.elementIds(), link.from + "-links");
            link.to = link.from == leaf ? spine : leaf;
            design.links.push_back(link);
        }
        ratio = std::max(ratio, tier.down / tier.uplinks);
        leaves += tier.leaves;
    }
    built.summary = phrase("%1 leaves and %2 spines, %3.", leaves, *spines,
                           ratio > 1 ? phrase("oversubscribed %1:1", ratio) : phrase("non-blocking"));
    return built;
}

} // namespace millrace
