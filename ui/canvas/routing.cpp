#include "ui/canvas/routing.h"

#include "ui/canvas/obstacles.h"

#include <array>
#include <cmath>

namespace millrace {
namespace {

/// Among more wires than this, detours find no room, and looking for them would hold up the window.
constexpr size_t mostDetoured = 100;

struct End {
    QString element;
    QRectF box;
    Qt::Edge edge = Qt::TopEdge;
    QPointF towards;
    QPointF point;
    double run = 0; ///< The last stretch, which goes straight down through a frame's header.

    bool vertical() const { return edge == Qt::TopEdge || edge == Qt::BottomEdge; }
};

Qt::Edge edgeFacing(const QRectF& box, const QRectF& other) {
    constexpr double leastDrop = 12;
    if (other.top() - box.bottom() > leastDrop) {
        return Qt::BottomEdge;
    }
    if (box.top() - other.bottom() > leastDrop) {
        return Qt::TopEdge;
    }
    return other.center().x() > box.center().x() ? Qt::RightEdge : Qt::LeftEdge;
}

/// Spreads the ends that share an edge, in the order of where they lead, so that their wires do not cross.
void spread(std::vector<End*>& ends) {
    const bool vertical = ends.front()->vertical();
    const QRectF box = ends.front()->box;
    const Qt::Edge edge = ends.front()->edge;
    std::ranges::stable_sort(ends, {}, [&](const End* end) { return vertical ? end->towards.x() : end->towards.y(); });
    const auto gaps = static_cast<double>(ends.size() - 1);
    const double pitch = std::min(44.0, 0.7 * (vertical ? box.width() : box.height()) / std::max(1.0, gaps));
    double offset = -pitch * gaps / 2;
    for (End* end : ends) {
        end->point = vertical ? QPointF(box.center().x() + offset, edge == Qt::TopEdge ? box.top() : box.bottom())
                              : QPointF(edge == Qt::LeftEdge ? box.left() : box.right(), box.center().y() + offset);
        offset += pitch;
    }
}

/// A tie meets a frame above its icon, and a cable passes to the right of the frame's title.
void mindTitles(End& end, const Drawing& drawing, const Layout& layout) {
    if (end.edge != Qt::TopEdge) {
        return;
    }
    if (findById(drawing.frames, end.element)) {
        const double inset = 24;
        end.point.setX(end.towards.x() > end.box.right() ? end.box.right() - inset : end.box.left() + inset);
    } else if (const auto* frame = findById(drawing.frames, layout.frameAround(end.element))) {
        end.point.setX(std::min(std::max(end.point.x(), frame->titleBox.right() + 22), end.box.right() - 16));
        end.run = end.towards.y() < frame->box.top() - cardSize.height() / 2 ? end.box.top() - frame->box.top() : 0;
    }
}

QPainterPath curve(const End& from, const End& to) {
    const QPointF start = from.point - QPointF(0, from.run);
    const QPointF end = to.point - QPointF(0, to.run);
    const QPointF half = (end - start) / 2;
    const QPointF pull = from.vertical() ? QPointF(0, half.y()) : QPointF(half.x(), 0);
    QPainterPath path(from.point);
    path.lineTo(start);
    path.cubicTo(start + pull, end - pull, end);
    path.lineTo(to.point);
    return path;
}

bool passesBehindACard(const Drawing::Wire& wire, const Drawing& drawing) {
    const QPainterPath line = QPainterPathStroker().createStroke(wire.path);
    return std::ranges::any_of(drawing.cards, [&](const Drawing::Card& card) {
        return card.id != wire.from && card.id != wire.to && line.intersects(card.box);
    });
}

/// Of a level or upright line.
QRectF stripOf(QPointF from, QPointF to) {
    return QRectF(from, to).normalized().adjusted(-3, -3, 3, 3);
}

/// Finds a wire a way of level and upright stretches around what its curve would pass behind.
class Detours {
public:
    Detours(const Drawing& drawing, const Layout& layout, const std::vector<End>& ends)
        : drawing_(drawing), layout_(layout), ends_(ends) {}

