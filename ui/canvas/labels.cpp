#include "ui/canvas/obstacles.h"
#include "ui/canvas/routing.h"

namespace millrace {
namespace {

/// QPainterPath::pointAtPercent measures every curve anew and far too finely, which is slow among hundreds of wires.
QPointF pointAlong(const QPolygonF& line, double share) {
    double left = 0;
    for (qsizetype index = 1; index < line.size(); ++index) {
        left += share * QLineF(line[index - 1], line[index]).length();
    }
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF piece(line[index - 1], line[index]);
        if (left < piece.length()) {
            return piece.pointAt(left / piece.length());
        }
        left -= piece.length();
    }
    return line.value(0);
}

/// On the wire, as near its middle as there is room; failing that, ever further above or below it.
QRectF roomOn(const QPainterPath& path, QSizeF size, const std::vector<QRectF>& taken) {
    const QPolygonF line = path.toSubpathPolygons().value(0);
    std::vector<QPointF> spots;
    const auto spot = [&](size_t index) {
        constexpr double along[] = {0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78};
        return index < spots.size() ? spots[index] : spots.emplace_back(pointAlong(line, along[index]));
    };
    for (int ring = 0;; ++ring) {
        const int rows = ring % 2 == 0 ? ring / 2 : -(ring + 1) / 2;
        // Moved aside, it still touches the wire.
        const double aside = (size.width() / 2) - 10;
        for (const double shift : {0.0, aside, -aside}) {
            for (size_t index = 0; index < 9; ++index) {
                const QPointF centre = spot(index) + QPointF(shift, rows * pillHeight / 2);
                const QRectF box(pillAt(centre, size.width()).topLeft(), size);
                if (!touches(box.adjusted(-3, -2, 3, 2), taken)) {
                    return box;
                }
            }
        }
    }
}

} // namespace

void placeLabels(Drawing& drawing) {
    const auto badgeWidth = [&](const Drawing::Badge& badge) { return widthOf(badge.text, drawing.smallFont) + 36; };
    std::vector<QRectF> taken;
    taken.reserve(drawing.cards.size() + (2 * drawing.frames.size()) + drawing.badges.size() + drawing.wires.size());
    for (const Drawing::Card& card : drawing.cards) {
        taken.push_back(card.box.adjusted(0, card.owned || card.workload ? 0 : -7, 0, 0)); // With its tag.
    }
    for (const Drawing::Frame& frame : drawing.frames) {
        std::ranges::copy(wordsOf(frame, drawing.smallFont), std::back_inserter(taken));
    }
    std::ranges::transform(drawing.memos, std::back_inserter(taken), &Drawing::Memo::box);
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
        Drawing::Badge* badge = wire.tie ? nullptr : findBy(drawing.badges, &Drawing::Badge::element, wire.id);
        const double width = widthOf(wire.label, drawing.smallFont) + 20;
        const QSizeF size =
            badge ? QSizeF(std::max(width, badgeWidth(*badge)), (2 * pillHeight) + 2) : QSizeF(width, pillHeight);
        const QRectF room = roomOn(wire.path, size, taken);
        taken.push_back(room);
        wire.labelBox = pillAt({room.center().x(), room.top() + (pillHeight / 2)}, width);
        if (badge) {
            badge->box = pillAt({room.center().x(), room.bottom() - (pillHeight / 2)}, badgeWidth(*badge));
        }
    }
}

} // namespace millrace
