#pragma once

#include "core/design/site.h"
#include "core/result/result.h"

namespace millrace {

/// What must be bought or rented to get from one bill to the other. Nothing that was bought is refunded.
std::vector<BillLine> linesAdded(const Cost& before, const Cost& after);

/// Adds a later phase to the totals, from its start to the end of the term. `energy` is what it would add over a whole
/// term.
void addPhaseCost(Cost& cost, const PhaseResult& phase, Money energy, const Site& site);

} // namespace millrace
