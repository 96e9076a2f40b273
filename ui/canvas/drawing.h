#pragma once

#include "core/edit/layout.h"
#include "core/present/render.h"
#include "core/solve/scenario.h"

#include <QFont>
#include <QPainterPath>

namespace millrace {

/// A design as shapes and words, for the canvas and for paper. Lengths are pixels at 100 %.
struct Drawing {
    struct Card {
        QString id;
        QRectF box;
        QString icon;
        QString title;
        QString detail;
        std::optional<Share> load;
        bool workload = false;
        bool stacked = false; ///< A group of several units.
        bool owned = false;

        bool operator==(const Card&) const = default;
    };
    struct Frame {
        QString id;
        QRectF box;
        QString title;
        QRectF titleBox;
        QString capacity;
        QString hint; ///< In place of cards.
        bool used = false;

        bool operator==(const Frame&) const = default;
    };
    /// A link, or a dashed tie from a workload or a platform to what it uses.
    struct Wire {
        QString id; ///< Of a tie: its workload or platform.
        QString from;
        QString to;
        bool tie = false;
        QString label;
        std::optional<Share> load;
        QPainterPath path;
        QRectF labelBox;

        bool operator==(const Wire&) const = default;
    };
    /// Marks the element that limits reads first.
    struct Badge {
        QString element;
        QString text;
        QRectF box;
        bool lost = false; ///< It marks a loss instead.

        bool operator==(const Badge&) const = default;
    };
    struct Memo {
        QString id;
        QRectF box;
        QString text;

        bool operator==(const Memo&) const = default;
    };

    std::vector<Frame> frames;
    std::vector<Wire> wires;
    std::vector<Card> cards;
    std::vector<Badge> badges;
    std::vector<Memo> memos;
    QFont titleFont;
    QFont smallFont;

    bool operator==(const Drawing&) const = default;

    QRectF bounds() const;
    /// Of a card, a frame or a link's label; null for other ids.
    QRectF boxOf(const QString& id) const;
    /// The topmost card or frame.
    QString boxAt(QPointF point) const;
    /// The topmost element; `reach` is how far from a link still counts.
    QString elementAt(QPointF point, double reach) const;
};

/// In whole per cent: a load is a rough guide.
QString formatLoad(Share load);

/// What the canvas shows beyond what is printed.
struct OnScreen {
    Scenario scenario;
    std::optional<Stage> limit; ///< Of an activity other than reading.
};

/// The result may lag behind the design by an edit: what it does not know yet is drawn without figures.
Drawing drawDesign(const Design& design, const Result& result, const Layout& layout, QFont font,
                   const std::optional<OnScreen>& screen = {}, const Style& wording = {});

} // namespace millrace
