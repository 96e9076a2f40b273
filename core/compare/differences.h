#pragma once

#include "core/compare/comparison.h"

namespace millrace {

/// What was drawn or priced differently. Positions, ids, and defaults that were merely spelled out do not count.
std::vector<Difference> differencesBetween(const ComparedDesign& before, const ComparedDesign& after);

/// The same for what two workloads ask, wherever they run.
std::vector<Difference> demandDifferences(const Workload& before, const Workload& after);

/// The same for the limits and rates of two sites, but for the term.
std::vector<Difference> siteDifferences(const Site& before, const Site& after);

} // namespace millrace
