#pragma once

#include "core/model/model.h"

#include <span>

namespace millrace {

/// On the unit of this group that has most cables. Slower cables share a switch's port.
long long portsTaken(const Model& model, const Group& group);
long long portsTaken(const Group& group, std::span<const Wire* const> wires);

/// The wires that touch each group.
std::vector<std::vector<const Wire*>> wiresByGroup(const Model& model);

} // namespace millrace
