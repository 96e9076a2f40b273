#pragma once

#include "core/present/exhibits.h"
#include "ui/charts/chart_style.h"

class QPainter;
class QRectF;
class QWidget;

/// The same charts for the window and for paper. Titles and units are left to the caller. Only this folder uses
/// Qt Charts.
namespace millrace::report {

struct LineChart;

using BarChosen = std::function<void(const Bar&)>;

QWidget* chartWidget(const BarChart& chart, const ChartStyle& style, BarChosen chosen);
QWidget* chartWidget(const StepChart& chart, const ChartStyle& style);
QWidget* chartWidget(const LineChart& chart, const ChartStyle& style);

/// As vectors.
void paintChart(QPainter& painter, const QRectF& area, const BarChart& chart, const ChartStyle& style);
void paintChart(QPainter& painter, const QRectF& area, const StepChart& chart, const ChartStyle& style);

} // namespace millrace::report
