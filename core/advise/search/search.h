#pragma once

#include "core/advise/search/feasibility_checker.h"

namespace millrace {

struct Sizing {
    Configuration recipe;
    bool sized = true; ///< Else no recipe meets the workloads' figures, and this one comes as near as any.
};

/// The family's cheapest recipe that passes; else the cheapest that is marginal. It keeps within the site's power and
/// rack space if any does. Recipes are tried in the order of their price, so the first that passes is the answer;
/// all but a few dozen are ruled out unsolved, by their capacity or by a trial of a larger one.
Sizing cheapestOf(const Brief& brief, const OptionFamily& family, TrialHistory& trials, const std::stop_token& stop,
                  Status wanted = Status::Pass);

/// The numbers of data units that can be had beside so many helpers.
CountRange unitsOf(const OptionFamily& family, const DriveLayout& build, int helpers);

} // namespace millrace
