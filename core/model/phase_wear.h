#pragma once

#include "core/design/design.h"

#include <map>

namespace millrace {

/// For one phase of several: how long its writes go on, and what earlier phases have left of the drives.
struct Wear {
    Seconds length;
    std::map<QString, Share> used; ///< Of the rated writes, by platform.
};

} // namespace millrace
