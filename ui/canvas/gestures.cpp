#include "ui/canvas/gestures.h"

#include "core/edit/arrange.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/snapping.h"
#include "ui/document/commands.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"

#include <QApplication>

namespace millrace {
namespace {

void outline(QPainter& painter, const Canvas& canvas, const QString& id, const QPen& pen) {
    paintBox(painter, canvas.view().mapRect(canvas.drawing().boxOf(id)).adjusted(-3, -3, 3, 3), 10, Qt::NoBrush, pen);
}

/// Says beside the pointer what letting go would do.
void paintCaption(QPainter& painter, const Canvas& canvas, QPointF pointer, const QString& text, const QColor& fill) {
    const QFont font = sized(canvas.font(), 12);
    QRectF box(pointer + QPointF(14, 16), QSizeF(std::min(widthOf(text, font) + 20, canvas.width() - 8.0), 24));
    box.moveRight(std::min(box.right(), canvas.width() - 4.0));
    box.moveBottom(std::min(box.bottom(), canvas.height() - 4.0));
    paintBox(painter, box, 6, fill);
    paintLine(painter, box, text, font, windowTheme().surface, Qt::AlignHCenter);
}

class Pan : public Gesture {
public:
    Pan(Canvas& canvas, QPointF start) : canvas_(canvas), last_(start) {}

    void moveTo(QPointF point) override { canvas_.panBy(point - std::exchange(last_, point)); }

private:
    Canvas& canvas_;
    QPointF last_;
};

class RubberBand : public Gesture {
public:
    RubberBand(Canvas& canvas, QPointF start, bool extend)
        : canvas_(canvas), band_(start, start), kept_(extend ? canvas.document().selection() : QStringList()) {}

    void moveTo(QPointF point) override { band_.setBottomRight(point); }

    void finish() override {
        const QRectF band = canvas_.view().inverted().mapRect(band_.normalized());
        const Drawing& drawing = canvas_.drawing();
        QStringList ids = kept_;
        for (const QString& id : canvas_.document().design().elementIds()) {
            const QRectF box = drawing.boxOf(id);
            const bool solid = findById(drawing.cards, id) || findById(drawing.memos, id);
            if (solid ? band.intersects(box) : band.contains(box)) {
                ids << id;
            }
        }
        canvas_.document().select(ids);
    }

    void paint(QPainter& painter) const override {
        QColor fill = windowTheme().accent;
        fill.setAlpha(20);
        paintBox(painter, band_.normalized(), 2, fill, QPen(windowTheme().accent, 1));
    }

private:
    Canvas& canvas_;
    QRectF band_;
    QStringList kept_;
};

class Move : public Gesture {
public:
    Move(Canvas& canvas, QPointF start, QString element, bool extend)
        : canvas_(canvas), document_(canvas.document()), start_(start), element_(std::move(element)), extend_(extend) {}

    void begin() override {
        QStringList ids = document_.selection();
        if (!ids.contains(element_)) {
            document_.select((extend_ ? ids : QStringList()) << element_);
        } else if (extend_) {
            ids.removeAll(element_);
            document_.select(ids);
        }
    }

    void moveTo(QPointF point) override {
        pointer_ = point;
        moving_ = moving_ || (point - start_).manhattanLength() >= QApplication::startDragDistance();
        if (!moving_) {
            return;
        }
        if (carried_.empty()) {
            takeUp();
        }
        const QPointF dragged = (pointer_ - start_) / zoom();
        const bool snaps = canvas_.snaps() && !QApplication::keyboardModifiers().testFlag(Qt::AltModifier);
        snap_ = snaps ? snapTo(grip_.translated(dragged), standing_, 6 / zoom()) : Snap();
        shift_ = dragged + snap_.shift;
        if (!canvas_.isCrowded()) {
            canvas_.preview(movedLayout(document_.design(), document_.selection(), shift_));
        }
    }

    void finish() override {
        if (const auto joining = frameToJoin()) {
            Commands(document_).connect(element_, joining->object);
        } else if (moving_) {
            Commands(document_).moveSelection(shift_);
        } else if (!extend_) {
            document_.select({element_});
        }
    }

