#pragma once

#include "core/network/fabric.h"
#include "core/result/rack_plan.h"

/// The parts that go with a shelf or a rack.
namespace millrace {

/// Of the group's first shelf. Stripes that are spread over enough shelves lose only some of their strips.
Fault lossOfShelf(const Model& model, const NodeGroup& group);
Fault lossOfRack(const Model& model, const RackPlan& plan, int rack);

/// The same for faults that leave the same: as many units of each group, and the very same switches and partners.
std::vector<std::array<int, 3>> likenessOf(const Model& model, const Fault& fault);

} // namespace millrace
