#include "ui/canvas/canvas.h"

#include "core/design/link.h"
#include "core/edit/elements.h"
#include "ui/canvas/gestures.h"
#include "ui/document/commands.h"
#include "ui/palette/item_mime.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>

#include <cmath>

namespace millrace {
namespace {

constexpr double leastZoom = 0.01;
constexpr double mostZoom = 3;
constexpr double zoomStep = 1.2;
constexpr double handleRadius = 9;
constexpr double nudge = 12;

} // namespace

Canvas::Canvas(Document& document) : document_(document) {
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("Page Down and Page Up select each element in turn, and Enter goes to its fields."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(360, 120);
    connect(&document_, &Document::designChanged, this, &Canvas::followEdit);
    connect(&document_, &Document::resultChanged, this, [this] {
        // A large drawing gets a turn of events to itself.
        isCrowded() ? QTimer::singleShot(1, this, &Canvas::redraw) : redraw();
    });
    connect(&document_, &Document::selectionChanged, this, [this] {
        if (!gesture_ && !underMouse()) {
            reveal(document_.selection());
        }
        update();
    });
    redraw();
}

Canvas::~Canvas() = default;

QTransform Canvas::view() const {
    return {zoom_, 0, 0, zoom_, offset_.x(), offset_.y()};
}

QPointF Canvas::handleOf(const QString& id) const {
    const QRectF box = drawing_.boxOf(id);
    return view().map(
        QPointF(box.right(), box.top() + (findById(drawing_.frames, id) ? frameHeader : box.height()) / 2));
}

QString Canvas::elementAt(QPointF inWidget) const {
    return drawing_.elementAt(view().inverted().map(inWidget), 6 / zoom_);
}

void Canvas::preview(const Layout& layout) {
    const ScenarioResult* solved = document_.scenarioResult();
    Drawing drawn =
        drawDesign(document_.design(), document_.shown(), layout, font(),
                   OnScreen{document_.scenario(), solved ? solved->limit : std::nullopt}, document_.wording());
    // Most edits change the picture only once they are solved.
    if (drawn != drawing_) {
        drawing_ = std::move(drawn);
        backdrop_.invalidate();
    }
    update();
}

bool Canvas::isCrowded() const {
    constexpr size_t mostShapes = 40;
    return drawing_.cards.size() + drawing_.wires.size() > mostShapes;
}

void Canvas::redraw() {
    preview(layOut(document_.design()));
}

void Canvas::followEdit() {
    gesture_.reset();
    const Drawing before = drawing_;
    redraw();
    QStringList changed = document_.design().elementIds();
    changed.removeIf([&](const QString& id) {
        return findById(document_.design().links, id) || before.boxOf(id) == drawing_.boxOf(id);
    });
    reveal(changed);
}

void Canvas::reveal(const QStringList& ids) {
    if (std::ranges::any_of(ids, [&](const QString& id) {
            const QRectF box = drawing_.boxOf(id);
            return !box.isNull() && !QRectF(rect()).contains(view().mapRect(box));
        })) {
        zoomToFit();
    }
}

void Canvas::panBy(QPointF pixels) {
    offset_ += pixels;
    fitted_ = false;
    update();
}

void Canvas::zoomAround(QPointF inWidget, double factor) {
    const QPointF anchor = view().inverted().map(inWidget);
    zoom_ = std::clamp(zoom_ * factor, leastZoom, mostZoom);
    panBy(inWidget - view().map(anchor));
}

void Canvas::zoomIn() {
    zoomAround(rect().center(), zoomStep);
}

void Canvas::zoomOut() {
    zoomAround(rect().center(), 1 / zoomStep);
}

void Canvas::zoomToFit() {
    const QRectF room = QRectF(rect()).adjusted(16, 14, -16, -6);
    QRectF bounds = drawing_.bounds();
    if (bounds.isEmpty()) {
        bounds = {-cardSize.width() / 2, 0, cardSize.width(), room.height() - 24};
    }
    zoom_ = std::clamp(std::min(room.width() / bounds.width(), room.height() / bounds.height()), leastZoom, 1.0);
    offset_ = (room.center() - (bounds.center() * zoom_)).toPoint();
    fitted_ = true;
    update();
}

QStringList Canvas::elementsWithHandles() const {
    QStringList ids{hovered_};
    if (document_.selection().size() == 1) {
        ids << document_.selection();
    }
    ids.removeIf([&](const QString& id) { return !findById(drawing_.cards, id) && !findById(drawing_.frames, id); });
    return ids;
}

QString Canvas::handleAt(QPointF inWidget) const {
    QStringList ids = elementsWithHandles();
    ids.removeIf([&](const QString& id) { return QLineF(handleOf(id), inWidget).length() > handleRadius + 3; });
    return ids.value(0);
}

void Canvas::hover(const QString& id) {
    if (std::exchange(hovered_, id) != id) {
        update();
    }
}

QString Canvas::toolTipAt(QPointF inWidget) const {
    if (!handleAt(inWidget).isEmpty()) {
        return tr("Drag onto another card or frame to connect the two.");
    }
    const QString id = elementAt(inWidget);
    if (const Drawing::Card* card = findById(drawing_.cards, id)) {
        const QString text = card->title + '\n' + card->detail;
        return card->load ? text + '\n' + tr("The bar is the load on its busiest resource.") : text;
    }
    return elementName(document_.design(), id);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hover({});
        spot_ = QApplication::activePopupWidget() ? spot_ : std::nullopt;
    } else if (event->type() == QEvent::FocusOut) {
        spaceHeld_ = false;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = windowTheme();
    QPainter painter(this);
    backdrop_.paint(painter, *this, drawing_, view(), document_.selection(), gesture_ && isCrowded());
    painter.setRenderHint(QPainter::Antialiasing);
    if (gesture_) {
        gesture_->paint(painter);
        return;
    }
    for (const QString& id : elementsWithHandles()) {
        const QRectF handle(handleOf(id) - QPointF(handleRadius, handleRadius), QSizeF(handleRadius, handleRadius) * 2);
        paintBox(painter, handle, handleRadius, theme.accent, QPen(theme.surface, 1.5));
        paintIcon(painter, "plus", handle.adjusted(2, 2, -2, -2), theme.surface);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) {
        zoomToFit();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (gesture_) {
        return;
    }
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        gesture_ = startPan(*this, at);
    } else if (event->button() == Qt::LeftButton) {
        const bool extend = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        gesture_ = startDrag(*this, at, handleAt(at), extend);
        gesture_->begin();
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    // A second press may also start a drag, so nothing is taken from it.
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && document_.selection() == QStringList(elementAt(event->position()))) {
        emit document_.editingWanted();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    spot_ = view().inverted().map(event->position());
    if (gesture_) {
        gesture_->moveTo(event->position());
        update();
        return;
    }
    const QString handle = handleAt(event->position());
    hover(handle.isEmpty() ? elementAt(event->position()) : handle);
    setCursor(spaceHeld_ ? Qt::OpenHandCursor : handle.isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (gesture_ && event->button() != Qt::RightButton) {
        const std::unique_ptr<Gesture> gesture = std::move(gesture_);
        gesture->moveTo(event->position());
        // Back to the design as it stands, so that the edit is seen as one.
        if (!isCrowded()) {
            redraw();
        }
        gesture->finish();
        update();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (gesture_) {
        return;
    }
    // A touchpad scrolls in phases, and pans; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
    } else {
        zoomAround(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
    }
}

void Canvas::selectNext(int step) {
    const QStringList ids = document_.design().elementIds();
    if (!ids.isEmpty()) {
        const qsizetype at = ids.indexOf(document_.selection().value(0));
        document_.select({ids[(std::max<qsizetype>(at, step < 0 ? 0 : -1) + step + ids.size()) % ids.size()]});
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (gesture_) {
        if (event->key() == Qt::Key_Escape) {
            gesture_.reset();
            redraw();
        }
    } else if (event->key() == Qt::Key_Escape && document_.scenario().loss) {
        document_.setScenario(document_.scenario().activity, {});
    } else if (event->key() == Qt::Key_Escape) {
        document_.select({});
    } else if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) {
        selectNext(event->key() == Qt::Key_PageDown ? 1 : -1);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2) {
        emit document_.editingWanted();
    } else if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
        setCursor(Qt::OpenHandCursor);
    } else if (const auto arrow = arrows.find(event->key()); arrow == arrows.end()) {
        QWidget::keyPressEvent(event);
    } else if (document_.selection().isEmpty()) {
        panBy(arrow->second * -4 * nudge);
    } else {
        Commands(document_).moveSelection(arrow->second * nudge);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        spaceHeld_ = false;
        unsetCursor();
    }
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (gesture_) {
        return;
    }
    const QString id = elementAt(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse && !document_.selection().contains(id)) {
        document_.select({id});
    }
    spot_ = view().inverted().map(QPointF(event->pos()));
    setFocus();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Commands commands(document_); commands.selectionConnects()) {
        commands.offerConnections(*menu->addMenu(tr("Connect to")));
        menu->addSeparator();
    }
    for (QAction* action : actions()) {
        if (action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->popup(event->globalPos());
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    if (catalogItemIn(*event->mimeData())) {
        event->acceptProposedAction();
    }
}

void Canvas::dropEvent(QDropEvent* event) {
    if (const auto item = catalogItemIn(*event->mimeData())) {
        event->acceptProposedAction();
        setFocus();
        const QPointF at = view().inverted().map(event->position());
        Commands(document_).add(*item, {at, drawing_.boxAt(at)});
    }
}

} // namespace millrace
