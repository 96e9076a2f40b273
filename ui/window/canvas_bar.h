#pragma once

#include <QFrame>

namespace millrace {

class Canvas;

/// Under the canvas: which activity its loads are of, a sentence on that, and the zoom.
class CanvasBar : public QFrame {
    Q_OBJECT

public:
    explicit CanvasBar(Canvas& canvas);

    /// In the order of `Activity`.
    static QStringList activityNames();

signals:
    void racksToggled(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace millrace
