#include "core/base/phrase.h"
#include "ui/charts/plot.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace millrace::report {
namespace {

constexpr double axisMargin = 40;
constexpr double rightMargin = 16;
constexpr double laneLabelHeight = 20;

class StepPlot : public Plot {
public:
    StepPlot(StepChart chart, const ChartStyle& style)
        : Plot(style), chart_(std::move(chart)), time_(addValueAxis(Qt::AlignBottom, false)),
          rate_(addValueAxis(Qt::AlignLeft, true)) {
        for (size_t index = 0; index < chart_.traces.size(); ++index) {
            auto* area = new QAreaSeries;
            auto* outline = new QLineSeries(area);
            for (size_t step = 0; step < chart_.steps.size(); ++step) {
                const double level = chart_.traces[index].levels[step];
                outline->append(chart_.steps[step].from, level);
                outline->append(chart_.steps[step].to, level);
                highest_ = std::max(highest_, level);
            }
            area->setUpperSeries(outline);
            addSeries(area);
            area->setBrush(fillOf(index));
            area->setPen(QPen(Qt::NoPen));
            area->attachAxis(time_);
            area->attachAxis(rate_);
        }
    }

    void annotate(QPainter& painter) const override {
        const QRectF area = plotArea();
        painter.setFont(look().font);
        painter.setPen(look().theme.muted);
        for (const double tick : ticksOf(*rate_)) {
            const double y = area.bottom() - (tick / rate_->max() * area.height());
            painter.drawText(QRectF(0, y - (laneLabelHeight / 2), axisMargin - 8, laneLabelHeight),
                             Qt::AlignRight | Qt::AlignVCenter, formatNumber(tick));
        }
        for (const double tick : ticksOf(*time_)) {
            const double x = area.left() + (tick / time_->max() * area.width());
            painter.drawText(QRectF(x - 30, area.bottom(), 60, laneLabelHeight), Qt::AlignCenter, formatNumber(tick));
        }
        QRectF legendLine(area.left(), area.bottom() + laneLabelHeight, area.width(), laneLabelHeight);
        painter.drawText(legendLine, Qt::AlignRight | Qt::AlignVCenter, look().worded(chart_.timeUnit));
        for (size_t index = 0; index < chart_.traces.size(); ++index) {
            const QString label = look().worded(chart_.traces[index].label);
            painter.fillRect(QRectF(legendLine.left(), legendLine.center().y() - 5, 10, 10), fillOf(index));
            painter.drawText(legendLine.adjusted(16, 0, 0, 0), Qt::AlignVCenter, label);
            legendLine.adjust(QFontMetricsF(look().font).horizontalAdvance(label) + 36, 0, 0, 0);
        }
    }

private:
    /// Later traces are translucent, so that reads show through a background checkpoint.
    QColor fillOf(size_t index) const {
        QColor fill = index == 0 ? look().theme.accentSoft : look().theme.accent;
        fill.setAlphaF(index == 0 ? 1.0F : 0.8F);
        return fill;
    }

    QRectF plotAreaIn(const QSizeF& area) override {
        const QRectF plot(axisMargin, laneLabelHeight / 2, std::max(area.width() - axisMargin - rightMargin, 1.0),
                          std::max(area.height() - (2.5 * laneLabelHeight), 1.0));
        spread(*time_, chart_.steps.back().to, plot.width() / 70);
        spread(*rate_, highest_ * 1.08, plot.height() / 18);
        return plot;
    }

    StepChart chart_;
    QValueAxis* time_;
    QValueAxis* rate_;
    double highest_ = 0;
};

} // namespace

std::unique_ptr<Plot> stepPlot(const StepChart& chart, const ChartStyle& style) {
    return std::make_unique<StepPlot>(chart, style);
}

} // namespace millrace::report
