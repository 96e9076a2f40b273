#include "ui/canvas/painting.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint.h"

#include <QCoreApplication>
#include <QSet>

#include <cmath>

namespace millrace {
namespace {

constexpr double cardRadius = 8;
constexpr Share nearlyFull(0.9);
/// Below this zoom no word could be read, so none is painted.
constexpr double leastLegibleZoom = 0.2;

class ShapePainter {
    Q_DECLARE_TR_FUNCTIONS(Drawing)

public:
    ShapePainter(QPainter& painter, const Drawing& drawing, const Theme& theme, const QStringList& selection)
        : painter_(painter), drawing_(drawing), theme_(theme), selection_(selection.begin(), selection.end()) {}

    void paint(const Drawing::Memo& memo) {
        paintBox(painter_, memo.box, 4, theme_.note, outline(memo.id, theme_.border));
        painter_.setFont(sized(drawing_.smallFont, 12));
        painter_.setPen(memo.text.isEmpty() ? theme_.muted : theme_.text);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter_.drawText(memo.box.adjusted(10, 10, -10, -2), memo.text.isEmpty() ? tr("An empty note") : memo.text,
                          wrapping);
    }

    /// Boxes and hairlines, for a large design seen whole.
    void sketch() {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (const Drawing::Frame& frame : drawing_.frames) {
            painter_.fillRect(frame.box, theme_.tint);
        }
        for (const Drawing::Wire& wire : drawing_.wires) {
            painter_.strokePath(wire.path, QPen(wire.load > Share() ? loadColour(*wire.load) : theme_.border, 0));
        }
        for (const Drawing::Card& card : drawing_.cards) {
            painter_.fillRect(card.box, selection_.contains(card.id) ? theme_.accent
                                        : card.owned                 ? theme_.border
                                                                     : theme_.accentSoft);
        }
        for (const Drawing::Memo& memo : drawing_.memos) {
            painter_.fillRect(memo.box, selection_.contains(memo.id) ? theme_.accent : theme_.line);
        }
    }

    void paint(const Drawing::Frame& frame) {
        const QColor tone = frame.used ? theme_.accent : theme_.muted;
        paintBox(painter_, frame.box, 12, blend(theme_.canvas, tone, 0.06F),
                 outline(frame.id, frame.used ? theme_.accentSoft : theme_.border));
        paintIcon(painter_, "platform", {frame.titleBox.topLeft() + QPointF(-25, 1), QSizeF(18, 18)}, tone);
        paintLine(painter_, frame.titleBox, frame.title, drawing_.titleFont, tone);
        const QRectF footer(frame.box.left() + 16, frame.box.bottom() - 23, frame.box.width() - 32, 16);
        paintLine(painter_, footer, frame.capacity, drawing_.smallFont, theme_.muted, Qt::AlignRight);
        if (!frame.hint.isEmpty()) {
            const QRectF slot(frame.box.topLeft() + QPointF(16, frameHeader), cardSize);
            paintBox(painter_, slot, cardRadius, Qt::NoBrush, QPen(theme_.border, 1, Qt::DashLine));
            paintLine(painter_, slot, frame.hint, drawing_.smallFont, theme_.muted, Qt::AlignHCenter);
        }
    }

    void paint(const Drawing::Wire& wire) {
        const bool selected = selection_.contains(wire.id);
        QPen pen(theme_.border, 2, Qt::SolidLine, Qt::FlatCap);
        if (wire.tie) {
            pen = QPen(blend(theme_.muted, theme_.canvas, 0.3F), 1.3);
            pen.setDashPattern({3, 3});
        } else if (wire.load > Share()) {
            pen.setColor(blend(loadColour(*wire.load), theme_.surface, 0.45F));
            pen.setWidthF(2.5 + (3.5 * std::sqrt(std::min(1.0, wire.load->value()))));
        }
        if (selected) {
            pen.setColor(theme_.accent);
        }
        painter_.strokePath(wire.path, pen);
        if (wire.tie) {
            const QRectF dot(wire.path.currentPosition() - QPointF(3.5, 3.5), QSizeF(7, 7));
            paintBox(painter_, dot, 3.5, pen.color());
        }
    }

    void paintLabel(const Drawing::Wire& wire) {
        if (!wire.label.isEmpty()) {
            paintBox(painter_, wire.labelBox, 10, theme_.surface, outline(wire.id, theme_.line));
            paintLine(painter_, wire.labelBox, wire.label, drawing_.smallFont, theme_.muted, Qt::AlignHCenter);
        }
    }

