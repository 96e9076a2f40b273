#include "ui/charts/plot.h"

#include <QGraphicsLayout>
#include <QValueAxis>

#include <cmath>

namespace millrace::report {
namespace {

/// Paints the lettering above the series.
class Lettering : public QGraphicsItem {
public:
    explicit Lettering(Plot* plot) : QGraphicsItem(plot), plot_(plot) {
        setZValue(100);
        setAcceptedMouseButtons(Qt::NoButton);
    }

    // Wider than any chart, so that it need not follow the chart's size.
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { plot_->annotate(*painter); }

private:
    Plot* plot_;
};

} // namespace

Plot::Plot(ChartStyle style) : style_(std::move(style)) {
    legend()->hide();
    setBackgroundVisible(false);
    setMargins({});
    layout()->setContentsMargins(0, 0, 0, 0);
    setMinimumSize(1, 1);
    new Lettering(this);
}

void Plot::fit(const QSizeF& area) {
    resize(area);
    setPlotArea(plotAreaIn(area));
    layout()->invalidate();
    layout()->activate();
}

QValueAxis* Plot::addValueAxis(Qt::Alignment side, bool grid) {
    auto* axis = new QValueAxis;
    axis->setLabelsVisible(false);
    // Qt Charts typesets even hidden labels, again and again while it shortens them.
    axis->setTruncateLabels(false);
    axis->setLabelFormat(" ");
    axis->setLineVisible(false);
    axis->setGridLineVisible(grid);
    axis->setGridLinePen(QPen(style_.theme.line, 1));
    addAxis(axis, side);
    return axis;
}

void Plot::spread(QValueAxis& axis, double end, double ticks) {
    const double rough = end / std::max(ticks, 1.0);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double lead = rough / decade;
    // Back to a fixed count first: a new range with the old interval could ask for millions of ticks.
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(0, end);
    axis.setTickInterval(decade * (lead > 5 ? 10 : lead > 2 ? 5 : lead > 1 ? 2 : 1));
    axis.setTickType(QValueAxis::TicksDynamic);
}

std::vector<double> Plot::ticksOf(const QValueAxis& axis) {
    std::vector<double> ticks;
    for (int index = 0; index * axis.tickInterval() <= axis.max() * (1 + 1e-9); ++index) {
        ticks.push_back(index * axis.tickInterval());
    }
    return ticks;
}

} // namespace millrace::report
