#include "ui/charts/scatter_view.h"

#include "ui/theme/paint.h"
#include "ui/theme/style.h"
#include "ui/widgets/marks.h"

#include <QHelpEvent>
#include <QToolTip>

namespace millrace::report {
namespace {

constexpr double labelHeight = 18;
constexpr double reach = 12;

} // namespace

ScatterView::ScatterView(ChartStyle style) : style_(std::move(style)) {
    setMouseTracking(true);
    setMinimumHeight(150);
}

void ScatterView::present(ScatterChart chart, const Style& wording) {
    style_.wording = wording;
    chart_ = std::move(chart);
    setAccessibleName(tr("%1 against %2").arg(style_.worded(chart_.across.title), style_.worded(chart_.up.title)));
    update();
}

void ScatterView::highlight(const QString& key) {
    highlighted_ = key;
    update();
}

QRectF ScatterView::plotArea() const {
    return QRectF(rect()).adjusted(66, 34, -24, -(2 * labelHeight) - 6);
}

QPointF ScatterView::pointAt(double across, double up) const {
    const QRectF area = plotArea();
    return {area.left() + (across * area.width()), area.bottom() - (up * area.height())};
}

const Dot* ScatterView::dotNear(QPointF point) const {
    const auto distance = [&](const Dot& dot) { return QLineF(point, centreOf(dot)).length(); };
    const auto nearest = std::ranges::min_element(chart_.dots, {}, distance);
    return nearest != chart_.dots.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

bool ScatterView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        style_.theme = windowTheme();
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Dot* dot = dotNear(help->pos());
    QToolTip::showText(help->globalPos(),
                       dot ? plainToolTip(dot->label + '\n' + style_.worded(dot->figures)) : QString(), this);
    return true;
}

void ScatterView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(dotNear(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ScatterView::mousePressEvent(QMouseEvent* event) {
    if (const Dot* dot = dotNear(event->position()); dot && event->button() == Qt::LeftButton) {
        emit chosen(dot->key);
    }
}

void ScatterView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = style_.theme;
    QPainter painter(this);
    if (chart_.dots.empty()) {
        paintLine(painter, rect(), style_.worded(chart_.note), style_.font, theme.muted, Qt::AlignHCenter);
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    for (const Dot& dot : chart_.dots) {
        if (dot.tone != Tone::Faint) {
            paintRange(painter, dot, dot.tone == Tone::Strong ? QPen(theme.accentSoft, 2) : QPen(theme.line, 1.5), 0);
        }
    }
    paintFrontier(painter);
    for (const Tone tone : {Tone::Faint, Tone::Plain, Tone::Strong}) {
        for (const Dot& dot : chart_.dots) {
            if (dot.tone == tone) {
                paintDot(painter, centreOf(dot), dot.mark, tone);
            }
        }
    }
    if (const Dot* dot = findBy(chart_.dots, &Dot::key, highlighted_)) {
        paintRange(painter, *dot, QPen(theme.accent, 1.5), 4);
        painter.setBrush(theme.surface);
        painter.drawEllipse(centreOf(*dot), 8, 8);
        paintDot(painter, centreOf(*dot), dot->mark, dot->tone == Tone::Faint ? Tone::Plain : dot->tone);
    }
    paintLabels(painter);
}

void ScatterView::paintAxes(QPainter& painter) const {
    const Theme& theme = style_.theme;
    const QRectF area = plotArea();
    const auto write = [&](const QRectF& box, const QString& text, Qt::Alignment alignment) {
        paintLine(painter, box, text, style_.font, theme.muted, alignment);
    };
    const QColor grid = blend(theme.line, theme.surface, 0.4F);
    // The threshold is named among the ticks, where no dot or range can cover it.
    QRectF named;
    if (chart_.threshold) {
        const double length = widthOf(style_.worded(chart_.threshold->label), style_.font) + 2;
        const double left = pointAt(chart_.threshold->at, 0).x() - (length / 2);
        named = QRectF(std::min(left, width() - length), area.bottom() + 2, length, labelHeight);
    }
    for (const Threshold& tick : chart_.across.ticks) {
        const double x = pointAt(tick.at, 0).x();
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), grid);
        const double room = widthOf(style_.worded(tick.label), style_.font) + 12;
        if (const QRectF box(x - (room / 2), area.bottom() + 2, room, labelHeight); !box.intersects(named)) {
            write(box, style_.worded(tick.label), Qt::AlignHCenter);
        }
    }
    for (const Threshold& tick : chart_.up.ticks) {
        const double y = pointAt(0, tick.at).y();
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), grid);
        write({0, y - (labelHeight / 2), area.left() - 8, labelHeight}, style_.worded(tick.label), Qt::AlignRight);
    }
    write({20, 8, 200, labelHeight}, style_.worded(chart_.up.title), Qt::AlignLeft);
    const QRectF foot(area.left(), area.bottom() + labelHeight + 1, area.width(), labelHeight);
    write(foot, style_.worded(chart_.note), Qt::AlignLeft);
    write(foot, style_.worded(chart_.across.title), Qt::AlignRight);
    if (chart_.threshold) {
        const double x = pointAt(chart_.threshold->at, 0).x();
        painter.setPen(QPen(theme.text, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        paintLine(painter, named, style_.worded(chart_.threshold->label), style_.font, theme.text, Qt::AlignHCenter);
    }
}

void ScatterView::paintLegend(QPainter& painter) const {
    const Theme& theme = style_.theme;
    double right = plotArea().right();
    // Returns the middle of the room for its symbol.
    const auto entry = [&](const QString& text) {
        const double length = widthOf(text, style_.font);
        paintLine(painter, {right - length, 8, length, labelHeight}, text, style_.font, theme.muted);
        right -= length + 36;
        return QPointF(right + 23, 8 + (labelHeight / 2));
    };
    const QPointF half(8, 0);
    const QPointF range = entry(tr("price range"));
    painter.setPen(QPen(theme.accentSoft, 2));
    painter.drawLine(range - half, range + half);
    const std::pair<Mark, QString> kinds[] = {
        {Mark::Bad, tr("rejected")}, {Mark::Caution, tr("marginal")}, {Mark::Good, tr("passes")}};
    for (const auto& [mark, name] : kinds) {
        if (std::ranges::count(chart_.dots, mark, &Dot::mark) > 0) {
            paintDot(painter, entry(name) + (half / 2), mark, Tone::Plain);
        }
    }
    if (std::ranges::count(chart_.dots, Tone::Strong, &Dot::tone) > 0) {
        paintDot(painter, entry(tr("frontier: no more margin for less")) + (half / 2), Mark::Good, Tone::Strong);
    }
}

void ScatterView::paintFrontier(QPainter& painter) const {
    // A marginal design is no match for one that passes, so each verdict has a line of its own.
    for (const Mark mark : {Mark::Caution, Mark::Good}) {
        std::vector<QPointF> corners;
        for (const Dot& dot : chart_.dots) {
            if (dot.tone == Tone::Strong && dot.mark == mark) {
                corners.push_back(centreOf(dot));
            }
        }
        std::ranges::sort(corners, {}, &QPointF::x);
        QPolygonF steps;
        for (const QPointF& corner : corners) {
            if (!steps.isEmpty()) {
                steps << QPointF(corner.x(), steps.last().y());
            }
            steps << corner;
        }
        painter.setPen(QPen(style_.theme.accent, 1.2, Qt::DashLine));
        painter.drawPolyline(steps);
    }
}

void ScatterView::paintRange(QPainter& painter, const Dot& dot, const QPen& pen, double cap) const {
    painter.setPen(pen);
    if (!dot.range) {
        return;
    }
    const QLineF line(pointAt(dot.range->from, dot.up), pointAt(dot.range->to, dot.up));
    painter.drawLine(line);
    for (const QPointF& end : {line.p1(), line.p2()}) {
        painter.drawLine(end - QPointF(0, cap), end + QPointF(0, cap));
    }
}

void ScatterView::paintDot(QPainter& painter, QPointF centre, Mark mark, Tone tone) const {
    const Theme& theme = style_.theme;
    if (mark == Mark::Bad) {
        paintMark(painter, centre, mark, theme);
        return;
    }
    const double radius = tone == Tone::Strong ? 5.5 : tone == Tone::Plain ? 4.5 : 3.5;
    const QColor colour = tone == Tone::Strong ? theme.accent : mark == Mark::Good ? theme.muted : theme.warn;
    painter.setPen(QPen(theme.surface, 1));
    painter.setBrush(blend(colour, theme.surface, tone == Tone::Strong ? 0 : tone == Tone::Plain ? 0.3F : 0.65F));
    if (mark == Mark::Good) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        const double side = radius + 1;
        painter.drawPolygon(QPolygonF({{0, -side}, {side, side * 0.8}, {-side, side * 0.8}}).translated(centre));
    }
}

