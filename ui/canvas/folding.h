#pragma once

#include "ui/canvas/sheets.h"

namespace millrace {

/// For the diagram of a large design: single nodes that differ only in name and place become one group, as if they had
/// been drawn with a count. A group shows the load of its busiest unit. A small design comes back as it is.
DiagramSheet folded(const DiagramSheet& whole);

} // namespace millrace
