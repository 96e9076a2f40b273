#pragma once

#include "core/design/catalog_snapshot.h"

#include <QPointF>

namespace millrace {

/// A part or a preset of the stock.
struct CatalogItem {
    QString id;
    bool preset = false;
};

/// Where an item is put down.
struct DropPoint {
    std::optional<QPointF> at; ///< None: wherever the automatic layout has room.
    QString onto;              ///< The element under it, if any.
};

/// Adds a node, or a preset's content under fresh ids; a drive fills the node that it is dropped on. Storage dropped
/// on a platform joins it. A workload takes the clients and the platform that it is dropped on, or the only ones there
/// are. Returns the id of the element that stands for the item.
Outcome<QString> addItem(Design& design, const CatalogSnapshot& stock, const CatalogItem& item,
                         const DropPoint& drop = {});

/// Adds an empty note, and returns its id.
QString addNote(Design& design, std::optional<QPointF> at);

} // namespace millrace
