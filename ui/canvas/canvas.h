#pragma once

#include "ui/canvas/backdrop.h"

#include <QWidget>

#include <memory>

namespace millrace {

class Document;
class Gesture;

/// Shows a document's drawing, and turns mouse, keys and drops into commands.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document);
    ~Canvas() override;

    Document& document() const { return document_; }
    const Drawing& drawing() const { return drawing_; }
    /// From the drawing's coordinates to the widget's.
    QTransform view() const;
    /// The spot on a card or frame from which a connection is drawn, in the widget's coordinates.
    QPointF handleOf(const QString& id) const;
    QString elementAt(QPointF inWidget) const;

    /// Too large to be drawn anew for each step of a drag.
    bool isCrowded() const;
    bool snaps() const { return snaps_; }
    void setSnapping(bool on) { snaps_ = on; }
    /// Where the context menu was opened, or else the pointer is, in the drawing's coordinates. None when it is
    /// elsewhere.
    std::optional<QPointF> spot() const { return spot_; }

    /// Draws the design in another layout until the gesture ends.
    void preview(const Layout& layout);
    void panBy(QPointF pixels);
    void zoomIn();
    void zoomOut();
    void zoomToFit();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void redraw();
    void followEdit();
    void reveal(const QStringList& ids);
    void zoomAround(QPointF inWidget, double factor);
    void hover(const QString& id);
    QStringList elementsWithHandles() const;
    QString handleAt(QPointF inWidget) const;
    QString toolTipAt(QPointF inWidget) const;
    void selectNext(int step);

    Document& document_;
    Drawing drawing_;
    Backdrop backdrop_;
    std::optional<QPointF> spot_;
    std::unique_ptr<Gesture> gesture_;
    QString hovered_;
    QPointF offset_;
    double zoom_ = 1;
    bool fitted_ = true; ///< The user has not zoomed or panned since, so the drawing follows the widget's size.
    bool spaceHeld_ = false;
    bool snaps_ = true;
};

} // namespace millrace
