#pragma once

#include "core/model/model.h"

namespace millrace {

/// Hosts that differ in nothing but their names, with their wires. Losing one is the same as losing another, so a
/// design drawn unit by unit need not be solved again for each.
struct SymmetryClasses {
    std::vector<int> ofGroup; ///< The index of the first that is like it, which may be its own.
    std::vector<int> ofWire;
};

SymmetryClasses symmetryClassesOf(const Model& model);

} // namespace millrace
