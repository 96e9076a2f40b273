#pragma once

#include "core/advise/sweep.h"
#include "core/present/exhibits.h"
#include "core/present/render.h"

namespace millrace::report {

/// A figure against an input, with its range and what is needed of it.
struct LineChart {
    struct Point {
        double across = 0;
        double up = 0;
        Span range;
        std::optional<double> need;
        bool buildable = true;
        Message label; ///< "now", "knee"
    };

    Message acrossUnit;
    QString upUnit;
    Message needLabel;
    std::vector<Point> points;
    Message summary; ///< Sentences on the knee and on where the design passes.
};

/// `input` names what was swept; `figure` is a headline's id. Points without the figure are left out.
LineChart sweepChart(const std::vector<SweepPoint>& points, const QString& input, const TypedNumber& present,
                     const QString& figure, const Style& style);

} // namespace millrace::report
