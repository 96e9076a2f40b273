#include "core/edit/connect.h"

#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/cabling.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

using Sort = DrawnConnection::Sort;

bool onAFabric(const Design& design, const QString& node) {
    const auto isSwitch = [&](const QString& id) { return kindOfNode(design, id) == Kind::Switch; };
    return std::ranges::any_of(cabledTo(design, node), isSwitch);
}

DrawnConnection cables(const Design& design, const QStringList& nodes, const QString& named, const QString& to) {
    return {Sort::Cables, nodes, to, phrase("Cable %1 to %2", elementName(design, named), elementName(design, to))};
}

Outcome<DrawnConnection> planForWorkload(const Design& design, const Workload& workload, const QString& other) {
    const QString name = elementName(design, workload.id);
    if (kindOfNode(design, other) == Kind::Compute) {
        if (workload.work() == Work::Archive) {
            return Failure(phrase("No GPU reads an archive. Connect it to a platform."));
        }
        if (workload.clients.contains(other)) {
            return Failure(phrase("%1 runs on %2 already.", name, elementName(design, other)));
        }
        return DrawnConnection{
            Sort::Client, {other}, workload.id, phrase("Run %1 on %2", name, elementName(design, other))};
    }
    // Cards cover most of a frame, so a card stands for its platform.
    const QString platform = platformOf(design, other);
    if (platform.isEmpty()) {
        return Failure(phrase("A workload connects to its GPU nodes and to a platform."));
    }
    const QString target = elementName(design, platform);
    if (workload.platform == platform) {
        return Failure(phrase("%1 uses %2 already.", name, target));
    }
    return DrawnConnection{Sort::Use, {workload.id}, platform, phrase("Point %1 at %2", name, target)};
}

Outcome<DrawnConnection> planForPlatform(const Design& design, const Platform& platform, const QString& other,
                                         bool fromFrame) {
    const QString name = elementName(design, platform.id);
    const Node* node = findById(design.nodes, other);
    // Cards cover most of a frame, so the card of another platform stands for it.
    const QString behind = node && kindOfNode(design, other) == Kind::Compute ? QString() : platformOf(design, other);
    if (!behind.isEmpty() && behind != platform.id && (!node || (fromFrame && !platform.data.isEmpty()))) {
        if (platform.backing == behind) {
            return Failure(phrase("%1 is in front of %2 already.", name, elementName(design, behind)));
        }
        return DrawnConnection{
            Sort::Tier, {platform.id}, behind, phrase("Put %1 in front of %2", name, elementName(design, behind))};
    }
    if (!node) {
        return Failure(phrase("A platform connects to a switch, a storage node, a workload or another platform."));
    }
    const Part part = partOf(design, *node);
    if (part.kind == Kind::Switch) {
        QStringList uncabled = platform.gateways + platform.data + platform.metadata;
        uncabled.removeDuplicates();
        if (uncabled.isEmpty()) {
            return Failure(phrase("%1 has no nodes to cable yet. Drop storage nodes into its frame.", name));
        }
        uncabled.removeIf([&](const QString& id) { return onAFabric(design, id); });
        if (uncabled.isEmpty()) {
            return Failure(phrase("Every node of %1 is cabled to a switch already.", name));
        }
        return cables(design, uncabled, platform.id, other);
    }
    if (roleIn(platform, other)) {
        return Failure(phrase("%1 is part of %2 already.", elementName(design, other), name));
    }
    // A line from storage to GPUs means "connect these"; it must not add their drives to that storage.
    const bool hasStorage =
        std::ranges::any_of(platform.data, [&](const QString& id) { return kindOfNode(design, id) != Kind::Compute; });
    if (part.kind == Kind::Compute && (hasStorage || part.drives.part.isEmpty())) {
        return Failure(phrase("GPU nodes reach a platform through a switch: cable both to one."));
    }
    const char* pattern = part.kind == Kind::Compute ? "Build %2 on the drives of %1" : "Add %1 to %2";
    return DrawnConnection{Sort::Member, {other}, platform.id, phrase(pattern, elementName(design, other), name)};
}

Role roleOnJoining(const Design& design, const Platform& platform, const Node& node) {
    const Part part = partOf(design, node);
    const auto isBlockArray = [&](const QString& id) {
        const Part member = partOf(design, *findById(design.nodes, id));
        return member.kind == Kind::Appliance && member.protocol == Protocol::Block;
    };
    // A server without drives can only serve the volumes of the array behind it.
    const bool fronts =
        part.kind == Kind::Server && part.drives.part.isEmpty() && std::ranges::any_of(platform.data, isBlockArray);
    return part.role.value_or(fronts ? Role::Gateway : Role::Data);
}

} // namespace

Outcome<DrawnConnection> planConnection(const Design& design, const QString& one, const QString& other) {
    if (one == other) {
        return Failure(phrase("Nothing connects to itself."));
    }
    if (findById(design.notes, one) || findById(design.notes, other)) {
        return Failure(phrase("A note connects to nothing."));
    }
    const std::pair<QString, QString> directions[] = {{one, other}, {other, one}};
    for (const auto& [start, end] : directions) {
        if (const Workload* workload = findById(design.workloads, start)) {
            return planForWorkload(design, *workload, end);
        }
    }
    for (const auto& [start, end] : directions) {
        if (const Platform* platform = findById(design.platforms, start)) {
            return planForPlatform(design, *platform, end, start == one);
        }
    }
    if (!findById(design.nodes, one) || !findById(design.nodes, other)) {
        return Failure(phrase("A cable runs between two nodes."));
    }
    if (cabledTo(design, one).contains(other)) {
        return Failure(phrase("%1 and %2 are cabled already. Select their link to change it.", elementName(design, one),
                              elementName(design, other)));
    }
    return cables(design, {one}, one, other);
}

void makeConnection(Design& design, const DrawnConnection& connection) {
    for (const QString& subject : connection.subjects) {
        switch (connection.sort) {
        case Sort::Cables:
            design.links.push_back(
                proposeLink(design, *findById(design.nodes, subject), *findById(design.nodes, connection.object)));
            break;
        case Sort::Client:
            findById(design.workloads, connection.object)->clients.append(subject);
            break;
        case Sort::Use:
            findById(design.workloads, subject)->platform = connection.object;
            break;
        case Sort::Tier:
            findById(design.platforms, subject)->backing = connection.object;
            break;
        case Sort::Member: {
            Platform& platform = *findById(design.platforms, connection.object);
            assignRole(platform, subject, roleOnJoining(design, platform, *findById(design.nodes, subject)));
            break;
        }
        }
    }
}

void assignRole(Platform& platform, const QString& node, std::optional<Role> role) {
    for (const Role some : allRoles) {
        QStringList& nodes = platform.nodesIn(some);
        if (some != role) {
            nodes.removeAll(node);
        } else if (!nodes.contains(node)) {
            nodes.append(node);
        }
    }
}

} // namespace millrace
