#pragma once

#include "core/model/model.h"

#include <span>

namespace millrace {

/// On the unit of this group that has most cables. Slower cables share a switch's port.
long long portsTaken(const Model& model, const NodeGroup& group);
long long portsTaken(const NodeGroup& group, std::span<const CableBundle* const> wires);

/// The wires that touch each group.
std::vector<std::vector<const CableBundle*>> wiresByGroup(const Model& model);

} // namespace millrace
