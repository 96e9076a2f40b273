#include "core/edit/clipping.h"

#include "core/design/foreign_prices.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/arrange.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"
#include "core/edit/remove.h"

#include <set>
#include <utility>

namespace millrace {
namespace {

template <class Entry>
void appendMissing(std::vector<Entry>& list, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        if (!findById(list, entry.id)) {
            list.push_back(entry);
        }
    }
}

/// With every reference that the elements have, and with the links that touch them.
Design contentOf(const Design& design, const QStringList& selected) {
    const QStringList ids = withTheirNodes(design, selected);
    const Layout layout = layOut(design);
    const auto chosen = [&]<class Element>(std::vector<Element> elements) {
        std::erase_if(elements, [&](const Element& element) { return !ids.contains(element.id); });
        for (Element& element : elements) {
            const QRectF box = layout.boxes.at(element.id);
            element.position = Position{box.left(), box.top()};
        }
        return elements;
    };
    Design content;
    content.site->currency = design.site->currency;
    content.parts = design.parts;
    content.profiles = design.profiles;
    content.tariffs = design.tariffs;
    content.nodes = chosen(design.nodes);
    content.links = design.links;
    content.platforms = chosen(design.platforms);
    content.workloads = chosen(design.workloads);
    content.notes = chosen(design.notes);
    std::erase_if(content.links, [&](const Link& link) { return !ids.contains(link.from) && !ids.contains(link.to); });
    return content;
}

std::set<QString> partsUsedBy(const Design& content) {
    QStringList wanted;
    for (const Node& node : content.nodes) {
        wanted << node.part << node.drives.part << node.drives.enclosure;
    }
    std::set<QString> used;
    while (!wanted.isEmpty()) {
        if (const Part* part = findById(content.parts, wanted.takeLast()); part && used.insert(part->id).second) {
            wanted << part->drives.part << part->requiredParts;
        }
    }
    return used;
}

/// Two files may each define a part "server". Copies of one catalog part are the same product, so the design's stays.
void setApartClashingParts(const Design& design, const CatalogSnapshot& stock, Design& content) {
    const auto idsOf = [](const std::vector<Part>& parts) { return mapped<QStringList>(parts, &Part::id); };
    QStringList taken = idsOf(design.parts) + idsOf(stock.parts) + idsOf(content.parts);
    // A renamed drive makes the server that holds it differ in turn.
    for (bool renamed = true; std::exchange(renamed, false);) {
        for (Part& part : content.parts) {
            const Part* held = findById(design.parts, part.id);
            if (!held || *held == part || (held->fromCatalog == true && part.fromCatalog == true)) {
                continue;
            }
            const QString old = std::exchange(part.id, taken.emplace_back(freshId(taken, part.id)));
            const auto follow = [&](auto&... ids) { ((ids = ids == old ? part.id : ids), ...); };
            for (Node& node : content.nodes) {
                follow(node.part, node.drives.part, node.drives.enclosure);
            }
            for (Part& other : content.parts) {
                follow(other.drives.part);
                std::ranges::for_each(other.requiredParts, follow);
            }
            renamed = true;
        }
    }
}

/// Moves what was added, as one, clear of what was there.
void findRoom(Design& design, const Layout& before, const QStringList& added, std::optional<QPointF> at) {
    keepPlaces(design, before);
    const Layout now = layOut(design);
    QStringList loose = added;
    loose.removeIf([&](const QString& id) { return before.boxes.contains(now.frameAround(id)); });
    QRectF all;
    for (const QString& id : loose) {
        if (now.boxes.contains(id)) {
            all |= now.boxes.at(id);
        }
    }
    std::vector<QRectF> obstacles;
    for (const auto& [id, box] : now.boxes) {
        if (!added.contains(id)) {
            obstacles.push_back(box);
        }
    }
    const QRectF place = nearestFreePlace(at ? all.translated(*at - all.center()) : all, obstacles);
    moveElements(design, loose, place.topLeft() - all.topLeft());
}

} // namespace

