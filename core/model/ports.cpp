#include "core/model/ports.h"

namespace millrace {

long long portsTaken(const NodeGroup& group, std::span<const CableBundle* const> wires) {
    std::map<std::pair<int, std::optional<ByteRate>>, long long> cables;
    for (const CableBundle* wire : wires) {
        const auto speed = wire->cabling.speed;
        cables[{cablesPerPort(group.part, speed), speed}] += wire->cablesPerUnit(group);
    }
    long long ports = 0;
    for (const auto& [kind, count] : cables) {
        ports += (count + kind.first - 1) / kind.first;
    }
    return ports;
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
