#pragma once

#include "core/present/render.h"
#include "core/report/racks/elevation.h"
#include "ui/theme/theme.h"

#include <QFont>
#include <QRectF>

class QPainter;

/// A rack's front, the same in the window and on paper.
namespace millrace::report {

struct RackLook {
    const Theme& theme;
    QFont font;
    Style wording;
};

/// Where the parts of one rack's picture lie: its name, its frame and its power bar.
struct RackGeometry {
    static constexpr double header = 20;
    static constexpr double footer = 28;

    QRectF area;
    double unitHeight = 0;

    double floor() const { return area.bottom() - footer; }
    QRectF slot(int position, int height) const {
        return {area.left(), floor() - ((position - 1 + height) * unitHeight), area.width(), height * unitHeight};
    }
    int positionAt(double y) const { return static_cast<int>(std::floor((floor() - y) / unitHeight)) + 1; }
};

QColor colourOfHue(int hue, const Theme& theme);

void paintRack(QPainter& painter, const RackGeometry& at, const Elevation& rack, const RackLook& look);

/// On one line, for as far as there is room.
void paintHueLegend(QPainter& painter, const QRectF& line, const std::vector<std::pair<int, Message>>& legend,
                    const RackLook& look);

} // namespace millrace::report
