#include "ui/canvas/diagram.h"

#include "ui/canvas/painting.h"

#include <QPainter>

namespace millrace {

QSizeF diagramSize(const Design& design, const Result& result) {
    return drawDesign(design, result, layOut(design), QFont()).bounds().size();
}

void paintDiagram(QPainter& painter, const QRectF& area, const Design& design, const Result& result, const Theme& theme,
                  const Style& wording) {
    const Drawing drawing = drawDesign(design, result, layOut(design), painter.font(), {}, wording);
    const QRectF bounds = drawing.bounds();
    if (bounds.isEmpty()) {
        return;
    }
    const double scale = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    paintDrawing(painter, drawing, theme);
    painter.restore();
}

} // namespace millrace
