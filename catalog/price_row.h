#pragma once

#include "catalog/price_sheet.h"
#include "core/design/part.h"

namespace millrace {

/// What one row of a price list offers a part for.
struct PriceRow {
    std::optional<Price> price; ///< Of one unit.
    std::optional<Share> discount;
    std::optional<Bytes> size; ///< Of a drive, where that is not the catalog's.
};

/// Fails where the row is in another currency, or leaves in doubt what its price is for.
Outcome<PriceRow> priceRowOf(const PriceSheet& sheet, const QStringList& cells, const Part& part);

} // namespace millrace
