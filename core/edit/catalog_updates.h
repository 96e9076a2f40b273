#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// A figure of a part, profile or tariff that the catalog now gives differently from the design's copy.
struct CatalogUpdate {
    QString entry; ///< Its name.
    QString field; ///< Its label.
    QString held;  ///< These two are empty where it is not set.
    QString offered;
};

/// Parts that were written in the file are the user's own, and are left out.
std::vector<CatalogUpdate> catalogUpdatesFor(const Design& design, const CatalogSnapshot& stock);

/// Replaces the design's copies. The design must be completed afterwards.
void takeCatalogUpdates(Design& design, const CatalogSnapshot& stock);

} // namespace millrace
