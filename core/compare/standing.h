#pragma once

#include "core/result/result.h"

#include <tuple>

/// How designs are ranked, by the advisor and in a comparison alike.
namespace millrace {

/// Its check with the least margin on speed or space; null without one.
const Check* tightestCheck(const Result& result);

/// Lower is better: the verdict, the failed checks, a full price and the cost, then the risks and the margin. `cost` is
/// over the term that all are compared for.
using DesignStanding = std::tuple<int, long long, bool, double, long long, double>;
DesignStanding standingOf(const Result& result, Money cost);

/// Both work, with one verdict, and their full prices' ranges overlap.
bool tie(const Result& one, const Figure<Money>& cost, const Result& other, const Figure<Money>& otherCost);

} // namespace millrace
