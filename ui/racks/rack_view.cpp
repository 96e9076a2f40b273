#include "ui/racks/rack_view.h"

#include "core/base/phrase.h"
#include "core/edit/pinning.h"
#include "core/report/racks/rack_table.h"
#include "ui/document/document.h"
#include "ui/theme/paint.h"
#include "ui/theme/style.h"
#include "ui/widgets/typed_text.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace millrace {
namespace {

constexpr int rackPitch = 126;
constexpr int rackGap = 12;
constexpr int legendHeight = 20;

Pin pinOf(const RackPlan& plan, int unit) {
    return {plan.equipmentOf(plan.units[unit]).shelf, plan.units[unit].number + 1};
}

} // namespace

RackView::RackView(Document& document) : document_(document) {
    setObjectName("racks");
    setAccessibleName(tr("Racks"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalScrollBar()->setSingleStep(rackPitch / 3);
    connect(&document, &Document::resultChanged, this, &RackView::followResult);
    connect(&document, &Document::selectionChanged, this, &RackView::revealSelection);
    followResult();
}

void RackView::followResult() {
    static const auto none = std::make_shared<const RackPlan>();
    const Result& result = document_.shown();
    unseen_ = unseen_ || plan_ == none;
    plan_ = result.racks ? result.racks : none;
    legend_ = report::legendOf(result, *plan_);
    tallest_ = plan_->racks.empty() ? 1 : std::ranges::max_element(plan_->racks, {}, &Rack::units)->units;
    current_ = std::clamp(current_, 0, std::max(static_cast<int>(plan_->racks.size()) - 1, 0));
    drag_.reset();
    resizeEvent(nullptr);
    viewport()->update();
}

void RackView::resizeEvent(QResizeEvent* /*event*/) {
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, (static_cast<int>(plan_->racks.size()) * rackPitch) + rackGap -
                                           viewport()->width());
    // What is planned here is the storage, which stands amid the GPU racks.
    if (isVisible() && std::exchange(unseen_, false)) {
        const auto storage = std::ranges::find_if(plan_->racks, [](const Rack& rack) {
            return rack.use == Rack::Use::Storage || rack.use == Rack::Use::Spare;
        });
        current_ = storage == plan_->racks.end() ? 0 : static_cast<int>(storage - plan_->racks.begin());
        horizontalScrollBar()->setValue(current_ * rackPitch);
    }
}

void RackView::showEvent(QShowEvent* /*event*/) {
    resizeEvent(nullptr);
}

report::RackGeometry RackView::geometryOf(int rack) const {
    constexpr double trim = report::RackGeometry::header + report::RackGeometry::footer;
    const double unitHeight = std::clamp((viewport()->height() - legendHeight - trim) / tallest_, 1.0, 16.0);
    return {QRectF(rackGap + (rack * rackPitch) - horizontalScrollBar()->value(), 0, rackPitch - rackGap,
                   trim + (unitHeight * tallest_)),
            unitHeight};
}

RackView::Spot RackView::spotAt(QPointF point) const {
    const auto rack =
        static_cast<int>(std::floor((point.x() + horizontalScrollBar()->value() - (rackGap / 2.0)) / rackPitch));
    if (rack < 0 || rack >= std::ssize(plan_->racks)) {
        return {};
    }
    Spot spot{rack, geometryOf(rack).positionAt(point.y())};
    for (const int index : plan_->racks[rack].contents) {
        const RackedUnit& unit = plan_->units[index];
        spot.unit =
            spot.position >= unit.position && spot.position < unit.position + unit.takes.height ? index : spot.unit;
    }
    return spot;
}

void RackView::reveal(int rack) {
    current_ = rack;
    const QRectF area = geometryOf(rack).area;
    if (area.left() < 0 || area.right() > viewport()->width()) {
        horizontalScrollBar()->setValue(rack * rackPitch);
    }
    viewport()->update();
}

void RackView::revealSelection() {
    std::optional<int> first;
    for (const RackedUnit& unit : plan_->units) {
        const Equipment& like = plan_->equipmentOf(unit);
        if (unit.rack >= 0 &&
            (document_.selection().contains(like.node) || document_.selection().contains(like.platform))) {
            const bool inView = geometryOf(unit.rack).area.intersects(viewport()->rect());
            first = inView ? -1 : std::min(first.value_or(unit.rack), unit.rack);
        }
    }
    if (first >= 0) {
        reveal(*first);
    }
    viewport()->update();
}

void RackView::paintMarks(QPainter& painter, int rack) const {
    const Theme& theme = windowTheme();
    const report::RackGeometry at = geometryOf(rack);
    const Rack& frame = plan_->racks[rack];
    for (const int index : frame.contents) {
        const RackedUnit& unit = plan_->units[index];
        const Equipment& like = plan_->equipmentOf(unit);
        if (document_.selection().contains(like.node) || document_.selection().contains(like.platform)) {
            paintBox(painter, at.slot(unit.position, unit.takes.height).adjusted(1, 0, -1, 0), 2, Qt::NoBrush,
                     QPen(theme.accent, 1.6));
        }
    }
    const QRectF whole = at.slot(1, frame.units);
    if (const auto& loss = document_.scenario().loss; loss && loss->rack && loss->element == frame.id) {
        QColor veil = blend(theme.surface, theme.fail, 0.12F);
        veil.setAlphaF(0.7F);
        paintBox(painter, whole, 2, veil, QPen(theme.fail, 2));
        paintLine(painter, whole, tr("Lost"), sized(font(), 15, QFont::DemiBold), theme.fail, Qt::AlignHCenter);
    } else if (hasFocus() && rack == current_) {
        paintBox(painter, whole, 2, Qt::NoBrush, QPen(theme.accentSoft, 1.5));
    }
    if (drag_ && drag_->to && drag_->to->rack == rack) {
        const QRectF ghost = at.slot(drag_->to->position, plan_->units[drag_->from.unit].takes.height);
        paintBox(painter, ghost, 2, theme.tint, QPen(theme.accent, 1.5, Qt::DashLine));
        paintLine(painter, ghost.adjusted(0, -3, 0, 3), tr("U%1").arg(drag_->to->position), sized(font(), 10),
                  theme.accent, Qt::AlignHCenter);
    }
}

void RackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), windowTheme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const report::RackLook look{windowTheme(), font(), document_.wording()};
    for (int rack = horizontalScrollBar()->value() / rackPitch;
         rack < std::ssize(plan_->racks) && geometryOf(rack).area.left() < viewport()->width(); ++rack) {
        report::paintRack(painter, geometryOf(rack), report::elevationOf(document_.shown(), *plan_, rack), look);
        paintMarks(painter, rack);
    }
    report::paintHueLegend(
        painter, QRectF(rackGap, geometryOf(0).area.bottom(), viewport()->width() - rackGap, legendHeight - 2), legend_,
        look);
}

