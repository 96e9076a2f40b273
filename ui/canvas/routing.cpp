#include "ui/canvas/routing.h"

#include "ui/theme/paint.h"

namespace millrace {
namespace {

constexpr double pillHeight = 20;

struct End {
    QString element;
    QRectF box;
    Qt::Edge edge = Qt::TopEdge;
    QPointF towards;
    QPointF point;
    double run = 0; ///< The last stretch, which goes straight down through a frame's header.

    bool vertical() const { return edge == Qt::TopEdge || edge == Qt::BottomEdge; }
};

Qt::Edge edgeFacing(const QRectF& box, const QRectF& other) {
    constexpr double leastDrop = 12;
    if (other.top() - box.bottom() > leastDrop) {
        return Qt::BottomEdge;
    }
    if (box.top() - other.bottom() > leastDrop) {
        return Qt::TopEdge;
    }
    return other.center().x() > box.center().x() ? Qt::RightEdge : Qt::LeftEdge;
}

/// Spreads the ends that share an edge, in the order of where they lead, so that their wires do not cross.
void spread(std::vector<End*>& ends) {
    const End& first = *ends.front();
    const bool vertical = first.vertical();
    const QRectF box = first.box;
    const Qt::Edge edge = first.edge;
    std::ranges::stable_sort(ends, {}, [&](const End* end) { return vertical ? end->towards.x() : end->towards.y(); });
    const auto gaps = static_cast<double>(ends.size() - 1);
    const double pitch = std::min(44.0, 0.7 * (vertical ? box.width() : box.height()) / std::max(1.0, gaps));
    double offset = -pitch * gaps / 2;
    for (End* end : ends) {
        end->point = vertical ? QPointF(box.center().x() + offset, edge == Qt::TopEdge ? box.top() : box.bottom())
                              : QPointF(edge == Qt::LeftEdge ? box.left() : box.right(), box.center().y() + offset);
        offset += pitch;
    }
}

/// A tie meets a frame above its icon, and a cable passes to the right of the frame's title.
void mindTitles(End& end, const Drawing& drawing, const Layout& layout) {
    if (end.edge != Qt::TopEdge) {
        return;
    }
    if (findById(drawing.frames, end.element)) {
        const double inset = 24;
        end.point.setX(end.towards.x() > end.box.right() ? end.box.right() - inset : end.box.left() + inset);
    } else if (const auto* frame = findById(drawing.frames, layout.frameAround(end.element))) {
        end.point.setX(std::min(std::max(end.point.x(), frame->titleBox.right() + 22), end.box.right() - 16));
        end.run = end.towards.y() < frame->box.top() - cardSize.height() / 2 ? end.box.top() - frame->box.top() : 0;
    }
}

QPainterPath curve(const End& from, const End& to) {
    const QPointF start = from.point - QPointF(0, from.run);
    const QPointF end = to.point - QPointF(0, to.run);
    const QPointF half = (end - start) / 2;
    const QPointF pull = from.vertical() ? QPointF(0, half.y()) : QPointF(half.x(), 0);
    QPainterPath path(from.point);
    path.lineTo(start);
    path.cubicTo(start + pull, end - pull, end);
    path.lineTo(to.point);
    return path;
}

QRectF pillAt(QPointF centre, double width) {
    return {centre - QPointF(width / 2, pillHeight / 2), QSizeF(width, pillHeight)};
}

/// On the wire, as near its middle as there is room; failing that, ever further above or below it.
QRectF roomOn(const QPainterPath& path, QSizeF size, const std::vector<QRectF>& taken) {
    for (int ring = 0;; ++ring) {
        const int rows = ring % 2 == 0 ? ring / 2 : -(ring + 1) / 2;
        for (const double along : {0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78}) {
            const QPointF centre = path.pointAtPercent(along) + QPointF(0, rows * pillHeight / 2);
            const QRectF box(pillAt(centre, size.width()).topLeft(), size);
            const QRectF padded = box.adjusted(-3, -2, 3, 2);
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(padded); })) {
                return box;
            }
        }
    }
}

} // namespace

void routeWires(Drawing& drawing, const Layout& layout) {
    std::vector<End> ends;
    for (const Drawing::Wire& wire : drawing.wires) {
        const QRectF from = layout.boxes.at(wire.from);
        const QRectF to = layout.boxes.at(wire.to);
        ends.push_back({wire.from, from, edgeFacing(from, to), to.center()});
        ends.push_back({wire.to, to, edgeFacing(to, from), from.center()});
    }
    std::map<std::pair<QString, Qt::Edge>, std::vector<End*>> byEdge;
    for (End& end : ends) {
        byEdge[{end.element, end.edge}].push_back(&end);
    }
    for (auto& [edge, sharing] : byEdge) {
        spread(sharing);
    }
    for (End& end : ends) {
        mindTitles(end, drawing, layout);
    }
    for (size_t index = 0; index < drawing.wires.size(); ++index) {
        drawing.wires[index].path = curve(ends[2 * index], ends[(2 * index) + 1]);
    }
}

void placeLabels(Drawing& drawing) {
    const auto badgeWidth = [&](const Drawing::Badge& badge) { return widthOf(badge.text, drawing.smallFont) + 36; };
    std::vector<QRectF> taken;
    taken.reserve(drawing.cards.size() + drawing.frames.size() + drawing.badges.size() + drawing.wires.size());
    for (const Drawing::Card& card : drawing.cards) {
        taken.push_back(card.box);
    }
    for (const Drawing::Frame& frame : drawing.frames) {
        taken.emplace_back(frame.box.topLeft(), QSizeF(frame.box.width(), frameHeader));
    }
    for (Drawing::Badge& badge : drawing.badges) {
        if (const QRectF box = drawing.boxOf(badge.element); !box.isNull()) {
            badge.box = pillAt({box.left() + 10 + (badgeWidth(badge) / 2), box.bottom() + 7}, badgeWidth(badge));
            taken.push_back(badge.box);
        }
    }
    for (Drawing::Wire& wire : drawing.wires) {
        if (wire.label.isEmpty()) {
            continue;
        }
        const auto badge = std::ranges::find(drawing.badges, wire.id, &Drawing::Badge::element);
        const bool marked = !wire.tie && badge != drawing.badges.end();
        const double width = widthOf(wire.label, drawing.smallFont) + 20;
        const QSizeF size =
            marked ? QSizeF(std::max(width, badgeWidth(*badge)), (2 * pillHeight) + 2) : QSizeF(width, pillHeight);
        const QRectF room = roomOn(wire.path, size, taken);
        taken.push_back(room);
        wire.labelBox = pillAt({room.center().x(), room.top() + (pillHeight / 2)}, width);
        if (marked) {
            badge->box = pillAt({room.center().x(), room.bottom() - (pillHeight / 2)}, badgeWidth(*badge));
        }
    }
}

} // namespace millrace
