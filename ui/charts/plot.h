#pragma once

#include "core/report/sweep_chart.h"
#include "ui/charts/chart_style.h"

#include <QChart>

class QValueAxis;

namespace millrace::report {

/// A chart whose series and grid come from Qt Charts. It letters itself, because Qt Charts would read users' names
/// as HTML and cannot put a label at a bar's end.
class Plot : public QChart {
public:
    /// Gives the chart its size, with the series laid out at once.
    void fit(const QSizeF& area);
    virtual void annotate(QPainter& painter) const = 0;
    /// The bar whose row holds this point, or null.
    virtual const Bar* barAt(const QPointF& /*point*/) const { return nullptr; }

protected:
    explicit Plot(ChartStyle style);

    virtual QRectF plotAreaIn(const QSizeF& area) = 0;
    const ChartStyle& look() const { return style_; }
    QValueAxis* addValueAxis(Qt::Alignment side, bool grid);
    /// From zero to `end`, with about `ticks` round ticks.
    static void spread(QValueAxis& axis, double end, double ticks);
    static std::vector<double> ticksOf(const QValueAxis& axis);

private:
    ChartStyle style_;
};

std::unique_ptr<Plot> barPlot(const BarChart& chart, const ChartStyle& style);
std::unique_ptr<Plot> stepPlot(const StepChart& chart, const ChartStyle& style);
std::unique_ptr<Plot> linePlot(const LineChart& chart, const ChartStyle& style);

} // namespace millrace::report
