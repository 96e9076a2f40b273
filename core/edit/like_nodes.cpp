#include "core/edit/like_nodes.h"

#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"

#include <QSet>

namespace millrace {
namespace {

/// A node without what names or places it.
struct Likeness {
    Node node;
    std::vector<Link> links;
    QStringList workloads;

    bool operator==(const Likeness&) const = default;
};

/// Ids that something other than a link from them, or a workload, refers to.
QSet<QString> namedElsewhere(const Design& design) {
    auto ids = mapped<QStringList>(design.links, &Link::to);
    for (const Platform& platform : design.platforms) {
        ids << platform.allNodes();
    }
    for (const Quote& quote : design.quotes) {
        ids << quote.covers;
    }
    for (const Decision& decision : design.decisions) {
        ids << decision.elements;
    }
    return {ids.begin(), ids.end()};
}

/// None if the node, or one of its links, would mean something else as part of a group.
std::optional<Likeness> likenessOf(const Design& design, const Node& node, const QSet<QString>& named) {
    const auto isCounted = [](const std::optional<Owned>& owned) { return owned && owned->number(); };
    if (node.units() > 1 || !node.pins.empty() || named.contains(node.id) || isCounted(node.existing) ||
        findById(design.parts, node.part)->kind != Kind::Compute) {
        return std::nullopt;
    }
    Likeness like{node};
    like.node.id = like.node.name = like.node.hosts = QString();
    like.node.count.reset();
    like.node.position.reset();
    for (const Link& link : design.links) {
        if (link.from != node.id) {
            continue;
        }
        // A group deals its cables out over the far units, where each single node starts at the first.
        if (named.contains(link.id) || isCounted(link.existing) ||
            link.ports.value_or(1) % findById(design.nodes, link.to)->units() != 0) {
            return std::nullopt;
        }
        Link& cables = like.links.emplace_back(link);
        cables.id = cables.from = QString();
    }
    for (const Workload& workload : design.workloads) {
        like.workloads << (workload.clients.contains(node.id) ? workload.id : QString());
    }
    return like;
}

} // namespace

void groupLikeNodes(Design& design) {
    const QSet<QString> named = namedElsewhere(design);
    std::vector<std::pair<Likeness, Node*>> groups;
    QSet<QString> gone;
    for (Node& node : design.nodes) {
        std::optional<Likeness> like = likenessOf(design, node, named);
        if (!like) {
            continue;
        }
        if (const auto* group = findBy(groups, &std::pair<Likeness, Node*>::first, *like)) {
            group->second->count = group->second->units() + 1;
            group->second->name.clear();
            group->second->hosts.clear();
            gone << node.id;
        } else {
            groups.emplace_back(*std::move(like), &node);
        }
    }
    std::erase_if(design.nodes, [&](const Node& node) { return gone.contains(node.id); });
    std::erase_if(design.links, [&](const Link& link) { return gone.contains(link.from); });
    for (Workload& workload : design.workloads) {
        workload.clients.removeIf([&](const QString& id) { return gone.contains(id); });
    }
}

} // namespace millrace
