#pragma once

#include "core/report/scatter_chart.h"
#include "ui/charts/chart_style.h"

#include <QWidget>

namespace millrace::report {

/// Dots with their ranges, and a line along the frontier. A click chooses the nearest dot.
class ScatterView : public QWidget {
    Q_OBJECT

public:
    explicit ScatterView(ChartStyle style);

    void present(ScatterChart chart, const Style& wording);
    void highlight(const QString& key);
    const ScatterChart& chart() const { return chart_; }
    QPointF centreOf(const Dot& dot) const { return pointAt(dot.across, dot.up); }

signals:
    void chosen(const QString& key);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    QPointF pointAt(double across, double up) const;
    const Dot* dotNear(QPointF point) const;

    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintFrontier(QPainter& painter) const;
    void paintRange(QPainter& painter, const Dot& dot, const QPen& pen, double cap) const;
    void paintDot(QPainter& painter, QPointF centre, Mark mark, Tone tone) const;
    void paintLabels(QPainter& painter) const;

    ChartStyle style_;
    ScatterChart chart_;
    QString highlighted_;
};

} // namespace millrace::report
