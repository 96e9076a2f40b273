#include "core/base/phrase.h"
#include "ui/charts/plot.h"
#include "ui/theme/paint.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace millrace::report {
namespace {

constexpr double gap = 8;
constexpr double axisHeight = 20;
constexpr double tallestRow = 32;
constexpr double barShare = 0.62;
constexpr double tickSpacing = 60;

QColor fillOf(Tone tone, const Theme& theme) {
    switch (tone) {
    case Tone::Strong:
        return theme.accent;
    case Tone::Faint:
        return theme.border;
    case Tone::Limit:
        return theme.warn;
    case Tone::Failed:
        return theme.fail;
    case Tone::Plain:
        break;
    }
    return theme.accentSoft;
}

double endOf(const Bar& bar) {
    return std::max(bar.span.to, bar.range ? bar.range->to : 0);
}

class BarPlot : public Plot {
public:
    BarPlot(BarChart chart, const ChartStyle& style) : Plot(style), chart_(std::move(chart)) {
        for (const Bar& bar : chart_.bars) {
            reach_ = std::max(reach_, std::min(endOf(bar), chart_.cutAt.value_or(endOf(bar))));
        }
        reach_ = std::max(reach_, chart_.threshold ? chart_.threshold->at : 0);
        if (reach_ <= 0) {
            reach_ = 1;
        }
        auto* series = new QHorizontalStackedBarSeries;
        series->setBarWidth(barShare);
        series->append(barSet(Qt::transparent, [](const Bar& bar) { return bar.span.from; }));
        for (const Tone tone : {Tone::Plain, Tone::Strong, Tone::Faint, Tone::Limit, Tone::Failed}) {
            series->append(barSet(fillOf(tone, style.theme), [&](const Bar& bar) {
                return bar.tone == tone ? std::min(bar.span.to, reach_) - bar.span.from : 0;
            }));
        }
        addSeries(series);
        values_ = addValueAxis(Qt::AlignBottom, true);
        QValueAxis* rows = addValueAxis(Qt::AlignLeft, false);
        series->attachAxis(values_);
        series->attachAxis(rows);
        rows->setRange(-0.5, rowCount() - 0.5);
    }

    void annotate(QPainter& painter) const override {
        painter.setFont(look().font);
        paintThreshold(painter);
        paintTicks(painter);
        for (size_t index = 0; index < chart_.bars.size(); ++index) {
            paintBar(painter, chart_.bars[index],
                     plotArea().top() + ((static_cast<double>(index) + 0.5) * rowHeight()));
        }
    }

    const Bar* barAt(const QPointF& point) const override {
        const double row = (point.y() - plotArea().top()) / rowHeight();
        return row >= 0 && row < rowCount() ? &chart_.bars[static_cast<size_t>(row)] : nullptr;
    }

private:
    template <class Length>
    QBarSet* barSet(const QColor& fill, Length length) const {
        auto* set = new QBarSet({});
        // Qt Charts counts rows from the bottom.
        for (size_t index = chart_.bars.size(); index-- > 0;) {
            set->append(length(chart_.bars[index]));
        }
        set->setBrush(fill);
        set->setPen(QPen(Qt::NoPen));
        return set;
    }

    double rowCount() const { return static_cast<double>(chart_.bars.size()); }
    double rowHeight() const { return plotArea().height() / rowCount(); }
    double xOf(double value) const { return plotArea().left() + (value / values_->max() * plotArea().width()); }

    QRectF plotAreaIn(const QSizeF& area) override {
        double labels = 0;
        for (const Bar& bar : chart_.bars) {
            labels = std::max(labels, widthOf(look().worded(bar.label), look().font) + 1);
        }
        const double left = std::min(labels, area.width() * 0.45) + gap;
        const double width = std::max(area.width() - left - 1, 1.0);
        // The axis runs on until every bar has room for the text at its end.
        double end = reach_ * 1.06;
        for (const Bar& bar : chart_.bars) {
            const double room = std::max(width - widthOf(look().worded(bar.text), look().font) - (2 * gap), width / 3);
            end = std::max(end, std::min(endOf(bar), reach_) * width / room);
        }
        spread(*values_, end, width / tickSpacing);
        return {left, 1, width, std::clamp(area.height() - axisHeight - 1, 1.0, tallestRow * rowCount())};
    }

