#pragma once

#include "core/base/outcome.h"

/// Numbers without their unit, as people write them.
namespace millrace {

inline constexpr double largestNumber = 1e24;

enum class LoneComma { Doubtful, GroupsThousands };

/// Reads "1250.5", "12,5", "1,250,000", "32,000.50" and "33.000,25".
Outcome<double> parseNumber(QString digits, LoneComma loneComma);

/// The fewest digits that read back as the same number.
QString shortestDigits(double number);

} // namespace millrace
