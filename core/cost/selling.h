#pragma once

#include "core/result/cost_result.h"

namespace millrace {

/// Staff, rent and a cloud's charges are paid to others, so they carry no margin and none of the site's discounts.
bool isSold(const BillLine& line);

/// Turns the bill's prices into what the customer pays: less the discounts, and with the seller's margin.
void applyDeal(std::vector<BillLine>& bill, const Design& design);

} // namespace millrace
