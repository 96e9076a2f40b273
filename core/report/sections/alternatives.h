#pragma once

#include "core/compare/alternatives.h"
#include "core/report/proposal.h"

namespace millrace::report {

/// For page one: the best of the alternatives and why it lost, or that it did not. Empty without alternatives.
Blocks runnerUpBlocks(const Alternatives& alternatives, const Presentation& asked);
Blocks alternativeBlocks(const Alternatives& alternatives, const Presentation& asked);

} // namespace millrace::report