    QRectF axisLabel(double value, const QString& text) const {
        const double width = widthOf(text, look().font) + gap;
        return {xOf(value) - (width / 2), plotArea().bottom() + 3, width, axisHeight - 3};
    }

    QRectF thresholdLabel() const {
        QRectF box = axisLabel(chart_.threshold->at, look().worded(chart_.threshold->label));
        box.moveRight(std::min(box.right(), size().width()));
        return box;
    }

    void paintThreshold(QPainter& painter) const {
        if (!chart_.threshold) {
            return;
        }
        const double x = xOf(chart_.threshold->at);
        QPen dashes(look().theme.text, 1.2);
        dashes.setDashPattern({2.5, 2.5});
        painter.setPen(dashes);
        painter.drawLine(QPointF(x, plotArea().top()), QPointF(x, plotArea().bottom() + 3));
        painter.drawText(thresholdLabel(), Qt::AlignCenter, look().worded(chart_.threshold->label));
    }

    void paintTicks(QPainter& painter) const {
        const QRectF taken = chart_.threshold ? thresholdLabel() : QRectF();
        painter.setPen(look().theme.muted);
        for (const double tick : ticksOf(*values_)) {
            const QString text = formatNumber(tick);
            if (const QRectF box = axisLabel(tick, text); box.right() <= size().width() && !box.intersects(taken)) {
                painter.drawText(box, Qt::AlignCenter, text);
            }
        }
    }

    void paintBar(QPainter& painter, const Bar& bar, double y) const {
        const Theme& theme = look().theme;
        const QFontMetricsF metrics(look().font);
        const double half = rowHeight() * barShare / 2;
        const double labelWidth = plotArea().left() - gap;
        const int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;
        painter.setPen(theme.text);
        painter.drawText(QRectF(0, y - half, labelWidth, 2 * half), Qt::AlignRight | oneLine,
                         metrics.elidedText(look().worded(bar.label), Qt::ElideMiddle, labelWidth));
        if (bar.range) {
            painter.setPen(QPen(theme.muted, 1));
            painter.drawLine(QPointF(xOf(bar.range->from), y), QPointF(xOf(bar.range->to), y));
            for (const double end : {bar.range->from, bar.range->to}) {
                painter.drawLine(QPointF(xOf(end), y - (half / 2)), QPointF(xOf(end), y + (half / 2)));
            }
        }
        const double end = xOf(std::min(endOf(bar), reach_));
        if (bar.span.to > reach_) {
            painter.setPen(QPen(theme.surface, 3));
            painter.drawLine(QPointF(end - 18, y + half + 1), QPointF(end - 12, y - half - 1));
        }
        const QRectF box(end + gap - 2, y - (metrics.height() / 2), widthOf(look().worded(bar.text), look().font) + 4,
                         metrics.height());
        painter.fillRect(box, theme.surface);
        painter.setPen(bar.tone == Tone::Limit || bar.tone == Tone::Failed ? fillOf(bar.tone, theme) : theme.muted);
        painter.drawText(box, Qt::AlignHCenter | oneLine, look().worded(bar.text));
    }

    BarChart chart_;
    double reach_ = 0; ///< Where the longest bar ends, or is broken off.
    QValueAxis* values_ = nullptr;
};

} // namespace

std::unique_ptr<Plot> barPlot(const BarChart& chart, const ChartStyle& style) {
    return std::make_unique<BarPlot>(chart, style);
}

} // namespace millrace::report