    void paint(QPainter& painter) const override {
        const QTransform view = canvas_.view();
        const QColor accent = windowTheme().accent;
        painter.setPen(QPen(accent, 1, Qt::DashLine));
        for (const QLineF& guide : snap_.guides) {
            painter.drawLine(view.map(guide));
        }
        if (moving_ && canvas_.isCrowded()) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(accent);
            painter.setBrush(windowTheme().tint);
            for (const QRectF& box : carried_) {
                painter.drawRect(view.mapRect(box.translated(shift_)));
            }
            painter.restore();
        }
        if (const auto joining = frameToJoin()) {
            outline(painter, canvas_, joining->object, QPen(accent, 2));
            paintCaption(painter, canvas_, pointer_, joining->label, accent);
        }
    }

private:
    double zoom() const { return canvas_.view().m11(); }

    void takeUp() {
        const Layout layout = layOut(document_.design());
        const QStringList& ids = document_.selection();
        for (const auto& [id, box] : layout.boxes) {
            if (ids.contains(id) || ids.contains(layout.frameAround(id))) {
                carried_.push_back(box);
            } else if (id != layout.frameAround(element_)) {
                standing_.push_back(box);
            }
        }
        grip_ = layout.boxes.contains(element_) ? layout.boxes.at(element_) : QRectF();
        if (grip_.isNull()) {
            standing_.clear();
        }
    }

    /// Only storage that serves no platform joins one by being moved; anything else would happen by accident.
    std::optional<DrawnConnection> frameToJoin() const {
        const Design& design = document_.design();
        const auto kind = kindOfNode(design, element_);
        if (!moving_ || document_.selection().size() != 1 || !kind || kind == Kind::Compute || kind == Kind::Switch ||
            !platformOf(design, element_).isEmpty()) {
            return std::nullopt;
        }
        for (const Drawing::Frame& frame : canvas_.drawing().frames) {
            if (canvas_.view().mapRect(frame.box).contains(pointer_)) {
                if (const auto connection = planConnection(design, element_, frame.id)) {
                    return *connection;
                }
            }
        }
        return std::nullopt;
    }

    Canvas& canvas_;
    Document& document_;
    QPointF start_;
    QPointF pointer_;
    QString element_;
    bool extend_;
    bool moving_ = false;
    QRectF grip_; ///< The box under the pointer, which is what snaps.
    std::vector<QRectF> carried_;
    std::vector<QRectF> standing_;
    Snap snap_;
    QPointF shift_;
};

class Connect : public Gesture {
public:
    Connect(Canvas& canvas, QString source)
        : canvas_(canvas), source_(std::move(source)), pointer_(canvas.handleOf(source_)),
          possible_(design().elementIds()) {
        possible_.removeIf([&](const QString& id) { return !planConnection(design(), source_, id); });
    }

    void moveTo(QPointF point) override {
        pointer_ = point;
        target_ = canvas_.drawing().boxAt(canvas_.view().inverted().map(point));
        // The handle lies on the edge of its card, half of it over the card's own frame.
        const bool atStart =
            (point - canvas_.handleOf(source_)).manhattanLength() < 2 * QApplication::startDragDistance();
        if (atStart || target_ == source_) {
            target_.clear();
        }
    }

    void finish() override {
        if (!target_.isEmpty()) {
            Commands(canvas_.document()).connect(source_, target_);
        }
    }

    void paint(QPainter& painter) const override {
        const Theme& theme = windowTheme();
        for (const QString& id : possible_) {
            outline(painter, canvas_, id, id == target_ ? QPen(theme.accent, 2) : QPen(theme.accent, 1, Qt::DashLine));
        }
        painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(canvas_.handleOf(source_), pointer_);
        if (!target_.isEmpty()) {
            const auto plan = planConnection(design(), source_, target_);
            paintCaption(painter, canvas_, pointer_, plan ? plan->label : plan.error(),
                         plan ? theme.accent : theme.muted);
        }
    }

private:
    const Design& design() const { return canvas_.document().design(); }

    Canvas& canvas_;
    QString source_;
    QPointF pointer_;
    QString target_;
    QStringList possible_;
};

} // namespace

std::unique_ptr<Gesture> startPan(Canvas& canvas, QPointF start) {
    return std::make_unique<Pan>(canvas, start);
}

std::unique_ptr<Gesture> startDrag(Canvas& canvas, QPointF start, const QString& source, bool extend) {
    if (!source.isEmpty()) {
        return std::make_unique<Connect>(canvas, source);
    }
    if (const QString element = canvas.elementAt(start); !element.isEmpty()) {
        return std::make_unique<Move>(canvas, start, element, extend);
    }
    return std::make_unique<RubberBand>(canvas, start, extend);
}

} // namespace millrace
