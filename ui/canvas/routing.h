#pragma once

#include "ui/canvas/drawing.h"

namespace millrace {

/// Gives each wire its curve. Wires that share the edge of a card fan out along it.
void routeWires(Drawing& drawing, const Layout& layout);

/// Puts badges by their elements and labels on their wires, clear of cards, titles and each other.
void placeLabels(Drawing& drawing);

} // namespace millrace
