#pragma once

#include "core/design/design.h"

namespace millrace {

/// Makes an edit buy the units, drives and cables that it adds to owned ones, and says so; empty if it adds none. GPU
/// nodes stay owned, since that only keeps them out of the price of the storage. Both designs are complete.
QString buyWhatIsAdded(const Design& before, Design& after);

/// Takes the units and drives that are to be bought out of a node that is partly owned.
void keepOwnedPart(Design& design, Node& node);

} // namespace millrace
