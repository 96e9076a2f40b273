#include "core/network/fabric.h"

#include "core/model/ports.h"

#include <numeric>
#include <unordered_map>

namespace millrace {
namespace {

/// Spreads the bits, so that sums of mixed values differ for different sets (the finalizer of SplitMix64).
uint64_t mixed(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

enum class UnitLoss : char { None, Drives, All };

/// By group and unit. A group that loses nothing has no entries.
class UnitLosses {
public:
    UnitLosses(const Model& model, const Fault& fault) : losses_(fault.units.empty() ? 0 : model.groups.size()) {
        for (const LostUnit& lost : fault.units) {
            std::vector<UnitLoss>& units = losses_[lost.group];
            units.resize(model.groups[lost.group].units);
            units[lost.unit] = std::max(units[lost.unit], lost.drivesOnly ? UnitLoss::Drives : UnitLoss::All);
        }
    }

    std::span<const UnitLoss> in(const NodeGroup& group) const {
        return losses_.empty() ? std::span<const UnitLoss>() : losses_[group.index];
    }

private:
    std::vector<std::vector<UnitLoss>> losses_;
};

/// Calls `visit(unit of from, unit of to)` for each cable of the bundle that the fault leaves alive.
template <class Visit>
void forEachCable(const CableBundle& bundle, const Fault& fault, const UnitLosses& losses, Visit visit) {
    const auto lostOn = [&](const NodeGroup& end) {
        return fault.of == Fault::Of::Controller && fault.strikes(end) ? bundle.cablesPerUnit(end) / end.controllers()
                                                                       : 0;
    };
    const long long lostAtFrom =
        std::max(lostOn(*bundle.from), fault.of == Fault::Of::Cable && fault.index == bundle.index ? 1LL : 0LL);
    long long lostAtTo = lostOn(*bundle.to);
    const std::span<const UnitLoss> near = losses.in(*bundle.from);
    const std::span<const UnitLoss> far = losses.in(*bundle.to);
    dealCables(bundle, [&](int from, int port, int to) {
        const bool lost = (to == 0 && lostAtTo-- > 0) || (from == 0 && port < lostAtFrom) ||
                          (!near.empty() && near[from] == UnitLoss::All) || (!far.empty() && far[to] == UnitLoss::All);
        if (!lost && (bundle.from != bundle.to || from != to)) {
            visit(from, to);
        }
    });
}

/// For each unit of each group, a number that is the same for units with the same cables to the same units.
std::vector<std::vector<uint64_t>> attachments(const Model& model, const Fault& fault, const UnitLosses& losses) {
    std::vector<std::vector<uint64_t>> marks;
    marks.reserve(model.groups.size());
    for (const NodeGroup& group : model.groups) {
        marks.emplace_back(group.units, 0);
    }
    for (const CableBundle& bundle : model.wires) {
        if (bundle.from->is(Kind::Switch) && bundle.to->is(Kind::Switch)) {
            continue;
        }
        const uint64_t salt = mixed(bundle.index + 1);
        forEachCable(bundle, fault, losses, [&](int from, int to) {
            marks[bundle.from->index][from] += mixed(salt + (2ULL * to));
            marks[bundle.to->index][to] += mixed(salt + (2ULL * from) + 1);
        });
    }
    return marks;
}

} // namespace

Fabric::Fabric(const Model& model, Fault fault) : model_(&model), fault_(std::move(fault)) {
    const UnitLosses losses(model, fault_);
    std::vector<std::vector<uint64_t>> marks = attachments(model, fault_, losses);
    std::vector<std::vector<int>> vertexOf(model.groups.size());
    for (const NodeGroup& group : model.groups) {
        firstVertex_.push_back(static_cast<int>(vertices_.size()));
        const bool struck = fault_.strikes(group);
        const std::span<const UnitLoss> lost = losses.in(group);
        std::vector<uint64_t>& mark = marks[group.index];
        mark[0] += struck ? 1 : 0;
        for (size_t unit = 0; unit < lost.size(); ++unit) {
            mark[unit] += 2ULL * static_cast<uint64_t>(lost[unit]);
        }
        std::vector<int>& vertices = vertexOf[group.index];
        std::unordered_map<uint64_t, int> alike;
        for (int unit = 0; unit < group.units; ++unit) {
            const bool hasPartner = group.paired && (unit ^ 1) < group.units;
            const uint64_t key = group.is(Kind::Switch) ? unit
                                 : hasPartner           ? mark[unit] + mixed(mark[unit ^ 1] + 2 + (unit % 2))
                                                        : mark[unit];
            const auto [entry, fresh] = alike.try_emplace(key, static_cast<int>(vertices_.size()));
            if (fresh) {
                vertices_.push_back({.group = &group,
                                     .second = hasPartner && unit % 2 == 1,
                                     .struck = struck && unit == 0,
                                     .down = !lost.empty() && lost[unit] == UnitLoss::All,
                                     .driveless = !lost.empty() && lost[unit] == UnitLoss::Drives});
                switches_.push_back(group.is(Kind::Switch) ? 1 : 0);
            }
            vertices.push_back(entry->second);
            ++vertices_[entry->second].members;
            if (hasPartner && unit % 2 == 1) {
                vertices_[vertices[unit]].partner = vertices[unit - 1];
                vertices_[vertices[unit - 1]].partner = vertices[unit];
            }
        }
    }
    firstVertex_.push_back(static_cast<int>(vertices_.size()));

    std::vector<std::vector<int>> arcsFrom(vertices_.size());
    for (const CableBundle& bundle : model.wires) {
        const auto firstArc = static_cast<int>(arcs_.size());
        forEachCable(bundle, fault_, losses, [&](int fromUnit, int toUnit) {
            const int from = vertexOf[bundle.from->index][fromUnit];
            const int to = vertexOf[bundle.to->index][toUnit];
            const auto known =
                std::ranges::find_if(arcsFrom[from], [&](int arc) { return arc >= firstArc && arcs_[arc].to == to; });
            if (known != arcsFrom[from].end()) {
                ++arcs_[*known].cables;
                return;
            }
            arcsFrom[from].push_back(static_cast<int>(arcs_.size()));
            arcs_.push_back({from, to, bundle.index, 1});
        });
    }
    indexLanes();
    findIslands();
}

void Fabric::indexLanes() {
    firstLane_.assign(vertices_.size() + 1, 0);
    for (const Arc& arc : arcs_) {
        ++firstLane_[arc.from + 1];
        ++firstLane_[arc.to + 1];
    }
    std::partial_sum(firstLane_.begin(), firstLane_.end(), firstLane_.begin());
    std::vector<int> next = firstLane_;
    lanes_.resize(2 * arcs_.size());
    uplinks_.resize(vertices_.size());
    for (int lane = 0; lane < std::ssize(lanes_); ++lane) {
        lanes_[next[endOf(lane ^ 1)]++] = lane;
        uplinks_[endOf(lane ^ 1)] += isSwitch(endOf(lane)) ? mixed(endOf(lane) + 1) * arcs_[lane / 2].cables : 0;
    }
}

void Fabric::findIslands() {
    std::vector<int> island(vertices_.size(), -1);
    for (int start = 0; start < std::ssize(vertices_); ++start) {
        if (island[start] >= 0) {
            continue;
        }
        island[start] = start;
        for (std::vector<int> open(isSwitch(start) ? 1 : 0, start); !open.empty();) {
            const int vertex = open.back();
            open.pop_back();
            for (const int lane : lanesFrom(vertex)) {
                if (const int next = endOf(lane); isSwitch(next) && island[next] < 0) {
                    island[next] = start;
                    open.push_back(next);
                }
            }
        }
    }
    touched_.resize(vertices_.size());
    for (int host = 0; host < std::ssize(vertices_); ++host) {
        if (!isSwitch(host)) {
            std::vector<int>& touched = touched_[host];
            std::ranges::transform(lanesFrom(host), std::back_inserter(touched),
                                   [&](int lane) { return island[endOf(lane)]; });
            std::ranges::sort(touched);
            touched.erase(std::ranges::unique(touched).begin(), touched.end());
        }
    }
}

bool Fabric::reaches(int host, int other) const {
    if (host == other && vertices_[host].members == 1) {
        return !isDown(host);
    }
    return std::ranges::any_of(touched_[host], [&](int touched) {
        return isSwitch(touched) ? std::ranges::binary_search(touched_[other], touched) : touched == other;
    });
}

} // namespace millrace