void RackView::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

void RackView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) && !plan_->racks.empty()) {
        reveal(std::clamp(current_ + (event->key() == Qt::Key_Left ? -1 : 1), 0,
                          static_cast<int>(plan_->racks.size()) - 1));
    } else if (event->key() == Qt::Key_Escape && drag_) {
        drag_.reset();
        viewport()->update();
    } else if (event->key() == Qt::Key_Escape) {
        document_.setScenario(document_.scenario().activity, {});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void RackView::mousePressEvent(QMouseEvent* event) {
    commitTypedText();
    const Spot spot = spotAt(event->position());
    current_ = spot.rack >= 0 ? spot.rack : current_;
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Equipment* like = spot.unit < 0 ? nullptr : &plan_->equipmentOf(plan_->units[spot.unit]);
    drag_ = like && like->movable ? std::optional(Drag{spot, event->position()}) : std::nullopt;
    document_.select(like ? QStringList(like->node) : QStringList());
    viewport()->update();
}

void RackView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 5;
    constexpr double edge = 16;
    if (!drag_ || (!drag_->to && (event->position() - drag_->start).manhattanLength() < leastDrag)) {
        return;
    }
    if (const double x = event->position().x(); x < edge || x > viewport()->width() - edge) {
        horizontalScrollBar()->triggerAction(x < edge ? QScrollBar::SliderSingleStepSub
                                                      : QScrollBar::SliderSingleStepAdd);
    }
    Spot to = spotAt(event->position());
    if (to.rack >= 0) {
        const RackedUnit& unit = plan_->units[drag_->from.unit];
        const Rack& rack = plan_->racks[to.rack];
        const int lowest = unit.owned ? 1 : rack.lowest;
        const int highest = std::max((unit.owned ? rack.units : rack.highest) - unit.takes.height + 1, lowest);
        to.position = std::clamp(to.position - (drag_->from.position - unit.position), lowest, highest);
    }
    drag_->to = to;
    viewport()->update();
}

