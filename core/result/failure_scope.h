#pragma once

#include "core/base/phrase.h"

namespace millrace {

inline QString gpuNodes(int count) {
    return counted(count, "%1 GPU node", "%1 GPU nodes");
}

/// A sentence on what is no single failure. Empty for a platform that has neither.
inline QString neverLost(bool shelves, bool chassis) {
    if (shelves && chassis) {
        return phrase("The loss of a whole drive shelf or appliance chassis does not count as a single failure.");
    }
    if (shelves) {
        return phrase("The loss of a whole drive shelf does not count as a single failure.");
    }
    return chassis ? phrase("An appliance loses one controller; its whole chassis does not count as a single failure.")
                   : QString();
}

} // namespace millrace
