#pragma once

#include "core/cost/cost.h"
#include "core/design/deal.h"
#include "core/design/part.h"

namespace millrace {

/// What some parts take of the budget and of the site. A search orders designs by it before it solves them.
struct CostEstimate {
    Money cost; ///< Over the term.
    Watts power;
    int rackUnits = 0;

    CostEstimate& operator+=(const CostEstimate& other) {
        cost += other.cost;
        power += other.power;
        rackUnits += other.rackUnits;
        return *this;
    }
    CostEstimate operator+(const CostEstimate& other) const { return CostEstimate(*this) += other; }
    CostEstimate operator*(int count) const { return {cost * count, power * count, rackUnits * count}; }
};

/// Of one unit, or of none given no part. `scale` is a drive's size over the one that is priced.
inline CostEstimate estimateOf(const Model& model, const Part* part, Share scale = unit::whole) {
    if (!part) {
        return {};
    }
    const Watts power = part->cloud ? Watts() : part->power.value_or(Watts());
    const int rackUnits = part->cloud ? 0 : part->rackUnits.value_or(0);
    const Price price = part->price.value_or(Price{}) * (scale.value() * sellingShare(*model.design.site, *part));
    return {costOverTerm(model, price, power, rackUnits), power, rackUnits};
}

} // namespace millrace
