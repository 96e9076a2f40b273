#pragma once

#include <QPointF>
#include <QString>

#include <memory>

class QPainter;

namespace millrace {

class Canvas;

/// What the mouse does from a press to its release. The design changes only in `finish`, so a gesture is one undo
/// step, and dropping it unfinished cancels it. Points are in the widget's coordinates.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void begin() {}
    virtual void moveTo(QPointF point) = 0;
    virtual void finish() {}
    virtual void paint(QPainter& /*painter*/) const {}
};

std::unique_ptr<Gesture> startPan(Canvas& canvas, QPointF start);
/// From the handle of `source`, if there is one, draws a connection. From an element, selects it and moves the
/// selection. From elsewhere, draws a rubber band.
std::unique_ptr<Gesture> startDrag(Canvas& canvas, QPointF start, const QString& source, bool extend);

} // namespace millrace