std::map<QString, QString> renameElements(Design& content, QStringList taken) {
    std::map<QString, QString> fresh;
    for (const QString& id : content.elementIds()) {
        taken.append(fresh[id] = freshId(taken, id));
    }
    const auto rename = [&](auto&... ids) { ((ids = fresh.contains(ids) ? fresh.at(ids) : ids), ...); };
    for (Node& node : content.nodes) {
        rename(node.id);
        // A copy is other hardware.
        node.pins.clear();
        node.hosts.clear();
    }
    for (Link& link : content.links) {
        rename(link.id, link.from, link.to);
    }
    for (Platform& platform : content.platforms) {
        rename(platform.id, platform.backing);
        for (const Role role : allRoles) {
            std::ranges::for_each(platform.nodesIn(role), rename);
        }
    }
    for (Workload& workload : content.workloads) {
        rename(workload.id, workload.platform, workload.checkpoint.platform);
        std::ranges::for_each(workload.clients, rename);
    }
    for (Note& note : content.notes) {
        rename(note.id);
    }
    return fresh;
}

void appendContent(Design& design, const Design& content) {
    appendMissing(design.parts, content.parts);
    appendMissing(design.profiles, content.profiles);
    appendMissing(design.tariffs, content.tariffs);
    appendMissing(design.nodes, content.nodes);
    appendMissing(design.links, content.links);
    appendMissing(design.platforms, content.platforms);
    appendMissing(design.workloads, content.workloads);
    appendMissing(design.notes, content.notes);
}

Design clippingOf(const Design& design, const QStringList& ids) {
    Design clipping = contentOf(design, ids);
    const QStringList inside = clipping.elementIds();
    QStringList outside = design.elementIds();
    outside.removeIf([&](const QString& id) { return inside.contains(id); });
    removeElements(clipping, outside);
    const std::set<QString> used = partsUsedBy(clipping);
    std::erase_if(clipping.parts, [&](const Part& part) { return !used.contains(part.id); });
    std::erase_if(clipping.profiles,
                  [&](const Profile& profile) { return !findBy(clipping.platforms, &Platform::type, profile.id); });
    return clipping;
}

Outcome<QStringList> pasteClipping(Design& design, const CatalogSnapshot& stock, Design clipping,
                                   std::optional<QPointF> at) {
    // It may come from anywhere, so it must stand on its own before it touches the design.
    if (const Outcome<> whole = complete(clipping, stock); !whole) {
        return Failure(whole.error());
    }
    if (clipping.currency().code != design.currency().code) {
        forgetForeignPrices(clipping);
    }
    const Layout before = layOut(design);
    setApartClashingParts(design, stock, clipping);
    renameElements(clipping, design.elementIds());
    appendContent(design, clipping);
    if (const Outcome<> completed = complete(design, stock); !completed) {
        return Failure(completed.error());
    }
    findRoom(design, before, clipping.elementIds(), at);
    return clipping.elementIds();
}

Outcome<QStringList> duplicateElements(Design& design, const CatalogSnapshot& stock, const QStringList& ids) {
    const Layout before = layOut(design);
    Design copy = contentOf(design, ids);
    const std::map<QString, QString> fresh = renameElements(copy, design.elementIds());
    for (const auto& [original, id] : fresh) {
        Node* node = findById(copy.nodes, id);
        for (Platform& platform : design.platforms) {
            if (const auto role = node && !fresh.contains(platform.id) ? roleIn(platform, original) : std::nullopt) {
                assignRole(platform, id, role);
                node->position.reset();
            }
        }
        for (Workload& workload : design.workloads) {
            if (!fresh.contains(workload.id) && workload.clients.contains(original)) {
                workload.clients << id;
            }
        }
    }
    const auto buy = [](auto& element) { element.existing.reset(); };
    std::ranges::for_each(copy.nodes, buy);
    std::ranges::for_each(copy.nodes, buy, &Node::drives);
    std::ranges::for_each(copy.links, buy);
    std::ranges::for_each(copy.platforms, buy);
    appendContent(design, copy);
    if (const Outcome<> completed = complete(design, stock); !completed) {
        return Failure(completed.error());
    }
    findRoom(design, before, copy.elementIds(), {});
    QStringList added = copy.elementIds();
    added.removeIf([&](const QString& id) { return findById(copy.links, id); });
    return added;
}

} // namespace millrace
