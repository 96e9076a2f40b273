#pragma once

#include "core/model/model.h"
#include "core/result/rack_plan.h"

namespace millrace {

/// Where each group's units and shelves begin in a plan's list of them.
struct UnitIndex {
    std::vector<int> firstUnit;
    std::vector<int> firstShelf;

    int of(const NodeGroup& group, int unit) const { return firstUnit[group.index] + unit; }
};

/// Lists every unit and shelf with what it takes before its optics, and notes the parts that leave that open.
UnitIndex takeInventory(RackPlan& plan, const Model& model);

} // namespace millrace
