#pragma once

#include "core/result/cost_result.h"

namespace millrace {

/// Staff, rent and a cloud's charges are paid to others, so they carry no margin and none of the site's discounts.
bool isSold(const BillLine& line);

/// Yearly support is a share of what such lines cost to buy.
bool carriesSupport(const BillLine& line);

/// Turns the bill's prices into what the customer pays: less the discounts, and with the seller's margin.
void applyDeal(std::vector<BillLine>& bill, const Design& design);

/// Names the vendors' discounts that match no line, as a misspelt name would. Empty if there is none.
QString remarkOnDiscounts(const std::vector<BillLine>& bill, const Site& site);

} // namespace millrace