    /// None where every candidate is blocked.
    std::optional<QPainterPath> between(End& from, End& to) {
        findObstacles(from, to);
        // Where the labels of the other wires are likely to go.
        avoided_ = laid_;
        for (size_t index = 0; index < ends_.size(); index += 2) {
            if (&ends_[index] != &from && !drawing_.wires[index / 2].tie) {
                const QRectF label = pillAt((ends_[index].point + ends_[index + 1].point) / 2, 6 * pillHeight);
                avoided_.push_back(label.adjusted(0, -pillHeight, 0, pillHeight));
            }
        }
        const std::vector<Port> arrivals = portsOf(to);
        const std::vector<double> columns = lanes(from, to, &QRectF::left, &QRectF::right);
        const std::vector<double> rows = lanes(from, to, &QRectF::top, &QRectF::bottom);
        bestCost_ = HUGE_VAL;
        for (const auto& [start, out] : portsOf(from)) {
            for (const auto& [end, in] : arrivals) {
                for (const double x : columns) {
                    consider({start, out, {x, out.y()}, {x, in.y()}, in, end});
                }
                for (const double y : rows) {
                    consider({start, out, {out.x(), y}, {in.x(), y}, in, end});
                }
                consider({start, out, out, {out.x(), in.y()}, in, end});
                consider({start, out, out, {in.x(), out.y()}, in, end});
            }
        }
        if (std::isinf(bestCost_)) {
            return std::nullopt;
        }
        from.point = best_.front();
        to.point = best_.back();
        for (size_t index = 1; index < best_.size(); ++index) {
            laid_.push_back(stripOf(best_[index - 1], best_[index]));
        }
        return rounded(best_);
    }

private:
    using Route = std::array<QPointF, 6>;
    using Port = std::pair<QPointF, QPointF>; ///< On an edge, and a short way out from it.

    void findObstacles(const End& from, const End& to) {
        obstacles_.clear();
        for (const Drawing::Card& card : drawing_.cards) {
            obstacles_.push_back(card.box);
            if (findBy(drawing_.badges, &Drawing::Badge::element, card.id)) {
                obstacles_.emplace_back(card.box.bottomLeft(), QSizeF(card.box.width() * 0.8, pillHeight));
            }
        }
        for (const Drawing::Frame& frame : drawing_.frames) {
            if (layout_.frameAround(from.element) == frame.id || layout_.frameAround(to.element) == frame.id) {
                std::ranges::copy(wordsOf(frame, drawing_.smallFont), std::back_inserter(obstacles_));
            } else {
                obstacles_.push_back(frame.box);
            }
        }
    }

    std::vector<Port> portsOf(const End& end) const {
        const QRectF& box = end.box;
        std::vector<Port> ports;
        for (const double along : {0.5, 0.7, 0.3}) {
            const double x = box.left() + (along * box.width());
            const double y = box.top() + (along * box.height());
            const Port sides[] = {{{x, box.top()}, {0, -1}},
                                  {{x, box.bottom()}, {0, 1}},
                                  {{box.left(), y}, {-1, 0}},
                                  {{box.right(), y}, {1, 0}}};
            for (const Port& side : sides) {
                const auto clear = [&](double reach) {
                    return !touches(stripOf(side.first + (side.second * 4), side.first + (side.second * reach)),
                                    obstacles_);
                };
                const bool inUse = std::ranges::any_of(ends_, [&](const End& other) {
                    return &other != &end && (other.point - side.first).manhattanLength() < 10;
                });
                if (!inUse && clear(narrow)) {
                    ports.emplace_back(side.first, side.first + (side.second * (clear(wide) ? wide : narrow)));
                }
            }
        }
        return ports;
    }

    /// Lines beside the obstacles nearest to the wire; few, because this runs at each step of a drag.
    std::vector<double> lanes(const End& from, const End& to, qreal (QRectF::*low)() const,
                              qreal (QRectF::*high)() const) const {
        constexpr size_t most = 10;
        std::vector<QRectF> nearest = obstacles_;
        const QPointF middle = (from.box.center() + to.box.center()) / 2;
        std::ranges::stable_sort(nearest, {},
                                 [&](const QRectF& box) { return (box.center() - middle).manhattanLength(); });
        nearest.resize(std::min(nearest.size(), most));
        std::vector<double> found;
        for (const double gap : {wide, narrow}) {
            for (const QRectF& box : nearest) {
                found.push_back((box.*low)() - gap);
                found.push_back((box.*high)() + gap);
            }
        }
        return found;
    }

