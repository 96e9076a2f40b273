#pragma once

#include "core/model/model.h"
#include "core/result/result.h"

namespace millrace {

/// The verdict, its sentence and the headline figures, from the checks.
void addVerdict(Result& result, const Model& model);

/// What the canvas says of nodes and links, but for their load; and what unset fields came to.
void addCaptions(Result& result, const Model& model);

/// "8+2, 2 spares per unit"
QString describeProtection(const StorageSystem& system);

} // namespace millrace
