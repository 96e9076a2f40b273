#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

struct BasePrice {
    Money amount;
    Source source;

    bool operator==(const BasePrice&) const = default;
};

/// The few prices of one date from which every missing one is estimated, by name.
using PriceBasis = std::map<QString, BasePrice>;

PriceBasis shippedPriceBasis();

/// Gives each part that has no price one from the basis, graded as an estimate.
void estimatePrices(std::vector<Part>& parts, const PriceBasis& basis);

} // namespace millrace
