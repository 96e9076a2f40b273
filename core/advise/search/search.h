#pragma once

#include "core/advise/search/feasibility_checker.h"

namespace millrace {

/// The space and the drive life that an option has beyond what is required, wherever so much can be had.
inline constexpr Share leastToSpare{0.05};

struct Aim {
    Status wanted = Status::Pass;
    bool frugal = false; ///< To keep to a budget: no spare space, and nothing to save GPU time.
};

struct Sizing {
    Configuration config;
    bool sized = true; ///< Else no configuration meets the workloads' figures, and this one comes as near as any.
};

/// The family's cheapest configuration that passes; else the cheapest that is marginal. It keeps within the site's
/// power and rack space if any does. Configurations are tried in the order of their price, so the first that passes is
/// the answer; all but a few dozen are ruled out unsolved, by their capacity or by a trial of a larger one. That one
/// then grows for as long as it saves more GPU time than it costs.
Sizing bestSizeOf(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const std::stop_token& stop,
                  Aim aim);

} // namespace millrace
