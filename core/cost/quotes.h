#pragma once

#include "core/result/cost_result.h"

namespace millrace {

/// Puts the quote in place of what it was for. What has been added since keeps its estimate. Where something that it
/// was for has gone, its sum cannot be split, so it lapses and the bill stays as it is.
QuoteStanding applyQuote(std::vector<BillLine>& bill, const Quote& quote);

} // namespace millrace
