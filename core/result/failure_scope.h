#pragma once

#include "core/base/phrase.h"

namespace millrace {

inline QString gpuNodes(int count) {
    return counted(count, "%1 GPU node", "%1 GPU nodes");
}

/// A sentence on what the failure sweep never takes out. Empty for a platform that has neither.
inline QString neverLost(bool shelves, bool chassis) {
    if (shelves && chassis) {
        return phrase("A whole drive shelf or appliance chassis is assumed not to fail.");
    }
    if (shelves) {
        return phrase("A whole drive shelf is assumed not to fail.");
    }
    return chassis ? phrase("An appliance loses one controller; its whole chassis is assumed not to fail.") : QString();
}

} // namespace millrace
