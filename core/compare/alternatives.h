#pragma once

#include "core/compare/comparison.h"

/// The designs that a design keeps beside it, and copies of it to try things on.
namespace millrace {

inline constexpr size_t mostAlternatives = mostCompared - 1;

/// Each is kept under its title, in place of an earlier one of that title. It fails if that makes too many.
Outcome<> keepAlternatives(Design& design, std::vector<Design> others);

/// A copy under a title that is not taken, without what is true of the original alone.
Design variantOf(const Design& design, const QString& name, const QStringList& takenNames);

struct Alternatives {
    /// The design, then its alternatives under its present workloads, term, rates and limits. None without any.
    std::optional<Comparison> comparison;
    QStringList unjudged; ///< A sentence for each alternative that cannot take those workloads.
};

Alternatives judgeAlternatives(const Design& design);

} // namespace millrace
