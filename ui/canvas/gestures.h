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
std::unique_ptr<Gesture> startRubberBand(Canvas& canvas, QPointF start, bool extend);
/// Selects the element, and moves the selection once the mouse does.
std::unique_ptr<Gesture> startMove(Canvas& canvas, QPointF start, const QString& element, bool extend);
std::unique_ptr<Gesture> startConnection(Canvas& canvas, const QString& source);

} // namespace millrace
