#pragma once

#include "core/advise/search/feasibility_checker.h"

namespace millrace {

struct Sizing {
    Configuration config;
    bool sized = true; ///< Else no configuration meets the workloads' figures, and this one comes as near as any.
};

/// The family's cheapest configuration that passes; else the cheapest that is marginal. It keeps within the site's
/// power and rack space if any does. Configurations are tried in the order of their price, so the first that passes is
/// the answer; all but a few dozen are ruled out unsolved, by their capacity or by a trial of a larger one.
Sizing cheapestOf(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const std::stop_token& stop,
                  Status wanted);

} // namespace millrace
