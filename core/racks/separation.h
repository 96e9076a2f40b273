#pragma once

#include "core/racks/inventory.h"

namespace millrace {

/// What must not stand in one rack.
struct Separation {
    /// Units that cover for each other, and how many of them a rack may hold.
    struct Team {
        int id = -1;
        int mostInRack = 0;
        int mostOfGroup = 0; ///< So that the largest of unlike servers do not stand together.
    };

    std::vector<Team> teams; ///< By group.
    /// By unit of the plan. Switches that cover for each other are on different sides; all else is on side 0.
    std::vector<int> sides;
};

Separation separationOf(const Model& model, const UnitIndex& index, size_t units);

} // namespace millrace
