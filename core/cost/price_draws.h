#pragma once

#include "core/result/cost_result.h"

#include <span>

/// What sums come to as the uncertain prices vary. A driver's draws follow from its name alone, so they are the same in
/// every design and at every run, and what two designs share cancels out.
namespace millrace {

void addExposure(UncertainSum& sum, const BillLine& line, Money amount);

/// The ends between which nine draws in ten lie.
std::pair<Money, Money> rangeOf(const UncertainSum& sum);

/// For each, the share of the draws in which it is the least. Those that are equal share a draw.
std::vector<Share> chancesOfLeast(std::span<const UncertainSum> sums);

/// Whether each is the less in at least one draw in four.
bool areTied(const UncertainSum& one, const UncertainSum& other);

/// The names of the one or two drivers that move their difference most. None if nothing moves it.
QStringList decidingPrices(const UncertainSum& one, const UncertainSum& other);

} // namespace millrace
