#include "core/model/ports.h"

namespace millrace {

long long portsTaken(const Group& group, std::span<const Wire* const> wires) {
    std::map<std::pair<int, std::optional<ByteRate>>, long long> cables;
    for (const Wire* wire : wires) {
        const auto speed = wire->cabling.speed;
        cables[{cablesPerPort(group.part, speed), speed}] += wire->cablesPerUnit(group);
    }
    long long ports = 0;
    for (const auto& [kind, count] : cables) {
        ports += (count + kind.first - 1) / kind.first;
    }
    return ports;
}

long long portsTaken(const Model& model, const Group& group) {
    return portsTaken(group, wiresByGroup(model)[group.index]);
}

std::vector<std::vector<const Wire*>> wiresByGroup(const Model& model) {
    std::vector<std::vector<const Wire*>> wires(model.groups.size());
    for (const Wire& wire : model.wires) {
        wires[wire.from->index].push_back(&wire);
        if (wire.to != wire.from) {
            wires[wire.to->index].push_back(&wire);
        }
    }
    return wires;
}

} // namespace millrace
