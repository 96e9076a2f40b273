#include "core/model/ports.h"

namespace millrace {

long long portsTaken(const NodeGroup& group, std::span<const CableBundle* const> wires) {
    PortTally tally(group.part);
    for (const CableBundle* wire : wires) {
        tally.add(wire->cablesPerUnit(group), wire->cabling.speed);
    }
    return tally.ports();
}

long long portsTaken(const Model& model, const NodeGroup& group) {
    return portsTaken(group, wiresByGroup(model)[group.index]);
}

std::vector<std::vector<const CableBundle*>> wiresByGroup(const Model& model) {
    std::vector<std::vector<const CableBundle*>> wires(model.groups.size());
    for (const CableBundle& wire : model.wires) {
        wires[wire.from->index].push_back(&wire);
        if (wire.to != wire.from) {
            wires[wire.to->index].push_back(&wire);
        }
    }
    return wires;
}

} // namespace millrace
