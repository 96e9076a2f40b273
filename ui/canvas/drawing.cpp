#include "ui/canvas/drawing.h"

#include "core/base/phrase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/result/rack_plan.h"
#include "ui/canvas/routing.h"
#include "ui/theme/paint.h"

#include <cmath>

namespace millrace {
namespace {

template <class Shapes, class Hit>
QString topmost(const Shapes& shapes, Hit hit) {
    const auto found = std::find_if(shapes.rbegin(), shapes.rend(), hit);
    return found == shapes.rend() ? QString() : found->id;
}

class DrawingBuilder {
public:
    DrawingBuilder(const Design& design, const Result& result, const Layout& layout,
                   const std::optional<OnScreen>& screen, const Style& wording, Drawing& drawing)
        : design_(design), result_(result), layout_(layout), screen_(screen), wording_(wording), drawing_(drawing) {
        if (screen && screen->scenario.loss && screen->scenario.loss->rack) {
            markLostWith(screen->scenario.loss->element);
        } else if (screen && screen->scenario.loss) {
            drawing_.badges.push_back({.element = screen->scenario.loss->element, .text = whatIsLost(), .lost = true});
        }
        if (screen && screen->limit) {
            mark(screen->limit->element, screen->scenario.activity == Activity::Metadata
                                             ? render(screen->limit->label, wording_)
                                             : labelOf(screen->limit->resource));
        }
    }

    void add(const Note& note) {
        if (screen_ || note.printed == true) {
            drawing_.memos.push_back({note.id, layout_.boxes.at(note.id), note.text});
        }
    }

    void add(const Node& node) {
        const NodeResult* solved = findById(result_.nodes, node.id);
        drawing_.cards.push_back({.id = node.id,
                                  .box = layout_.boxes.at(node.id),
                                  .icon = keyOf(kindOfNode(design_, node.id).value_or(Kind::Server)),
                                  .title = solved ? solved->title : elementName(design_, node.id),
                                  .detail = solved ? render(solved->detail, wording_) : QString(),
                                  .load = solved ? solved->load : std::nullopt,
                                  .stacked = node.units() > 1,
                                  .owned = node.isOwned()});
    }

    void add(const Link& link) {
        Drawing::Wire wire{.id = link.id, .from = link.from, .to = link.to};
        if (const LinkResult* solved = findById(result_.links, link.id)) {
            wire.load = solved->load;
            wire.label = render(solved->title, wording_);
            if (wire.load) {
                wire.label =
                    phrase("%1 · %2", wire.label, *wire.load > Share() ? formatLoad(*wire.load) : phrase("idle"));
            }
        }
        drawing_.wires.push_back(wire);
    }

    void add(const Platform& platform) {
        const PlatformResult* solved = findById(result_.platforms, platform.id);
        Drawing::Frame frame{.id = platform.id,
                             .box = layout_.boxes.at(platform.id),
                             .title = solved ? solved->name : elementName(design_, platform.id),
                             .used = solved && solved->used};
        const double room = frame.box.width() - 56;
        frame.titleBox = {frame.box.topLeft() + QPointF(40, 9),
                          QSizeF(std::min(room, widthOf(frame.title, drawing_.titleFont)), 20)};
        if (solved && solved->capacity.usable.value) {
            const Bytes usable = *solved->capacity.usable.value;
            frame.capacity = render(phrase("%1 usable · %2", usable, inOtherUnits(usable)), wording_);
        }
        for (const QString& node : platform.allNodes()) {
            if (layout_.frameAround(node) != platform.id) {
                tie(platform.id, node);
            }
        }
        if (layout_.nodesInside(platform.id).isEmpty()) {
            frame.hint = platform.allNodes().isEmpty() ? phrase("No storage nodes yet")
                                                       : phrase("On %1", elementName(design_, platform.allNodes()[0]));
        }
        tie(platform.id, platform.backing, phrase(platform.pool == true ? "pool" : "tier"));
        drawing_.frames.push_back(frame);
        if (solved && design_.workloads.empty()) {
            markLimit(solved->read);
        }
    }

    void add(const Workload& workload) {
        const WorkloadResult* solved = findById(result_.workloads, workload.id);
        drawing_.cards.push_back({.id = workload.id,
                                  .box = layout_.boxes.at(workload.id),
                                  .icon = "workload",
                                  .title = solved ? solved->name : elementName(design_, workload.id),
                                  .detail = solved ? render(solved->summary(), wording_) : QString(),
                                  .workload = true});
        for (const QString& client : workload.clients) {
            tie(workload.id, client);
        }
        tie(workload.id, workload.platform);
        if (workload.checkpoint.platform != workload.platform) {
            tie(workload.id, workload.checkpoint.platform, phrase("checkpoints"));
        }
        if (solved) {
            markLimit(solved->readPath);
        }
    }

private:
    QString whatIsLost() const { return screen_->scenario.loss->drive ? phrase("one drive lost") : phrase("one lost"); }

