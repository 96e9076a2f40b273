#pragma once

#include <QWidget>

namespace millrace {

class Canvas;
class Document;

/// The canvas with its bar, the racks beside it, and what floats over it: a guide while it is empty, and passing
/// notices.
class CanvasPane : public QWidget {
    Q_OBJECT

public:
    explicit CanvasPane(Document& document);

    Canvas& canvas() const { return *canvas_; }
    void toggleRacks();

signals:

    void briefWanted();

private:
    QWidget* makeGuide();

    Canvas* canvas_;
};

} // namespace millrace
