#pragma once

#include "ui/racks/rack_painting.h"

#include <QAbstractScrollArea>

namespace millrace {

class Document;
struct RackPlan;

/// The racks side by side. Only those in view are painted, so their number does not matter.
class RackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit RackView(Document& document);

    /// In the viewport's coordinates.
    report::RackGeometry geometryOf(int rack) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// -1 where there is none.
    struct Spot {
        int rack = -1;
        int position = 0;
        int unit = -1;
    };
    struct Drag {
        Spot from;
        QPointF start;
        std::optional<Spot> to{};
    };

    void followResult();
    void revealSelection();
    void reveal(int rack);
    Spot spotAt(QPointF point) const;
    void paintMarks(QPainter& painter, int rack) const;
    void pin(int unit, const Spot& spot);
    QString toolTipFor(const Spot& spot) const;

    Document& document_;
    std::shared_ptr<const RackPlan> plan_;
    std::vector<std::pair<int, Message>> legend_;
    int tallest_ = 1;
    bool unseen_ = true; ///< It has not yet been scrolled to the storage.
    int current_ = 0;    ///< The rack that the keyboard acts on.
    std::optional<Drag> drag_;
};

} // namespace millrace
