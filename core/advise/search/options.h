#pragma once

#include "core/advise/advisor.h"
#include "core/advise/search/family.h"

namespace millrace {

/// Sizes the families on all cores, and judges each one's cheapest design. Throws `Stopped` when asked to stop.
/// Of a group that keeps only its best, the others are left out.
std::vector<Option> optionsOf(const Brief& brief, const std::vector<OptionFamily>& families,
                              const AdviseOptions& settings, int& designsSolved);

/// Solves the option's design, and fills in what follows from the result.
void judge(Option& option, const QString& today);

/// Names a design that was made for a brief.
void entitle(Design& design, const Design& brief, const QString& option);

} // namespace millrace
