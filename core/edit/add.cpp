#include "core/edit/add.h"

#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/arrange.h"
#include "core/edit/clipping.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

Outcome<QString> fillWithDrives(Design& design, const Part& drive, const QString& id) {
    Node* node = findById(design.nodes, id);
    const auto kind = kindOfNode(design, id);
    if (kind != Kind::Server && kind != Kind::Compute && kind != Kind::Appliance) {
        return Failure(phrase("Drives go into a server or an appliance: drop them on its card, or select it first."));
    }
    const Part host = partOf(design, *node);
    node->drives = {.part = drive.id,
                    .count = host.drives.count ? host.drives.count : host.driveBays.value_or(1),
                    .enclosure = node->drives.enclosure};
    return id;
}

QString addNode(Design& design, const Part& part) {
    QString id = freshId(design.elementIds(), part.kind == Kind::Compute ? QStringLiteral("gpu") : keyOf(part.kind));
    design.nodes.push_back({.id = id, .part = part.id, .count = part.minUnits});
    return id;
}

/// A cloud service does nothing outside a platform, and only one type of platform suits it.
QString addPlatformAround(Design& design, const QString& service) {
    QString id = freshId(design.elementIds(), "platform");
    design.platforms.push_back({.id = id, .type = "service", .data = {service}});
    return id;
}

bool isLooseStorage(const Design& design, const QString& id) {
    const auto kind = kindOfNode(design, id);
    return (kind == Kind::Server || kind == Kind::Appliance || kind == Kind::Service) &&
           platformOf(design, id).isEmpty();
}

/// A platform that is dropped on a loose server, or on an appliance that can run it, is meant to run on it, not on the
/// preset's own.
Preset builtOn(const Design& design, const CatalogSnapshot& stock, Preset preset, const QString& onto) {
    const auto isServer = [&](const Node& node) {
        const Part* part = findById(stock.parts, node.part);
        return part && part->kind == Kind::Server;
    };
    Design& content = preset.content;
    if (content.platforms.size() != 1 || !isLooseStorage(design, onto)) {
        return preset;
    }
    const Part host = partOf(design, *findById(design.nodes, onto));
    const bool suits = host.kind == Kind::Server ||
                       (host.kind == Kind::Appliance &&
                        (host.platformType.isEmpty() || host.platformType == content.platforms.front().type));
    if (suits && std::ranges::all_of(content.nodes, isServer)) {
        content.nodes.clear();
        content.links.clear();
        for (const Role role : allRoles) {
            content.platforms.front().nodesIn(role).clear();
        }
    }
    return preset;
}

Outcome<QString> addPreset(Design& design, const Preset& preset) {
    Design content = preset.content;
    renameElements(content, design.elementIds());
    tidyLayout(content);
    const auto lead = [&](auto& element) {
        // A bare platform goes by its type, so that its name stays true when the type is changed.
        if (element.name.isEmpty() && (content.platforms.empty() || !content.nodes.empty())) {
            element.name = preset.name;
        }
        return element.id;
    };
    if (content.platforms.empty() && content.workloads.empty()) {
        return Failure(phrase("%1 holds neither a platform nor a workload.", preset.name));
    }
    QString id = content.platforms.empty() ? lead(content.workloads.front()) : lead(content.platforms.front());
    appendContent(design, content);
    return id;
}

void connectIfPossible(Design& design, const QString& one, const QString& other) {
    if (const auto connection = planConnection(design, one, other)) {
        makeConnection(design, *connection);
    }
}

/// Where there is one group of GPU nodes or one platform, a workload without any can only mean that one.
void tieLooseWorkloads(Design& design, const QString& added) {
    QStringList compute;
    for (const Node& node : design.nodes) {
        if (kindOfNode(design, node.id) == Kind::Compute) {
            compute.append(node.id);
        }
    }
    // Of tiers, jobs use the first and an archive the last.
    QStringList firsts;
    QStringList lasts;
    for (const Platform& each : design.platforms) {
        firsts << (findBy(design.platforms, &Platform::backing, each.id) ? QStringList() : QStringList(each.id));
        lasts << (each.backing.isEmpty() ? QStringList(each.id) : QStringList());
    }
    for (Workload& workload : design.workloads) {
        const bool archive = workload.work() == Work::Archive;
        if (!archive && workload.clients.isEmpty() && compute.size() == 1 &&
            (added == workload.id || added == compute.first())) {
            workload.clients = compute;
        }
        if (workload.platform.isEmpty() && firsts.size() == 1 && (added == workload.id || added == firsts.first())) {
            workload.platform = (archive ? lasts : firsts).first();
        }
    }
}

} // namespace

Outcome<QString> addItem(Design& design, const CatalogSnapshot& stock, const CatalogItem& item, const DropPoint& drop) {
    const Preset* preset = item.preset ? findById(stock.presets, item.id) : nullptr;
    const Part* part = item.preset ? nullptr : findById(stock.parts, item.id);
    if (!preset && !part) {
        return Failure(phrase("The catalog has no entry '%1'.", item.id));
    }
    if (part && part->kind == Kind::Drive) {
        return fillWithDrives(design, *part, drop.onto);
    }
    const Layout before = layOut(design);
    Outcome<QString> id =
        preset ? addPreset(design, builtOn(design, stock, *preset, drop.onto)) : addNode(design, *part);
    if (!id) {
        return id;
    }
    const QString platform = findById(design.platforms, drop.onto) ? drop.onto : before.frameAround(drop.onto);
    const QString outermost =
        part && part->kind == Kind::Service && platform.isEmpty() ? addPlatformAround(design, *id) : *id;
    if (const auto completed = complete(design, stock); !completed) {
        return Failure(completed.error());
    }
    const bool joins = part && part->kind != Kind::Compute && part->kind != Kind::Switch && !platform.isEmpty();
    const Platform* added = findById(design.platforms, *id);
    const bool takesIn = added && added->allNodes().isEmpty() && isLooseStorage(design, drop.onto);
    if (joins) {
        connectIfPossible(design, *id, platform);
    } else if (takesIn || findById(design.workloads, *id)) {
        connectIfPossible(design, *id, drop.onto);
    }
    tieLooseWorkloads(design, outermost);
    keepPlaces(design, before);
    if (drop.at && !joins) {
        centreOn(design, outermost, *drop.at);
    }
    return id;
}

QString addNote(Design& design, std::optional<QPointF> at) {
    QString id = freshId(design.elementIds(), "note");
    design.notes.push_back({.id = id});
    if (at) {
        centreOn(design, id, *at);
    }
    return id;
}

} // namespace millrace
