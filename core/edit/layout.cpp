#include "core/edit/layout.h"

#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

constexpr double cardGap = 22;
constexpr double blockGap = 36;
constexpr double tieGap = 72;
constexpr double tierPitch = cardSize.height() + 62;
constexpr double framePadding = 16;
constexpr double frameFooter = 40;
constexpr double footerTextWidth = 190;
constexpr QPointF firstSlot(framePadding, frameHeader);
constexpr QPointF slotPitch(cardSize.width() + cardGap, cardSize.height() + cardGap);

/// What is placed as one: a card, or a frame with its cards.
struct Block {
    QString id;
    QSizeF size = cardSize;
    std::optional<Position> position;
    std::map<QString, QRectF> cards; ///< Of a frame, from its corner.
    QPointF inTier;
};

QRectF cardAt(const Position& position) {
    return {QPointF(position.x, position.y), cardSize};
}

QRectF boundsOf(const std::map<QString, QRectF>& boxes) {
    QRectF all;
    for (const auto& [id, box] : boxes) {
        all |= box;
    }
    return all;
}

QRectF frameRound(const std::map<QString, QRectF>& cards) {
    const QRectF all = cards.empty() ? QRectF(firstSlot, cardSize) : boundsOf(cards);
    // The capacity is written in the bottom right corner, which needs a line of its own only under a card.
    const QRectF corner(all.bottomRight() - QPointF(footerTextWidth, cardGap), all.bottomRight());
    const bool cornerFree =
        !cards.empty() && std::ranges::none_of(cards, [&](const auto& card) { return card.second.intersects(corner); });
    return all.adjusted(-framePadding, -frameHeader, framePadding, cornerFree ? framePadding + 4 : frameFooter);
}

/// Without a font to measure in, it errs on the roomy side.
QSizeF noteSize(const Note& note) {
    constexpr qsizetype lettersPerLine = 28;
    constexpr double lineHeight = 16;
    qsizetype lines = 0;
    for (const QString& paragraph : note.text.split(u'\n')) {
        lines += 1 + (paragraph.size() / lettersPerLine);
    }
    return {cardSize.width(), 22 + (lineHeight * static_cast<double>(std::min<qsizetype>(lines, 40)))};
}

bool isClear(const QRectF& place, const std::vector<QRectF>& obstacles) {
    constexpr double margin = 8;
    const QRectF padded = place.adjusted(-margin, -margin, margin, margin);
    return std::ranges::none_of(obstacles, [&](const QRectF& obstacle) { return obstacle.intersects(padded); });
}

class CanvasArranger {
public:
    explicit CanvasArranger(const Design& design) : design_(design) {}

    Layout run() {
        for (const Platform& platform : design_.platforms) {
            for (const QString& node : platform.allNodes()) {
                if (const auto kind = kindOfNode(design_, node); kind != Kind::Compute && kind != Kind::Switch) {
                    layout_.frameOf.emplace(node, platform.id);
                }
            }
        }
        stackTiers();
        std::vector<const Block*> loose;
        for (const Block& block : blocks_) {
            if (!placeIfFixed(block)) {
                loose.push_back(&block);
            }
        }
        for (const Node& node : design_.nodes) {
            if (!layout_.boxes.contains(node.id) && layout_.boxes.contains(layout_.frameAround(node.id))) {
                placeBesideItsFellows(node.id);
            }
        }
        placeLoose(loose);
        placeNotes();
        return layout_;
    }

private:
    /// A tier leaves room for blocks that stand elsewhere, so its ends can lie far out; those are drawn in.
    void placeLoose(const std::vector<const Block*>& loose) {
        double width = 0;
        for (const Block* block : loose) {
            width += block->size.width() + tieGap;
        }
        const QRectF fixed = boundsOf(layout_.boxes);
        const double leftmost = std::min(fixed.left(), 0.0) - width;
        const double rightmost = std::max(fixed.right(), 0.0) + width;
        std::vector<QRectF> obstacles = layout_.obstaclesTo();
        for (const Block* block : loose) {
            const double left = fixed.isNull() ? block->inTier.x() : std::clamp(block->inTier.x(), leftmost, rightmost);
            obstacles.push_back(nearestFreePlace({QPointF(left, block->inTier.y()), block->size}, obstacles));
            place(*block, obstacles.back().topLeft());
        }
    }

