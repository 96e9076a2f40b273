#pragma once

#include "core/design/design.h"

namespace millrace {

long long cablesIn(const Design& design, const Link& link);

/// On the unit that has most cables.
long long portsInUse(const Design& design, const Node& node);

/// The link that an architect would draw between two nodes: every free port, on the network that the far end's other
/// links use. The speed stays unset, and so follows the parts, wherever the parts state one.
Link proposeLink(const Design& design, const Node& one, const Node& other);

} // namespace millrace
