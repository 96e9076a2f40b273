#pragma once

#include "core/design/design.h"

namespace millrace {

/// Makes one group of the GPU nodes that are drawn singly but are alike in their part, their cables and their
/// workloads. No figure changes, and there is far less to solve.
void groupLikeNodes(Design& design);

} // namespace millrace
