#pragma once

#include "core/model/model.h"
#include "core/result/result.h"

namespace millrace {

/// The bill and its totals. The result must have its platforms and workloads.
Cost costOf(const Model& model, const Result& result);

/// What one more line of the bill adds to the total: its price, its support and its energy.
Money costOverTerm(const Model& model, const Price& price, Watts power);

} // namespace millrace
