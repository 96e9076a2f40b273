#pragma once

#include "core/report/proposal.h"

/// What the proposal says of buying, beyond the cost topic.
namespace millrace::report {

/// A warning that names each quote that was no longer valid on `date`.
Blocks expiredQuoteBlocks(const Design& design, const QDate& date);

/// The quotes with their dates.
Blocks quoteBlocks(const Design& design, const QDate& date);

/// The lines of the bill that have a discount.
Blocks discountBlocks(const Result& result);

/// What is bought, and the power and space that it takes.
Blocks unpricedBillBlocks(const Result& result);

} // namespace millrace::report
