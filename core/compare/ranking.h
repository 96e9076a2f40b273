#pragma once

#include "core/compare/comparison.h"
#include "core/compare/standing.h"

namespace millrace {

/// Fills in the ranking, the best design, the ties, why each won or lost, and the summary.
void rank(Comparison& comparison);

/// Empty unless they are tied.
QString tieSentence(const ComparedDesign& one, const ComparedDesign& other);

/// Empty unless the two differ in survival, in support or in the GPU time that they waste. It calls the loser "it".
Message whyBesidesCost(const ComparedDesign& loser, const ComparedDesign& winner);

/// Why a design ranks behind another, in sentences that call it "it".
Message whyBehind(const ComparedDesign& loser, const ComparedDesign& winner);

/// "$1.14 M ($900,000 to $1.5 M)", "at least $40,000" or "an unknown sum".
Message costText(const ComparedDesign& entry);

} // namespace millrace
