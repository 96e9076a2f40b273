#pragma once

#include "core/compare/alternatives.h"
#include "core/report/proposal.h"
#include "core/validate/plan.h"

namespace millrace::report {

/// The proposal as a short talk. A slide goes with its section, where that is left out.
std::vector<Slide> slidesOf(const Design& design, const Result& result, const Alternatives& alternatives,
                            const Plan& plan);

/// The same for a comparison.
std::vector<Slide> slidesOf(const Comparison& comparison, const Style& style);

} // namespace millrace::report