    /// Last, so that nothing gives way to a note. One without a position stands to the right of the drawing.
    void placeNotes() {
        QPointF free = boundsOf(layout_.boxes).topRight() + QPointF(blockGap, 0);
        for (const Note& note : design_.notes) {
            QRectF box(note.position ? cardAt(*note.position).topLeft() : free, noteSize(note));
            if (!note.position) {
                box = nearestFreePlace(box, layout_.obstaclesTo());
                free.ry() += box.height() + cardGap;
            }
            layout_.boxes[note.id] = box;
        }
    }

    Block frameBlock(const Platform& platform) const {
        Block block{.id = platform.id, .position = platform.position};
        // Management nodes have no cables, so in a wide frame they can stand behind the others.
        const bool twoRows = layout_.nodesInside(platform.id).size() > 2;
        int columns[2] = {0, 0};
        for (const Role role : allRoles) {
            const int row = twoRows && role == Role::Management && columns[0] > 0 ? 1 : 0;
            for (const QString& node : platform.nodesIn(role)) {
                if (layout_.frameAround(node) == platform.id && !block.cards.contains(node)) {
                    const QPointF slot(columns[row]++ * slotPitch.x(), row * slotPitch.y());
                    block.cards[node] = {firstSlot + slot, cardSize};
                }
            }
        }
        block.size = frameRound(block.cards).size();
        return block;
    }

    /// Switches by their distance from the clients; those that no client reaches join the last tier.
    std::vector<std::vector<Block>> switchTiers(const std::vector<Block>& clients, std::vector<Block> switches) const {
        std::vector<std::vector<Block>> tiers;
        while (!switches.empty()) {
            const std::vector<Block>& above = tiers.empty() ? clients : tiers.back();
            std::vector<Block> tier;
            std::vector<Block> further;
            for (const Block& block : switches) {
                const bool next = std::ranges::any_of(design_.links, [&](const Link& link) {
                    return (link.from == block.id && findById(above, link.to)) ||
                           (link.to == block.id && findById(above, link.from));
                });
                (next ? tier : further).push_back(block);
            }
            if (tier.empty()) {
                std::ranges::copy(further, std::back_inserter(tiers.empty() ? tiers.emplace_back() : tiers.back()));
                break;
            }
            tiers.push_back(tier);
            switches = further;
        }
        return tiers;
    }

    void addTier(const std::vector<Block>& tier, double top) {
        double width = -blockGap;
        for (const Block& block : tier) {
            width += block.size.width() + blockGap;
        }
        double left = -width / 2;
        for (Block block : tier) {
            block.inTier = {left, top};
            left += block.size.width() + blockGap;
            blocks_.push_back(block);
        }
    }

    void stackTiers() {
        std::vector<Block> clients;
        std::vector<Block> switches;
        auto storage =
            mapped<std::vector<Block>>(design_.platforms, [&](const Platform& one) { return frameBlock(one); });
        // The first workload stands on the left, and so does its platform: their tie then crosses no cable.
        std::ranges::stable_partition(storage, [&](const Block& block) {
            return !design_.workloads.empty() && design_.workloads.front().platform == block.id;
        });
        for (const Node& node : design_.nodes) {
            if (!layout_.frameOf.contains(node.id)) {
                const auto kind = kindOfNode(design_, node.id);
                auto& tier = kind == Kind::Compute ? clients : kind == Kind::Switch ? switches : storage;
                tier.push_back({.id = node.id, .position = node.position});
            }
        }
        addTier(clients, 0);
        double top = tierPitch;
        for (const std::vector<Block>& tier : switchTiers(clients, switches)) {
            addTier(tier, top);
            top += tierPitch;
        }
        addTier(storage, top + (switches.empty() ? tierPitch : 0));

        auto workloads = mapped<std::vector<Block>>(
            design_.workloads, [](const Workload& one) { return Block{.id = one.id, .position = one.position}; });
        if (clients.size() > 1 || workloads.size() > 2) {
            addTier(workloads, -tierPitch);
            return;
        }
        double side = -1;
        for (Block& block : workloads) {
            block.inTier = {(side * (cardSize.width() + tieGap)) - (cardSize.width() / 2), 0};
            blocks_.push_back(block);
            side = -side;
        }
    }

