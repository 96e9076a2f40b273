#pragma once

#include "core/advise/advice.h"
#include "core/design/catalog_snapshot.h"

#include <stop_token>

namespace millrace {

struct AdviseOptions {
    QString today;
    std::stop_token stop; ///< Ends the search within a few solves, with a failure.
    /// Called from the search's threads, one call at a time.
    std::function<void(int done, int total)> progress;
    bool leavesCoreFree = false; ///< For work that goes on while the user edits.
};

/// Sizes every platform on every suitable part for the design's workloads, on all cores, and ranks the results.
/// Fails where the design gives nothing to size by.
Outcome<Advice> advise(const Design& design, const CatalogSnapshot& stock, const AdviseOptions& options = {});

/// The inputs that move the winner's cost most come first. It takes a few times as long as `advise`.
Outcome<std::vector<Sensitivity>> sensitivityOf(const Advice& advice, const CatalogSnapshot& stock,
                                                const AdviseOptions& options = {});

/// The design of a candidate or a rejected option, keeping the best of the others as its alternatives.
Design withAlternatives(const Option& chosen, const Advice& advice);

} // namespace millrace
