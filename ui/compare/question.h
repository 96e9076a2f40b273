#pragma once

#include "core/compare/comparison.h"

namespace millrace {

/// All that a comparison depends on, so that equal questions have equal answers. It holds copies, since its solving may
/// outlast the window or meet an edit.
struct ComparisonQuestion {
    using Answer = Outcome<std::shared_ptr<const Comparison>>;

    std::vector<Contender> contenders;
    std::map<size_t, Design> lenders; ///< By a contender's place, the design whose workloads it takes.
    std::optional<size_t> baseline;
    std::optional<size_t> workloadsOf;
    QString date;

    bool operator==(const ComparisonQuestion&) const = default;

    /// On any thread.
    Answer solve() const;
};

} // namespace millrace
