#pragma once

#include "core/model/model.h"
#include "core/result/rack_plan.h"

namespace millrace {

/// Places every unit and shelf, and lists the cables. What the phase before has placed stays where it is.
RackPlan planRacks(const Model& model, const RackPlan* earlier = nullptr);

} // namespace millrace
