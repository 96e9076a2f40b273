#include "core/network/routing.h"

#include "core/network/path_tree.h"

#include <map>
#include <ranges>

namespace millrace {
namespace {

/// A unit does not use the network to reach itself.
double shareToOthers(const Fabric& fabric, int source, int target) {
    return source == target ? 1 - (1.0 / fabric.vertices()[target].members) : 1;
}

/// Routes all the sources under one set of alike leaves with a single search, since beyond the uplinks their paths are
/// the same. This keeps the time for a leaf-and-spine fabric in step with its size. Each target must be either wholly
/// on those leaves or on none of them.
class LeafBatch {
public:
    LeafBatch(const Fabric& fabric, const Weights& targets, LaneLoads& loads, int flip)
        : fabric_(fabric), targets_(targets), loads_(loads), flip_(flip), weightOf_(fabric.vertices().size(), 0),
          servedOnLeaf_(weightOf_) {
        for (const TrafficShare& target : targets) {
            weightOf_[target.vertex] = target.weight;
        }
    }

    void route(const Weights& sources, PathTree& tree) {
        double all = 0;
        double onLeaves = 0;
        std::vector<double> nearby;
        for (const TrafficShare& source : sources) {
            nearby.push_back(routeWithinLeaves(source));
            all += source.weight;
            onLeaves += source.weight * nearby.back();
        }
        const int anyLeaf = fabric_.endOf(fabric_.lanesFrom(sources.front().vertex).front());
        tree.growAbove(anyLeaf);
        for (const TrafficShare& target : targets_) {
            tree.send(target.vertex, target.weight * significant(all - servedOnLeaf_[target.vertex], all));
        }
        tree.settle(loads_, flip_);

        // What one unit of traffic to all targets would put on each uplink cable, were none of them on its own leaves.
        double uplinks = 0;
        for (const int lane : fabric_.lanesFrom(anyLeaf)) {
            uplinks += fabric_.isSwitch(fabric_.endOf(lane)) ? fabric_.cablesOf(lane) : 0;
        }
        const auto perCable = [&](int spine) { return (tree.arrivingPerPath(spine) + (onLeaves / uplinks)) / all; };
        double reached = 0;
        for (const int lane : fabric_.lanesFrom(anyLeaf)) {
            reached +=
                fabric_.isSwitch(fabric_.endOf(lane)) ? perCable(fabric_.endOf(lane)) * fabric_.cablesOf(lane) : 0;
        }

        std::map<int, std::pair<double, double>> leaves; // The weight of its sources, and what of that stays below.
        for (size_t index = 0; index < sources.size(); ++index) {
            const TrafficShare& source = sources[index];
            double cables = 0;
            for (const int lane : fabric_.lanesFrom(source.vertex)) {
                cables += fabric_.cablesOf(lane);
            }
            for (const int lane : fabric_.lanesFrom(source.vertex)) {
                const double weight = source.weight * fabric_.cablesOf(lane) / cables;
                loads_[lane ^ flip_] += weight * significant(reached - nearby[index], reached);
                leaves[fabric_.endOf(lane)].first += weight;
                leaves[fabric_.endOf(lane)].second += weight * nearby[index];
            }
        }
        for (const auto& [leaf, weights] : leaves) {
            for (const int lane : fabric_.lanesFrom(leaf)) {
                if (const int spine = fabric_.endOf(lane); fabric_.isSwitch(spine)) {
                    const double gross = weights.first * perCable(spine);
                    loads_[lane ^ flip_] +=
                        fabric_.cablesOf(lane) * significant(gross - (weights.second / uplinks), gross);
                }
            }
        }
    }

private:
    /// A difference that is only rounding must not make an idle cable look used.
    static double significant(double difference, double scale) { return difference > scale * 1e-12 ? difference : 0; }

    /// Returns the weight of the targets that share a leaf with the source.
    double routeWithinLeaves(const TrafficShare& source) {
        const auto forEachWay = [&](auto visit) {
            for (const int up : fabric_.lanesFrom(source.vertex)) {
                for (const int down : fabric_.lanesFrom(fabric_.endOf(up))) {
                    if (const int target = fabric_.endOf(down); weightOf_[target] > 0) {
                        visit(up, down, target, fabric_.cablesOf(up) * fabric_.cablesOf(down));
                    }
                }
            }
        };
        std::map<int, double> pathsTo;
        forEachWay([&](int /*up*/, int /*down*/, int target, double paths) { pathsTo[target] += paths; });
        forEachWay([&](int up, int down, int target, double paths) {
            const double amount = source.weight * weightOf_[target] * shareToOthers(fabric_, source.vertex, target) *
                                  paths / pathsTo[target];
            loads_[up ^ flip_] += amount;
            loads_[down ^ flip_] += amount;
        });
        double nearby = 0;
        for (const int target : pathsTo | std::views::keys) {
            servedOnLeaf_[target] += source.weight;
            nearby += weightOf_[target];
        }
        return nearby;
    }

    const Fabric& fabric_;
    const Weights& targets_;
    LaneLoads& loads_;
    int flip_;
    std::vector<double> weightOf_;
    std::vector<double> servedOnLeaf_;
};

/// The uplinks that all of a host's switches have in common, if they do and it is cabled to nothing else.
std::optional<uint64_t> leavesOf(const Fabric& fabric, int host) {
    std::optional<uint64_t> common;
    for (const int lane : fabric.lanesFrom(host)) {
        const int end = fabric.endOf(lane);
        if (!fabric.isSwitch(end) || (common && *common != fabric.uplinksOf(end))) {
            return std::nullopt;
        }
        common = fabric.uplinksOf(end);
    }
    return common;
}

bool straddles(const Fabric& fabric, int host, uint64_t leaves) {
    const auto onThem = [&](int lane) {
        return fabric.isSwitch(fabric.endOf(lane)) && fabric.uplinksOf(fabric.endOf(lane)) == leaves;
    };
    return std::ranges::any_of(fabric.lanesFrom(host), onThem) && leavesOf(fabric, host) != leaves;
}

} // namespace

void route(const Fabric& fabric, const Weights& sources, const Weights& targets, LaneLoads& loads) {
    // Paths are the same both ways, so search from the side with fewer vertices.
    const int flip = targets.size() < sources.size() ? 1 : 0;
    const Weights& far = flip == 1 ? sources : targets;
    loads.resize(2 * fabric.arcs().size());
    std::map<std::optional<uint64_t>, Weights> batches;
    for (const TrafficShare& near : flip == 1 ? targets : sources) {
        if (near.weight > 0) {
            batches[leavesOf(fabric, near.vertex)].push_back(near);
        }
    }
    PathTree tree(fabric);
    for (const auto& batch : batches) {
        const std::optional<uint64_t> leaves = batch.first;
        if (leaves && batch.second.size() > 1 && std::ranges::none_of(far, [&](const TrafficShare& target) {
                return straddles(fabric, target.vertex, *leaves);
            })) {
            LeafBatch(fabric, far, loads, flip).route(batch.second, tree);
            continue;
        }
        for (const TrafficShare& near : batch.second) {
            tree.grow(near.vertex);
            for (const TrafficShare& target : far) {
                tree.send(target.vertex,
                          near.weight * target.weight * shareToOthers(fabric, near.vertex, target.vertex));
            }
            tree.settle(loads, flip);
        }
    }
}

} // namespace millrace
