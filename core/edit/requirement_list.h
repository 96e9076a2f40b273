#pragma once

#include "core/base/outcome.h"
#include "core/design/requirement.h"

namespace millrace {

/// Reads what a spreadsheet copies or saves as text, or a numbered list. Errors name the line.
Outcome<std::vector<Requirement>> readRequirements(const QString& text);

/// One whose number is there already takes the new text. It keeps its answer only if that text is the same.
void mergeRequirements(std::vector<Requirement>& list, const std::vector<Requirement>& more);

} // namespace millrace
