#pragma once

#include "core/design/part.h"

namespace millrace {

/// What the user pays for a part, in place of its list price or estimate.
struct OwnPrice {
    QString id; ///< Of the part.
    std::optional<Price> price;
    std::optional<Share> discount; ///< Off that price, or else off the catalog's.
    QString source;
    QString date;
    std::vector<SizePrice> sizePrices; ///< Of a drive's other sizes.

    bool empty() const { return !price && !discount && sizePrices.empty(); }
    bool operator==(const OwnPrice&) const = default;
};

/// A stated price is the whole price of the unit and has no range; a discount keeps the grade of what it is taken off.
void applyOwnPrice(Part& part, const OwnPrice& own);

} // namespace millrace
