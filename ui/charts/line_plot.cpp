#include "core/base/phrase.h"
#include "ui/charts/plot.h"
#include "ui/theme/paint.h"

#include <QAreaSeries>
#include <QCoreApplication>
#include <QLineSeries>
#include <QValueAxis>

namespace millrace::report {
namespace {

constexpr double leftMargin = 52;
constexpr double lineHeight = 20;

class LinePlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(LinePlot)

public:
    LinePlot(LineChart chart, const ChartStyle& style)
        : Plot(style), chart_(std::move(chart)), across_(addValueAxis(Qt::AlignBottom, false)),
          up_(addValueAxis(Qt::AlignLeft, true)) {
        auto* band = new QAreaSeries;
        auto* low = new QLineSeries(band);
        auto* high = new QLineSeries(band);
        auto* need = new QLineSeries;
        auto* line = new QLineSeries;
        for (const LineChart::Point& point : chart_.points) {
            low->append(point.across, point.range.from);
            high->append(point.across, point.range.to);
            line->append(point.across, point.up);
            if (point.need) {
                need->append(point.across, *point.need);
            }
            // A range that runs far above its figure is cut off, so that the line stays legible.
            highest_ = std::max({highest_, std::min(point.range.to, 2 * point.up), point.need.value_or(0)});
        }
        band->setLowerSeries(low);
        band->setUpperSeries(high);
        for (QAbstractSeries* each : std::initializer_list<QAbstractSeries*>{band, need, line}) {
            addSeries(each);
            each->attachAxis(across_);
            each->attachAxis(up_);
        }
        QColor tint = style.theme.accent;
        tint.setAlphaF(0.12F);
        band->setBrush(tint);
        band->setPen(QPen(Qt::NoPen));
        need->setPen(QPen(style.theme.text, 1.2, Qt::DashLine));
        line->setPen(QPen(style.theme.accent, 2));
    }

    void annotate(QPainter& painter) const override {
        const Theme& theme = look().theme;
        const QRectF area = plotArea();
        const QFont& font = look().font;
        for (const double tick : ticksOf(*up_)) {
            paintLine(painter, {0, at(0, tick).y() - (lineHeight / 2), leftMargin - 8, lineHeight}, formatNumber(tick),
                      font, theme.muted, Qt::AlignRight);
        }
        for (const double tick : ticksOf(*across_)) {
            paintLine(painter, {at(tick, 0).x() - 35, area.bottom(), 70, lineHeight}, formatNumber(tick), font,
                      theme.muted, Qt::AlignHCenter);
        }
        const QRectF footer(area.left(), area.bottom() + lineHeight, area.width(), lineHeight);
        const bool allBuildable = std::ranges::all_of(chart_.points, &LineChart::Point::buildable);
        paintLine(painter, footer,
                  allBuildable ? tr("Shaded: the likely range")
                               : tr("Shaded: the likely range · ○ cannot be built as drawn"),
                  font, theme.muted);
        paintLine(painter, footer, look().worded(chart_.acrossUnit), font, theme.text, Qt::AlignRight);
        paintLine(painter, {8, 0, area.width(), lineHeight}, chart_.upUnit, font, theme.text);
        if (const LineChart::Point& last = chart_.points.back(); last.need) {
            const QPointF end = at(last.across, *last.need);
            const double above = last.up > *last.need ? 0 : lineHeight;
            paintLine(painter, {end.x() - 120, end.y() - above, 120, lineHeight}, look().worded(chart_.needLabel), font,
                      theme.text, Qt::AlignRight);
        }
        for (const LineChart::Point& point : chart_.points) {
            const QPointF centre = at(point.across, point.up);
            const double radius = point.label.isEmpty() ? 3 : 5;
            paintBox(painter, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, radius,
                     point.buildable ? theme.accent : theme.surface, QPen(theme.accent, 1.5));
            paintLine(painter, {centre.x() - 50, centre.y() - lineHeight - 6, 100, lineHeight},
                      look().worded(point.label), sized(font, font.pixelSize(), QFont::DemiBold), theme.text,
                      Qt::AlignHCenter);
        }
    }

private:
    QPointF at(double across, double up) const {
        const QRectF area = plotArea();
        return {area.left() + (across / across_->max() * area.width()),
                area.bottom() - (up / up_->max() * area.height())};
    }

    QRectF plotAreaIn(const QSizeF& area) override {
        const QRectF plot(leftMargin, 1.5 * lineHeight, std::max(area.width() - leftMargin - 24, 1.0),
                          std::max(area.height() - (3.5 * lineHeight), 1.0));
        spread(*across_, chart_.points.back().across > 0 ? chart_.points.back().across : 1,
               std::min(plot.width() / 70, 12.0));
        spread(*up_, highest_ > 0 ? highest_ * 1.08 : 1, plot.height() / 40);
        return plot;
    }

    LineChart chart_;
    QValueAxis* across_;
    QValueAxis* up_;
    double highest_ = 0;
};

} // namespace

std::unique_ptr<Plot> linePlot(const LineChart& chart, const ChartStyle& style) {
    return std::make_unique<LinePlot>(chart, style);
}

} // namespace millrace::report
