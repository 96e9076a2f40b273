#pragma once

#include "core/model/model.h"
#include "core/result/result.h"

namespace millrace {

/// The bill and its totals. The result must have its platforms and workloads.
Cost costOf(const Model& model, const Result& result);

/// What one more line of the bill adds to the total: its price, its support, its energy and its space.
Money costOverTerm(const Model& model, const Price& price, Watts power, int rackUnits = 0);

} // namespace millrace
