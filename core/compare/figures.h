#pragma once

#include "core/compare/comparison.h"

namespace millrace {

/// The aligned table. `today` is today's design with its own workloads, under which it was measured. It may be null.
std::vector<RowGroup> figuresOf(const Comparison& comparison, const Design* today, bool qualities);

} // namespace millrace
