#include "ui/widgets/marks.h"

#include <QPainter>

namespace millrace::report {

QColor colourOf(Mark mark, const Theme& theme) {
    switch (mark) {
    case Mark::Good:
        return theme.pass;
    case Mark::Caution:
    case Mark::Unknown:
        return theme.warn;
    case Mark::Bad:
        return theme.fail;
    case Mark::Note:
        return theme.muted;
    case Mark::None:
        break;
    }
    return theme.text;
}

void paintMark(QPainter& painter, const QPointF& centre, Mark mark, const Theme& theme) {
    const QColor colour = colourOf(mark, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(mark == Mark::Caution || mark == Mark::Note ? QBrush(colour) : QBrush());
    switch (mark) {
    case Mark::Good:
        painter.drawPolyline(QPolygonF({{-4, 0.3}, {-1.3, 3}, {4, -3}}));
        break;
    case Mark::Caution:
        painter.drawPolygon(QPolygonF({{0, -3.5}, {4, 3.3}, {-4, 3.3}}));
        break;
    case Mark::Bad:
        painter.drawLine(QPointF(-3.3, -3.3), QPointF(3.3, 3.3));
        painter.drawLine(QPointF(-3.3, 3.3), QPointF(3.3, -3.3));
        break;
    case Mark::Unknown:
        painter.drawEllipse(QPointF(), 3.6, 3.6);
        break;
    case Mark::Note:
        painter.drawEllipse(QPointF(), 2.2, 2.2);
        break;
    case Mark::None:
        break;
    }
    painter.restore();
}

} // namespace millrace::report
