#pragma once

#include "core/edit/add.h"

namespace millrace {

/// One group of the palette.
struct Shelf {
    struct Entry {
        CatalogItem item;
        QString name;
        QString detail;   ///< "8 GPUs · 2 × 400 Gb/s"
        QString fullName; ///< With its maker.
    };

    QString title;
    QString icon;
    std::vector<Entry> entries;
};

/// All in the stock that can be put on the canvas. Empty shelves are left out.
std::vector<Shelf> shelvesOf(const CatalogSnapshot& stock);

} // namespace millrace