void RackView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt); drag && drag->to && drag->to->rack >= 0) {
        pin(drag->from.unit, *drag->to);
    }
    viewport()->update();
}

void RackView::pin(int unit, const Spot& spot) {
    const RackedUnit& moved = plan_->units[unit];
    const Rack& rack = plan_->racks[spot.rack];
    const bool blocked = rack.use == Rack::Use::Whole || std::ranges::any_of(rack.contents, [&](int index) {
                             const RackedUnit& other = plan_->units[index];
                             return index != unit && (other.pinned || other.phase < moved.phase) &&
                                    other.position < spot.position + moved.takes.height &&
                                    spot.position < other.position + other.takes.height;
                         });
    if (blocked || !document_.resultIsCurrent()) {
        emit document_.noticed(blocked ? tr("That place is taken by something that does not move.")
                                       : tr("The racks are still being filled."));
        return;
    }
    Pin place = pinOf(*plan_, unit);
    place.rack = rack.id;
    place.position = spot.position;
    document_.arrange(tr("Pin %1").arg(plan_->labelOf(moved)),
                      [&](Design& design) { pinUnit(design, plan_->equipmentOf(moved).node, place); });
}

void RackView::contextMenuEvent(QContextMenuEvent* event) {
    const Spot spot = event->reason() == QContextMenuEvent::Mouse ? spotAt(event->pos()) : Spot{current_};
    if (spot.rack < 0 || plan_->racks.empty() || !document_.resultIsCurrent()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString id = plan_->racks[spot.rack].id;
    menu->addAction(tr("&Fail rack %1").arg(withoutMnemonic(id)), this, [this, id] {
        document_.setScenario(document_.scenario().activity, LostComponent{.element = id, .rack = true});
    });
    if (spot.unit >= 0 && plan_->equipmentOf(plan_->units[spot.unit]).movable) {
        const RackedUnit& unit = plan_->units[spot.unit];
        const QString name = withoutMnemonic(plan_->labelOf(unit));
        if (unit.pinned) {
            menu->addAction(tr("&Unpin %1").arg(name), this,
                            [this, node = plan_->equipmentOf(unit).node, place = pinOf(*plan_, spot.unit)] {
                                document_.arrange(tr("Unpin"), [&](Design& design) { unpinUnit(design, node, place); });
                            });
        } else {
            menu->addAction(tr("&Pin %1 here").arg(name), this,
                            [this, spot, position = unit.position] { pin(spot.unit, {spot.rack, position}); });
        }
    }
    if (std::ranges::any_of(plan_->units, &RackedUnit::pinned)) {
        menu->addAction(tr("Unpin &all"), this, [this] { document_.arrange(tr("Unpin all"), unpinAll); });
    }
    menu->popup(event->globalPos());
}

QString RackView::toolTipFor(const Spot& spot) const {
    const Rack& rack = plan_->racks[spot.rack];
    const Footprint& takes = spot.unit < 0 ? rack.load : plan_->units[spot.unit].takes;
    Messages lines{rack.id, report::contentsText(*plan_, rack)};
    if (spot.unit >= 0) {
        const RackedUnit& unit = plan_->units[spot.unit];
        lines = {phrase("%1, at U%2 of %3", plan_->labelOf(unit), unit.position, rack.id),
                 plan_->equipmentOf(unit).model};
    }
    lines << phrase("%1 U · power %2 · weight %3", takes.height, report::powerText(takes), report::weightText(takes));
    return plainToolTip(document_.worded(joined(lines, "\n")));
}

bool RackView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Spot spot = spotAt(help->pos());
    QToolTip::showText(help->globalPos(), spot.rack < 0 ? QString() : toolTipFor(spot), this);
    return true;
}

} // namespace millrace
