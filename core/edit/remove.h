#pragma once

#include "core/design/design.h"

namespace millrace {

/// Removes elements and every reference to them. A platform takes along the nodes that were to be bought for it
/// alone; a node takes its links. A quote that covered any of it goes too, since its sum no longer holds.
void removeElements(Design& design, QStringList ids);

} // namespace millrace