    void paint(const Drawing::Card& card) {
        const QColor fill = card.owned ? theme_.panel : theme_.surface;
        const QColor edge = card.owned || card.workload ? theme_.border : theme_.accentSoft;
        if (card.stacked) {
            paintBox(painter_, card.box.translated(5, 5), cardRadius, fill, QPen(edge, 1));
        }
        paintBox(painter_, card.box, cardRadius, fill, outline(card.id, edge));
        paintIcon(painter_, card.icon, {card.box.topLeft() + QPointF(10, 12), QSizeF(23, 23)},
                  card.owned ? theme_.muted : theme_.accent);
        const QRectF line(card.box.left() + 41, card.box.top() + 9, card.box.width() - 49, 18);
        // A long name gives up a little size before it gives up letters.
        const bool fits = widthOf(card.title, drawing_.titleFont) <= line.width();
        paintLine(painter_, line, card.title,
                  fits ? drawing_.titleFont : sized(drawing_.titleFont, 11, QFont::DemiBold), theme_.text);
        if (card.load) {
            paintLine(painter_, line.translated(0, 17), card.detail, drawing_.smallFont, theme_.muted);
            paintLoad(line.translated(0, 34), *card.load);
        } else {
            painter_.setFont(drawing_.smallFont);
            painter_.setPen(theme_.muted);
            painter_.drawText(line.adjusted(0, 19, 0, 31), Qt::TextWordWrap, card.detail);
        }
        if (!card.owned && !card.workload) {
            const QString word = tr("new");
            const double width = widthOf(word, drawing_.smallFont) + 10;
            const QRectF tag(card.box.right() - width - 8, card.box.top() - 7, width, 14);
            paintBox(painter_, tag, 7, blend(theme_.surface, theme_.accent, 0.1F), QPen(edge, 1));
            paintLine(painter_, tag.translated(0, -1), word, sized(drawing_.smallFont, 10), theme_.accent,
                      Qt::AlignHCenter);
        }
    }

    void paint(const Drawing::Badge& badge) {
        if (badge.box.isNull()) {
            return;
        }
        const QColor tone = badge.lost ? theme_.fail : theme_.warn;
        paintBox(painter_, badge.box, 10, blend(theme_.surface, tone, 0.1F),
                 QPen(blend(theme_.surface, tone, 0.45F), 1));
        paintIcon(painter_, badge.lost ? "fail" : "warn", {badge.box.topLeft() + QPointF(9, 4), QSizeF(12, 12)}, tone);
        paintLine(painter_, badge.box.adjusted(25, 0, 0, 0), badge.text, drawing_.smallFont, tone);
    }

private:
    QPen outline(const QString& id, const QColor& resting) const {
        if (std::ranges::any_of(drawing_.badges,
                                [&](const Drawing::Badge& badge) { return badge.lost && badge.element == id; })) {
            return QPen(theme_.fail, 2, Qt::DashLine);
        }
        return selection_.contains(id) ? QPen(theme_.accent, 2) : QPen(resting, 1);
    }

    QColor loadColour(Share load) const { return load >= nearlyFull ? theme_.warn : theme_.accent; }

    void paintLoad(const QRectF& line, Share load) {
        QRectF bar(line.left(), line.center().y() - 2.5, line.width() - 42, 5);
        paintBox(painter_, bar, 2.5, theme_.line);
        if (load > Share()) {
            bar.setWidth(std::clamp(load.value() * bar.width(), bar.height(), bar.width()));
            paintBox(painter_, bar, 2.5, loadColour(load));
        }
        paintLine(painter_, line.adjusted(0, 0, -2, 0), formatLoad(load), drawing_.smallFont, theme_.muted,
                  Qt::AlignRight);
    }

    QPainter& painter_;
    const Drawing& drawing_;
    const Theme& theme_;
    QSet<QString> selection_;
};

} // namespace

void paintDrawing(QPainter& painter, const Drawing& drawing, const Theme& theme, const QStringList& selection,
                  const QRectF& visible) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ShapePainter shapes(painter, drawing, theme, selection);
    const auto shows = [&](const QRectF& box) {
        return visible.isNull() || visible.intersects(box.adjusted(-8, -8, 8, 8));
    };
    const auto paint = [&](const auto& shape) {
        if (shows(shape.box)) {
            shapes.paint(shape);
        }
    };
    if (!visible.isNull() && painter.transform().m11() < leastLegibleZoom) {
        shapes.sketch();
    } else {
        std::ranges::for_each(drawing.frames, paint);
        for (const Drawing::Wire& wire : drawing.wires) {
            if (shows(wire.path.controlPointRect())) {
                shapes.paint(wire);
            }
        }
        std::ranges::for_each(drawing.cards, paint);
        for (const Drawing::Wire& wire : drawing.wires) {
            if (shows(wire.labelBox)) {
                shapes.paintLabel(wire);
            }
        }
        std::ranges::for_each(drawing.badges, paint);
        std::ranges::for_each(drawing.memos, paint);
    }
    painter.restore();
}

} // namespace millrace
