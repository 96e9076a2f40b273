#pragma once

#include "core/design/design.h"

namespace millrace {

/// How long after the first phase each starts, the first included. The first starts on the site's date, else `today`.
/// Without either, it is taken to start a year before the second.
std::vector<Seconds> phaseStarts(const Design& design, const QString& today);

/// The design as it stands from the start of a phase, with no phases of its own. Its data has grown until then, and its
/// space must last until the next. With `changed` false, this phase's own changes are not yet made.
Design designInPhase(const Design& design, size_t phase, const QString& today, bool changed = true);

/// A year after the last one, with nothing changed yet.
void addPhase(Design& design, const QString& today);

} // namespace millrace
