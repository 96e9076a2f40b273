#include "ui/racks/rack_painting.h"

#include "core/base/phrase.h"
#include "ui/theme/paint.h"

#include <QPainter>
#include <ranges>

namespace millrace::report {
namespace {

void paintRackFrame(QPainter& painter, const RackGeometry& at, const Elevation& rack, const RackLook& look) {
    const Theme& theme = look.theme;
    const QRectF frame = at.slot(1, rack.units);
    painter.fillRect(frame, theme.line);
    painter.fillRect(at.slot(rack.lowest, rack.highest - rack.lowest + 1), theme.surface);
    for (int position = 5; position < rack.units; position += 5) {
        const double y = at.slot(position, 1).top();
        painter.fillRect(QRectF(frame.left(), y, frame.width(), 0.5), theme.line);
        paintLine(painter, {frame.left() + 3, y, 20, 9}, QString::number(position), sized(look.font, 8), theme.border);
    }
    paintBox(painter, frame, 2, Qt::NoBrush, QPen(theme.border, 1));
    const QRectF title(frame.left(), frame.top() - RackGeometry::header, frame.width(), RackGeometry::header - 2);
    const QFont bold = sized(look.font, 11, QFont::DemiBold);
    const QString name = render(rack.title, look.wording);
    paintLine(painter, title, name, bold, theme.text);
    paintLine(painter, title.adjusted(widthOf(name, bold) + 5, 0, 0, 0), render(rack.note, look.wording),
              sized(look.font, 10), theme.muted, Qt::AlignRight);
}

/// Units too low for their name share one box with those like them that stand right above.
void paintRackContents(QPainter& painter, const RackGeometry& at, const Elevation& rack, const RackLook& look) {
    constexpr double leastForName = 9;
    for (auto first = rack.contents.begin(); first != rack.contents.end();) {
        auto last = first + 1;
        while (first->height * at.unitHeight < leastForName && last != rack.contents.end() &&
               last->label == first->label && last->later == first->later &&
               last->position == (last - 1)->position + (last - 1)->height) {
            ++last;
        }
        const QRectF box = at.slot(first->position, first->height * static_cast<int>(last - first));
        const QColor colour = colourOfHue(first->hue, look.theme);
        const QPen edge(blend(look.theme.surface, colour, 0.7F), 0.8, first->later ? Qt::DashLine : Qt::SolidLine);
        paintBox(painter, box.adjusted(1.5, 0.5, -1.5, -0.5), 1.5,
                 first->later ? look.theme.surface : blend(look.theme.surface, colour, 0.24F), edge);
        // A whole line between two of them would strike out their name.
        for (auto slot = first + 1; slot != last; ++slot) {
            painter.fillRect(QRectF(box.right() - 9, at.slot(slot->position, 1).bottom(), 7, 0.6), edge.color());
        }
        const QString name = render(first->label, look.wording);
        if (box.height() >= 6.5) {
            const int size = std::clamp(static_cast<int>(box.height()), 7, 10);
            paintLine(painter, box.adjusted(5, -2, -9, 2),
                      last - first > 1 ? phrase("%1 × %2", last - first, name) : name, sized(look.font, size),
                      look.theme.text);
        }
        first = last;
    }
    for (const Elevation::Slot& slot : rack.contents | std::views::filter(&Elevation::Slot::pinned)) {
        const QRectF box = at.slot(slot.position, slot.height);
        paintBox(painter, {box.right() - 9, box.center().y() - 2.5, 5, 5}, 2.5, look.theme.text);
    }
}

void paintPowerBar(QPainter& painter, const RackGeometry& at, const Elevation& rack, const RackLook& look) {
    const Theme& theme = look.theme;
    const bool over = rack.ofPower > Share(1 + 1e-9);
    const QRectF track(at.area.left(), at.floor() + 5, at.area.width(), rack.ofPower ? 5 : 0);
    if (rack.ofPower) {
        paintBox(painter, track, 2.5, theme.line);
        paintBox(painter, {track.topLeft(), QSizeF(track.width() * std::min(rack.ofPower->value(), 1.0), 5)}, 2.5,
                 over ? theme.fail : theme.accent);
    }
    paintLine(painter, {track.left(), track.bottom() + 1, track.width(), 15}, render(rack.power, look.wording),
              sized(look.font, 10), over ? theme.fail : theme.muted, Qt::AlignHCenter);
}

} // namespace

QColor colourOfHue(int hue, const Theme& theme) {
    // None is a colour of status.
    const QColor platforms[] = {theme.accent, QColor(0x0e94a8), QColor(0x8b4fd1), QColor(0xc2479a), QColor(0x7d8a1c)};
    return hue == Elevation::computeHue   ? theme.muted
           : hue == Elevation::networkHue ? QColor(0xb08a3e)
                                          : platforms[static_cast<size_t>(hue) % std::size(platforms)];
}

void paintRack(QPainter& painter, const RackGeometry& at, const Elevation& rack, const RackLook& look) {
    paintRackFrame(painter, at, rack, look);
    paintRackContents(painter, at, rack, look);
    paintPowerBar(painter, at, rack, look);
}

void paintHueLegend(QPainter& painter, const QRectF& line, const std::vector<std::pair<int, Message>>& legend,
                    const RackLook& look) {
    const QFont font = sized(look.font, 10);
    double left = line.left();
    for (const auto& [hue, label] : legend) {
        if (left + 40 > line.right()) {
            break;
        }
        const QColor colour = colourOfHue(hue, look.theme);
        const QString name = render(label, look.wording);
        paintBox(painter, {left, line.center().y() - 4.5, 9, 9}, 1.5, blend(look.theme.surface, colour, 0.24F),
                 QPen(colour, 0.8));
        paintLine(painter, {left + 13, line.top(), line.right() - left - 13, line.height()}, name, font,
                  look.theme.muted);
        left += widthOf(name, font) + 26;
    }
}

} // namespace millrace::report
