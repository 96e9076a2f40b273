#pragma once

#include "core/racks/inventory.h"

namespace millrace {

/// Gives each unit of the plan its rack and position, or notes why it has none. `reserved` is each one's power with
/// the optics that it may come to have.
void placeUnits(RackPlan& plan, const Model& model, const UnitIndex& index, std::vector<Watts> reserved,
                const RackPlan* earlier);

} // namespace millrace