    void markLostWith(const QString& id) {
        const Rack* rack = result_.racks ? findById(result_.racks->racks, id) : nullptr;
        std::map<QString, int> lost;
        for (const int unit : rack ? rack->contents : std::vector<int>()) {
            const Equipment& like = result_.racks->equipmentOf(result_.racks->units[unit]);
            lost[like.node] += like.shelf ? 0 : 1;
        }
        for (const auto& [node, units] : lost) {
            drawing_.badges.push_back(
                {.element = node, .text = units > 0 ? phrase("%1 lost", units) : phrase("drives lost"), .lost = true});
        }
    }

    void tie(const QString& from, const QString& to, const QString& label = {}) {
        if (layout_.boxes.contains(to)) {
            drawing_.wires.push_back({.id = from, .from = from, .to = to, .tie = true, .label = label});
        }
    }

    void markLimit(const Throughput& path) {
        if (path.limit && (!screen_ || screen_->scenario.activity == Activity::Reading)) {
            // A measurement says how fast the path is, but not which resource holds it back.
            mark(path.limit->element, path.expected.basis == Basis::Measured
                                          ? phrase("as measured")
                                          : causeOf(path.limit->element, path.limit->resource));
        }
    }

    /// As the chart of stages names it.
    QString causeOf(const QString& element, Resource resource) const {
        const auto kind = kindOfNode(design_, element);
        if (resource != Resource::Controller || !kind || kind == Kind::Appliance) {
            return labelOf(resource);
        }
        return kind == Kind::Service ? phrase("service") : phrase("drive shelves");
    }

    void mark(const QString& element, const QString& cause) {
        if (Drawing::Badge* marked = findBy(drawing_.badges, &Drawing::Badge::element, element)) {
            marked->text = marked->lost ? phrase("%1 · first limit", marked->text.section(" · ", 0, 0)) : marked->text;
        } else if (design_.elementIds().contains(element)) {
            drawing_.badges.push_back({.element = element, .text = phrase("first limit: %1", cause)});
        }
    }

    const Design& design_;
    const Result& result_;
    const Layout& layout_;
    const std::optional<OnScreen>& screen_;
    Style wording_;
    Drawing& drawing_;
};

} // namespace

QRectF Drawing::bounds() const {
    QRectF all;
    const auto include = [&](const auto& shapes) {
        for (const auto& shape : shapes) {
            all |= shape.box;
        }
    };
    include(frames);
    include(cards);
    include(badges);
    include(memos);
    for (const Wire& wire : wires) {
        all |= wire.labelBox | wire.path.boundingRect();
    }
    // Room for outlines and for the shadow of a stack.
    return all.isNull() ? all : all.adjusted(-2, -2, 7, 7);
}

QRectF Drawing::boxOf(const QString& id) const {
    if (const Card* card = findById(cards, id)) {
        return card->box;
    }
    if (const Frame* frame = findById(frames, id)) {
        return frame->box;
    }
    if (const Memo* memo = findById(memos, id)) {
        return memo->box;
    }
    const Wire* wire = findById(wires, id);
    return wire ? wire->labelBox : QRectF();
}

QString Drawing::boxAt(QPointF point) const {
    const auto inBox = [&](const auto& shape) { return shape.box.contains(point); };
    const QString memo = topmost(memos, inBox);
    const QString card = memo.isEmpty() ? topmost(cards, inBox) : memo;
    return card.isEmpty() ? topmost(frames, inBox) : card;
}

QString Drawing::elementAt(QPointF point, double reach) const {
    const auto onLink = [&](const Wire& wire) {
        if (wire.tie) {
            return false;
        }
        QPainterPathStroker stroker;
        stroker.setWidth(2 * reach);
        const QRectF around = wire.path.controlPointRect().adjusted(-reach, -reach, reach, reach);
        return wire.labelBox.contains(point) ||
               (around.contains(point) && stroker.createStroke(wire.path).contains(point));
    };
    const QString box = boxAt(point);
    const QString link = findById(cards, box) || findById(memos, box) ? QString() : topmost(wires, onLink);
    return link.isEmpty() ? box : link;
}

QString formatLoad(Share load) {
    const double percent = std::round(load.value() * 100);
    return render(percent < 1 && load > Share() ? phrase("<%1", Share(0.01)) : Share(percent / 100), {});
}

Drawing drawDesign(const Design& design, const Result& result, const Layout& layout, QFont font,
                   const std::optional<OnScreen>& screen, const Style& wording) {
    // Hinted text would change its width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    Drawing drawing{.titleFont = sized(font, 13, QFont::DemiBold), .smallFont = sized(font, 11)};
    DrawingBuilder builder(design, result, layout, screen, wording, drawing);
    const auto add = [&](const auto& element) { builder.add(element); };
    std::ranges::for_each(design.nodes, add);
    std::ranges::for_each(design.links, add);
    std::ranges::for_each(design.platforms, add);
    std::ranges::for_each(design.workloads, add);
    std::ranges::for_each(design.notes, add);
    routeWires(drawing, layout);
    placeLabels(drawing);
    return drawing;
}

} // namespace millrace
