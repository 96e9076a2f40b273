#pragma once

#include "core/compare/comparison.h"

namespace millrace {

std::vector<ComparisonWarning> warningsOf(const Comparison& comparison);

} // namespace millrace
