#include "core/edit/arrange.h"

#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"

#include <cmath>
#include <utility>

namespace millrace {
namespace {

constexpr double leastGap = 22;

template <class Visit>
void forEachPosition(Design& design, Visit visit) {
    const auto each = [&](auto& elements) {
        for (auto& element : elements) {
            visit(element.id, element.position);
        }
    };
    each(design.nodes);
    each(design.platforms);
    each(design.workloads);
    each(design.notes);
}

Position cornerOf(const QRectF& box) {
    return {box.left(), box.top()};
}

/// Makes the design come out as `wanted` has it, for the ids in it.
void holdAt(Design& design, const std::map<QString, QRectF>& wanted) {
    const Layout now = layOut(design);
    const auto followsItsCards = [&](const QString& id) {
        return std::ranges::any_of(now.nodesInside(id), [&](const QString& node) { return wanted.contains(node); });
    };
    if (std::ranges::all_of(wanted, [&](const auto& entry) {
            const auto found = now.boxes.find(entry.first);
            return found == now.boxes.end() || found->second.topLeft() == entry.second.topLeft() ||
                   followsItsCards(entry.first);
        })) {
        return;
    }
    forEachPosition(design, [&](const QString& id, std::optional<Position>& position) {
        if (const auto found = wanted.find(id); found != wanted.end()) {
            position = followsItsCards(id) ? std::nullopt : std::optional(cornerOf(found->second));
        }
    });
}

} // namespace

void keepPlaces(Design& design, const Layout& before) {
    const Layout now = layOut(design);
    std::map<QString, QRectF> wanted = before.boxes;
    for (Node& node : design.nodes) {
        const QString left = before.frameAround(node.id);
        const QString joined = now.frameAround(node.id);
        const bool frameIsGone = joined.isEmpty() && !now.boxes.contains(left);
        if (left != joined && !frameIsGone && wanted.erase(node.id) > 0) {
            node.position.reset();
        }
    }
    holdAt(design, wanted);
}

void moveElements(Design& design, const QStringList& ids, QPointF shift) {
    Layout layout = layOut(design);
    shift = {std::round(shift.x()), std::round(shift.y())};
    if (shift.isNull()) {
        return;
    }
    forEachPosition(design, [&](const QString& id, std::optional<Position>& position) {
        if (ids.contains(id) || ids.contains(layout.frameAround(id))) {
            layout.boxes[id].translate(shift);
            if (layout.nodesInside(id).isEmpty()) {
                position = cornerOf(layout.boxes[id]);
            }
        }
    });
    holdAt(design, layout.boxes);
}

Layout movedLayout(Design design, const QStringList& ids, QPointF shift) {
    moveElements(design, ids, shift);
    return layOut(design);
}

void alignElements(Design& design, const QStringList& ids, Alignment alignment) {
    const Layout layout = layOut(design);
    std::vector<std::pair<QString, QRectF>> boxes;
    QRectF all;
    for (const QString& id : ids) {
        if (layout.boxes.contains(id) && !ids.contains(layout.frameAround(id))) {
            all |= boxes.emplace_back(id, layout.boxes.at(id)).second;
        }
    }
    const bool across = alignment <= Alignment::Right || alignment == Alignment::SpreadAcross;
    const auto along = [&](QPointF point) { return across ? point.x() : point.y(); };
    const auto extent = [&](const QRectF& box) { return across ? box.width() : box.height(); };
    std::ranges::stable_sort(boxes, {}, [&](const auto& entry) { return along(entry.second.center()); });
    double gaps = extent(all);
    for (const auto& [id, box] : boxes) {
        gaps -= extent(box);
    }
    // Boxes that do not fit side by side in their present span are given more.
    const double gap = std::max(gaps / std::max(static_cast<double>(boxes.size()) - 1, 1.0), leastGap);
    double next = along(all.topLeft());
    for (const auto& [id, box] : boxes) {
        const double share = (static_cast<int>(alignment) % 3) / 2.0; // Of the way from one edge to the other.
        const double start = alignment >= Alignment::SpreadAcross
                                 ? std::exchange(next, next + extent(box) + gap)
                                 : along(all.topLeft()) + ((extent(all) - extent(box)) * share);
        const double shift = start - along(box.topLeft());
        moveElements(design, {id}, across ? QPointF(shift, 0) : QPointF(0, shift));
    }
}

void centreOn(Design& design, const QString& id, QPointF centre) {
    const Layout layout = layOut(design);
    const QRectF box = layout.boxes.at(id);
    const QRectF place = nearestFreePlace(box.translated(centre - box.center()), layout.obstaclesTo(id));
    moveElements(design, {id}, place.topLeft() - box.topLeft());
}

void tidyLayout(Design& design) {
    forEachPosition(design, [](const QString& /*id*/, std::optional<Position>& position) { position.reset(); });
}

} // namespace millrace