    void place(const Block& block, QPointF corner) {
        layout_.boxes[block.id] = {corner, block.size};
        for (const auto& [id, card] : block.cards) {
            layout_.boxes[id] = card.translated(corner);
        }
    }

    bool placeIfFixed(const Block& block) {
        std::map<QString, QRectF> fixed;
        for (const auto& [id, card] : block.cards) {
            if (const auto& position = findById(design_.nodes, id)->position) {
                fixed[id] = cardAt(*position);
            }
        }
        if (!fixed.empty()) {
            layout_.boxes[block.id] = frameRound(fixed);
            layout_.boxes.merge(fixed);
            return true;
        }
        if (block.position) {
            place(block, cardAt(*block.position).topLeft());
        }
        return block.position.has_value();
    }

    /// Takes the free slot that leaves the frame clear of its neighbours and makes it grow least.
    void placeBesideItsFellows(const QString& node) {
        const QString platform = layout_.frameAround(node);
        std::map<QString, QRectF> cards;
        std::vector<QRectF> taken;
        for (const QString& fellow : layout_.nodesInside(platform)) {
            if (layout_.boxes.contains(fellow)) {
                taken.push_back(cards[fellow] = layout_.boxes[fellow]);
            }
        }
        const std::vector<QRectF> neighbours = layout_.obstaclesTo(platform);
        std::optional<std::pair<bool, double>> least;
        for (const QPointF step : {QPointF(slotPitch.x(), 0), QPointF(-slotPitch.x(), 0), QPointF(0, slotPitch.y())}) {
            for (const QRectF& fellow : taken) {
                cards[node] = fellow.translated(step);
                const QRectF frame = frameRound(cards);
                // Height counts more: cables to a card in a lower row pass behind the upper one.
                const std::pair cost(!isClear(frame, neighbours), frame.width() + (4 * frame.height()));
                if (isClear(cards[node], taken) && (!least || cost < *least)) {
                    least = cost;
                    layout_.boxes[node] = cards[node];
                    layout_.boxes[platform] = frame;
                }
            }
        }
    }

    const Design& design_;
    std::vector<Block> blocks_;
    Layout layout_;
};

} // namespace

QString Layout::frameAround(const QString& node) const {
    const auto found = frameOf.find(node);
    return found == frameOf.end() ? QString() : found->second;
}

QStringList Layout::nodesInside(const QString& platform) const {
    QStringList nodes;
    for (const auto& [node, frame] : frameOf) {
        if (frame == platform) {
            nodes.append(node);
        }
    }
    return nodes;
}

std::vector<QRectF> Layout::obstaclesTo(const QString& element) const {
    std::vector<QRectF> obstacles;
    for (const auto& [id, box] : boxes) {
        if (id != element && !frameOf.contains(id)) {
            obstacles.push_back(box);
        }
    }
    return obstacles;
}

Layout layOut(const Design& design) {
    return CanvasArranger(design).run();
}

QRectF nearestFreePlace(const QRectF& wanted, const std::vector<QRectF>& obstacles) {
    if (isClear(wanted, obstacles)) {
        return wanted;
    }
    // The place right of the rightmost obstacle is always free, so one is found.
    std::optional<QPointF> nearest;
    for (const QRectF& obstacle : obstacles) {
        // A place below the tier above would fall between two tiers.
        if (obstacle.bottom() + cardGap < wanted.top()) {
            continue;
        }
        for (const QPointF shift : {QPointF(obstacle.right() + blockGap - wanted.left(), 0),
                                    QPointF(obstacle.left() - blockGap - wanted.right(), 0),
                                    QPointF(0, obstacle.bottom() + tieGap + cardSize.height() - wanted.top())}) {
            if ((!nearest || shift.manhattanLength() < nearest->manhattanLength()) &&
                isClear(wanted.translated(shift), obstacles)) {
                nearest = shift;
            }
        }
    }
    return wanted.translated(nearest.value_or(QPointF()));
}

} // namespace millrace
