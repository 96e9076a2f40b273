#pragma once

#include "core/compare/comparison.h"
#include "core/compare/standing.h"

namespace millrace {

/// Fills in the ranking, the best design, the ties, why each won or lost, and the summary.
void rank(Comparison& comparison);

/// Both work, with one verdict, and their price ranges overlap.
bool tie(const ComparedDesign& one, const ComparedDesign& other);

/// Why a design ranks behind another, in sentences that call it "it".
Message whyBehind(const ComparedDesign& loser, const ComparedDesign& winner);

/// "$1.14 M ($900,000 to $1.5 M)", "at least $40,000" or "an unknown sum".
Message costText(const ComparedDesign& entry);

} // namespace millrace
