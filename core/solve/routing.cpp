#include "core/solve/routing.h"

namespace millrace {
namespace {

/// The shortest paths from one host, counted by breadth-first search.
class PathTree {
public:
    explicit PathTree(const Fabric& fabric) : fabric_(fabric) {}

    void grow(int source) {
        source_ = source;
        const size_t vertices = fabric_.vertices().size();
        hops_.assign(vertices, unreached);
        paths_.assign(vertices, 0);
        arriving_.assign(vertices, 0);
        order_.clear();
        visitFrom(source, 0, 1);
        for (size_t next = 0; next < order_.size(); ++next) { // NOLINT(modernize-loop-convert): the list grows
            if (const int vertex = order_[next]; fabric_.isSwitch(vertex)) {
                visitFrom(vertex, hops_[vertex], paths_[vertex]);
            }
        }
    }

    void send(int target, double amount) { arriving_[target] += amount; }

    /// Walks back from the farthest vertices, splitting what arrives at each among the paths that lead to it.
    void settle(LaneLoads& loads, int flip) {
        for (const int vertex : order_ | std::views::reverse) {
            if (arriving_[vertex] == 0) {
                continue;
            }
            const double perPath = arriving_[vertex] / paths_[vertex];
            for (const int lane : fabric_.lanesFrom(vertex)) {
                const int before = fabric_.endOf(lane);
                const bool firstHop = hops_[vertex] == 1 && before == source_;
                if (firstHop || (fabric_.isSwitch(before) && hops_[before] == hops_[vertex] - 1)) {
                    const double amount = perPath * cablesOf(lane) * (firstHop ? 1 : paths_[before]);
                    loads[lane ^ 1 ^ flip] += amount;
                    arriving_[before] += firstHop ? 0 : amount;
                }
            }
        }
    }

private:
    static constexpr int unreached = -2;

    /// The members of a vertex are alike, so its cables in all weigh the paths as one member's would.
    double cablesOf(int lane) const { return fabric_.arcs()[lane / 2].cables; }

    void visitFrom(int vertex, int hops, double paths) {
        for (const int lane : fabric_.lanesFrom(vertex)) {
            const int next = fabric_.endOf(lane);
            if (hops_[next] == unreached) {
                hops_[next] = hops + 1;
                order_.push_back(next);
            }
            if (hops_[next] == hops + 1) {
                paths_[next] += paths * cablesOf(lane);
            }
        }
    }

    const Fabric& fabric_;
    int source_ = 0;
    std::vector<int> hops_;
    std::vector<double> paths_;
    std::vector<double> arriving_;
    std::vector<int> order_;
};

} // namespace

void route(const Fabric& fabric, const Weights& sources, const Weights& targets, LaneLoads& loads) {
    // Paths are the same both ways, so search from the side with fewer vertices.
    const bool flip = targets.size() < sources.size();
    loads.resize(2 * fabric.arcs().size());
    PathTree tree(fabric);
    for (const Weighted& near : flip ? targets : sources) {
        tree.grow(near.vertex);
        for (const Weighted& far : flip ? sources : targets) {
            const double toOthers = near.vertex == far.vertex ? 1 - (1.0 / fabric.vertices()[far.vertex].members) : 1;
            tree.send(far.vertex, near.weight * far.weight * toOthers);
        }
        tree.settle(loads, flip ? 1 : 0);
    }
}

} // namespace millrace