    void consider(const Route& route) {
        constexpr double bendCost = 30;
        double cost = 0;
        QPointF heading;
        for (size_t index = 1; index < route.size(); ++index) {
            if (const QPointF step = route[index] - route[index - 1]; !step.isNull()) {
                const double onward = QPointF::dotProduct(step, heading);
                if (onward < 0) {
                    return;
                }
                cost += step.manhattanLength() + (onward > 0 ? 0 : bendCost);
                heading = step;
            }
        }
        // The first and last stretches are known to be clear.
        for (size_t index = 2; index + 1 < route.size() && cost < bestCost_; ++index) {
            const QRectF strip = stripOf(route[index - 1], route[index]);
            if (touches(strip, obstacles_)) {
                return;
            }
            // A line that skims a card, or runs on another line, is hard to follow.
            cost += touches(strip.adjusted(-narrow, -narrow, narrow, narrow), obstacles_) ? 8 * bendCost : 0;
            for (const QRectF& other : avoided_) {
                const QRectF shared = other & strip;
                cost += 3 * std::max(shared.width(), shared.height());
            }
        }
        if (cost < bestCost_) {
            bestCost_ = cost;
            best_ = route;
        }
    }

    static QPainterPath rounded(const Route& route) {
        std::vector<QPointF> corners{route.front()};
        for (size_t index = 1; index + 1 < route.size(); ++index) {
            const QPointF before = route[index] - corners.back();
            const QPointF after = route[index + 1] - route[index];
            if (!before.isNull() && !after.isNull() && QPointF::dotProduct(before, after) <= 0) {
                corners.push_back(route[index]);
            }
        }
        corners.push_back(route.back());
        QPainterPath path(corners.front());
        for (size_t index = 1; index + 1 < corners.size(); ++index) {
            const auto towards = [corner = corners[index]](QPointF other) {
                return corner + ((other - corner) * std::min(0.5, 12 / (other - corner).manhattanLength()));
            };
            path.lineTo(towards(corners[index - 1]));
            path.quadTo(corners[index], towards(corners[index + 1]));
        }
        path.lineTo(corners.back());
        return path;
    }

    /// Distances from a card: where there is room, and in the gutter between the cards of a frame.
    static constexpr double wide = 26;
    static constexpr double narrow = 8;

    const Drawing& drawing_;
    const Layout& layout_;
    const std::vector<End>& ends_;
    std::vector<QRectF> obstacles_;
    std::vector<QRectF> laid_;
    std::vector<QRectF> avoided_;
    Route best_;
    double bestCost_ = HUGE_VAL;
};

} // namespace

void routeWires(Drawing& drawing, const Layout& layout) {
    std::vector<End> ends;
    for (const Drawing::Wire& wire : drawing.wires) {
        const QRectF from = layout.boxes.at(wire.from);
        const QRectF to = layout.boxes.at(wire.to);
        ends.push_back({wire.from, from, edgeFacing(from, to), to.center()});
        ends.push_back({wire.to, to, edgeFacing(to, from), from.center()});
    }
    std::map<std::pair<QString, Qt::Edge>, std::vector<End*>> byEdge;
    for (End& end : ends) {
        byEdge[{end.element, end.edge}].push_back(&end);
    }
    for (auto& [edge, sharing] : byEdge) {
        spread(sharing);
    }
    for (End& end : ends) {
        mindTitles(end, drawing, layout);
    }
    Detours detours(drawing, layout, ends);
    for (size_t index = 0; index < drawing.wires.size(); ++index) {
        Drawing::Wire& wire = drawing.wires[index];
        End& from = ends[2 * index];
        End& to = ends[(2 * index) + 1];
        wire.path = curve(from, to);
        if (drawing.wires.size() <= mostDetoured && passesBehindACard(wire, drawing)) {
            wire.path = detours.between(from, to).value_or(wire.path);
        }
    }
}

} // namespace millrace
