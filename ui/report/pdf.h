#pragma once

#include "core/solve/result.h"

namespace millrace {

/// Writes the proposal, or leaves the old file as it was. Needs a QApplication, but no display.
Outcome<> exportProposal(const Design& design, const Result& result, const QString& path);

} // namespace millrace