void ScatterView::paintLabels(QPainter& painter) const {
    const Theme& theme = style_.theme;
    std::vector<const Dot*> named;
    std::vector<QRectF> taken;
    for (const Dot& dot : chart_.dots) {
        if (dot.key == highlighted_) {
            named.insert(named.begin(), &dot);
        } else if (dot.named) {
            named.push_back(&dot);
        }
        taken.emplace_back(centreOf(dot) - QPointF(4, 4), QSizeF(8, 8));
    }
    std::vector<QPointF> spots;
    const QRectF room = plotArea().adjusted(0, -8, 20, 2);
    for (const Dot* dot : named) {
        // Two names at one spot could not be told apart.
        if (std::ranges::any_of(spots, [&](QPointF spot) { return QLineF(spot, centreOf(*dot)).length() < reach; })) {
            continue;
        }
        spots.push_back(centreOf(*dot));
        const bool chosen = dot->key == highlighted_;
        const QFont font = sized(style_.font, 11, chosen ? QFont::DemiBold : QFont::Normal);
        const QSizeF size(std::min(widthOf(dot->label, font), 280.0) + 8, 16);
        const double left = -size.width();
        std::optional<QRectF> best;
        auto fewest = chosen ? std::ssize(taken) + 1 : 1;
        for (const QPointF offset :
             {QPointF(left - 3, -23), QPointF(left / 2, -26), QPointF(4, -23), QPointF(4, 7), QPointF(left - 3, 7)}) {
            QRectF box(centreOf(*dot) + offset, size);
            box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
            const auto covered =
                std::ranges::count_if(taken, [&](const QRectF& other) { return other.intersects(box); });
            if (box.top() >= room.top() && box.bottom() <= room.bottom() && covered < fewest) {
                fewest = covered;
                best = box;
            }
        }
        if (best) {
            paintBox(painter, *best, 4, chosen ? theme.tint : theme.surface);
            paintLine(painter, best->adjusted(4, 0, -4, 0), dot->label, font, chosen ? theme.accent : theme.muted);
            taken.push_back(*best);
        }
    }
}

} // namespace millrace::report
