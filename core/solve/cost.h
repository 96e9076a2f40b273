#pragma once

#include "core/solve/model.h"
#include "core/solve/result.h"

namespace millrace {

/// The bill and its totals. The result must have its platforms and workloads.
Cost costOf(const Model& model, const Result& result);

} // namespace millrace
