#pragma once

#include "core/model/model.h"

#include <span>

namespace millrace {

/// On the unit of this group that has most cables. Slower cables share a switch's port.
long long portsTaken(const Model& model, const NodeGroup& group);
long long portsTaken(const NodeGroup& group, std::span<const CableBundle* const> wires);

/// Calls `visit(unit of from, its port, unit of to)` for each cable. They go to the units of the far end in turn.
template <class Visit>
void dealCables(const CableBundle& wire, Visit visit) {
    int to = 0;
    for (int from = 0; from < wire.from->units; ++from) {
        for (int port = 0; port < wire.ports; ++port) {
            visit(from, port, to);
            to = to + 1 == wire.to->units ? 0 : to + 1;
        }
    }
}

/// The wires that touch each group.
std::vector<std::vector<const CableBundle*>> wiresByGroup(const Model& model);

} // namespace millrace
