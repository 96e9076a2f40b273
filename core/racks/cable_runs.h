#pragma once

#include "core/racks/inventory.h"

namespace millrace {

/// For each unit: the most that its optics can draw, whichever cables it gets. A switch counts all its ports.
std::vector<Watts> mostForOptics(const Model& model, const UnitIndex& index, size_t units);

/// The shortest length that is sold and reaches from one placed unit to another.
Metres lengthBetween(const RackPlan& plan, const RackedUnit& one, const RackedUnit& other, int racksInRow);

/// Gives each cable its ports, its length and the cheapest type that reaches, and adds its power to its ends.
void runCables(RackPlan& plan, const Model& model, const UnitIndex& index);

} // namespace millrace
