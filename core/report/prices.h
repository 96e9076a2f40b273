#pragma once

#include "core/compare/comparison.h"
#include "core/report/proposal.h"

/// Keeping sums of money and discounts out of a proposal.
namespace millrace::report {

void dropColumn(Table& table, std::ptrdiff_t column);

bool showsDiscounts(const Presentation& asked);
bool hasDiscount(const Design& design);

/// Whether `one` buys mostly what the other does too, on different terms. If that holds both ways, their totals would
/// show the difference.
bool givesDealAway(const Cost& one, const Cost& other);

/// Takes out what would give away a margin. Unless discounts are shown, it keeps that a price differs, but not the two
/// figures from which a discount would follow.
void keepDealPrivate(std::vector<Difference>& differences, bool discountsShown);

/// Takes out every chart, figure and column of money; the proposal's style withholds each sum that is left. It is the
/// last step in making a proposal, so that no section can forget it.
void hidePrices(Proposal& proposal);

} // namespace millrace::report
