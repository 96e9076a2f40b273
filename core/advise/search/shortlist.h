#pragma once

#include "core/advise/advice.h"

namespace millrace {

/// Its platform, its medium, and whether it is bought whole or in hand. Options of one kind do not really differ.
QString kindOf(const Option& option);

/// Gives a place, and a line on when to choose it, to the best of up to five kinds. The candidates are ranked.
void drawUpShortlist(std::vector<Option>& candidates);

} // namespace millrace
