#pragma once

#include "core/design/design.h"

#include <QRectF>

namespace millrace {

inline constexpr QSizeF cardSize(216, 66);
inline constexpr double frameHeader = 36;

/// Where everything stands on the canvas, by id.
struct Layout {
    std::map<QString, QRectF> boxes;    ///< Cards of nodes and workloads, frames of platforms, and notes.
    std::map<QString, QString> frameOf; ///< The platform whose frame a node stands in: the first that uses it.

    QString frameAround(const QString& node) const;
    QStringList nodesInside(const QString& platform) const;
    /// All other boxes, but for the cards inside frames.
    std::vector<QRectF> obstaclesTo(const QString& element = {}) const;
};

/// Honours the positions that are set. The rest stands in tiers (workloads and clients, switches, storage) and
/// gives way to what is in its place.
Layout layOut(const Design& design);

/// The place nearest to `wanted` that keeps clear of the obstacles.
QRectF nearestFreePlace(const QRectF& wanted, const std::vector<QRectF>& obstacles);

} // namespace millrace
