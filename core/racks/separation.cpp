#include "core/racks/separation.h"

#include "core/model/footprint.h"
#include "core/model/layout.h"
#include "core/model/ports.h"

#include <set>

namespace millrace {
namespace {

/// Enough for three copies, without spreading a wide stripe over racks that nobody asked for.
constexpr int usualSpread = 3;

int unitsIn(const std::vector<const NodeGroup*>& groups) {
    int units = 0;
    for (const NodeGroup* group : groups) {
        units += group->units;
    }
    return units;
}

std::vector<Separation::Team> teamsOf(const Model& model) {
    std::vector<Separation::Team> teams(model.groups.size());
    int next = 0;
    const auto form = [&](const std::vector<const NodeGroup*>& groups, int mostInRack) {
        for (const NodeGroup* group : groups) {
            if (teams[group->index].id < 0 || teams[group->index].mostInRack > mostInRack) {
                teams[group->index] = {next, mostInRack,
                                       dividedUp(group->units, dividedUp(unitsIn(groups), mostInRack))};
            }
        }
        ++next;
    };
    for (const StorageSystem& system : model.systems) {
        if (system.across == Across::Servers && system.protection().redundancy > 0) {
            form(system.dataGroups(), system.perRack > 0 ? system.perRack : dividedUp(system.dataUnits(), usualSpread));
            form(system.metadata, system.perRack > 0 ? std::clamp(unitLossesTolerated(system), 1,
                                                                  std::max(unitsIn(system.metadata) / 2, 1))
                                                     : dividedUp(unitsIn(system.metadata), 2));
        }
        form(system.gateways, dividedUp(unitsIn(system.gateways), 2));
    }
    return teams;
}

/// For each switch: those that are the other way out for something that is cabled to it.
std::map<int, std::set<int>> standInsOf(const Model& model, const UnitIndex& index, size_t units) {
    std::map<int, std::set<int>> standIns;
    const auto pair = [&](int one, int other) {
        standIns[one].insert(other);
        standIns[other].insert(one);
    };
    constexpr int none = -1;
    constexpr int hasTwo = -2;
    std::vector<int> firstSwitch(units, none);
    const auto attach = [&](int unit, int toSwitch) {
        int& first = firstSwitch[unit];
        if (first == none) {
            first = toSwitch;
        } else if (first != hasTwo && first != toSwitch) {
            pair(std::exchange(first, hasTwo), toSwitch);
        }
    };
    for (const CableBundle& wire : model.wires) {
        dealCables(wire, [&](int from, int /*port*/, int to) {
            if (wire.to->is(Kind::Switch) && wire.from != wire.to) {
                attach(index.of(*wire.from, from), index.of(*wire.to, to));
            } else if (wire.from->is(Kind::Switch) && !wire.to->is(Kind::Switch)) {
                attach(index.of(*wire.to, to), index.of(*wire.from, from));
            }
        });
    }
    for (const NodeGroup& group : model.groups) {
        for (int unit = 1; group.is(Kind::Switch) && unit < group.units; unit += 2) {
            pair(index.of(group, unit - 1), index.of(group, unit));
        }
    }
    return standIns;
}

} // namespace

Separation separationOf(const Model& model, const UnitIndex& index, size_t units) {
    Separation apart{teamsOf(model), std::vector<int>(units)};
    for (const auto& [unit, others] : standInsOf(model, index, units)) {
        int side = 1;
        while (std::ranges::any_of(others, [&](int other) { return apart.sides[other] == side; })) {
            ++side;
        }
        apart.sides[unit] = side;
    }
    return apart;
}

} // namespace millrace
