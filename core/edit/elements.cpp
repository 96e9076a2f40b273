#include "core/edit/elements.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/link.h"
#include "core/design/namesakes.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"

namespace millrace {
namespace {

QString ownName(const Design& design, const Node& node) {
    const Part* part = findById(design.parts, node.part);
    return node.name.isEmpty() && part ? part->briefName() : node.name;
}

QString ownName(const Design& /*design*/, const Platform& platform) {
    const Keyword* type = findBy(findField<Platform>("type")->choices, &Keyword::key, platform.type);
    return platform.name.isEmpty() && type ? translated(*type) : platform.name;
}

QString ownName(const Design& /*design*/, const Workload& workload) {
    return workload.name;
}

QString ownName(const Design& /*design*/, const Note& note) {
    constexpr int longest = 24;
    const QString text = note.text.simplified();
    return text.isEmpty() ? phrase("Note")
                          : phrase("Note “%1”", text.size() > longest ? text.left(longest) + u'…' : text);
}

template <class Element>
QString nameAmong(const Design& design, const std::vector<Element>& peers, const Element& element) {
    const QString name = ownName(design, element);
    if (name.isEmpty()) {
        return element.id;
    }
    QStringList ids;
    for (const Element& peer : peers) {
        if (ownName(design, peer) == name) {
            ids << peer.id;
        }
    }
    return ids.size() < 2                ? name
           : std::same_as<Element, Node> ? nameAmongNamesakes(design, name, element.id, ids)
                                         : phrase("%1 (%2)", name, element.id);
}

} // namespace

QString freshId(const QStringList& taken, const QString& stem) {
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number) {
        id = stem + '-' + QString::number(number);
    }
    return id;
}

std::optional<Kind> kindOfNode(const Design& design, const QString& id) {
    const Node* node = findById(design.nodes, id);
    const Part* part = node ? findById(design.parts, node->part) : nullptr;
    return part ? std::optional(part->kind) : std::nullopt;
}

QString elementName(const Design& design, const QString& id) {
    if (const Node* node = findById(design.nodes, id)) {
        return nameAmong(design, design.nodes, *node);
    }
    if (const Platform* platform = findById(design.platforms, id)) {
        return nameAmong(design, design.platforms, *platform);
    }
    if (const Workload* workload = findById(design.workloads, id)) {
        return nameAmong(design, design.workloads, *workload);
    }
    if (const Note* note = findById(design.notes, id)) {
        return nameAmong(design, design.notes, *note);
    }
    if (const Link* link = findById(design.links, id)) {
        return phrase("%1 to %2", elementName(design, link->from), elementName(design, link->to));
    }
    return id;
}

QStringList cabledTo(const Design& design, const QString& node) {
    QStringList ends;
    for (const Link& link : design.links) {
        if (link.from == node || link.to == node) {
            ends << (link.from == node ? link.to : link.from);
        }
    }
    return ends;
}

QStringList withTheirNodes(const Design& design, QStringList ids) {
    for (const Platform& platform : design.platforms) {
        if (ids.contains(platform.id)) {
            ids << platform.allNodes();
        }
    }
    return ids;
}

std::optional<Role> roleIn(const Platform& platform, const QString& node) {
    for (const Role role : allRoles) {
        if (platform.nodesIn(role).contains(node)) {
            return role;
        }
    }
    return std::nullopt;
}

QString platformOf(const Design& design, const QString& id) {
    const auto holds = [&](const Platform& platform) { return platform.id == id || roleIn(platform, id); };
    const Platform* found = firstWhere(design.platforms, holds);
    return found ? found->id : QString();
}

} // namespace millrace
