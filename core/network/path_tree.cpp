#include "core/network/path_tree.h"

#include <ranges>

namespace millrace {
namespace {

constexpr int unreached = -2;

} // namespace

void PathTree::search(int start, bool switchesOnly) {
    const size_t vertices = fabric_.vertices().size();
    host_ = switchesOnly ? -1 : start;
    hops_.assign(vertices, unreached);
    paths_.assign(vertices, 0);
    arriving_.assign(vertices, 0);
    order_.clear();
    visitFrom(start, 0, 1, switchesOnly);
    for (size_t next = 0; next < order_.size();) {
        if (const int vertex = order_[next++]; fabric_.isSwitch(vertex)) {
            visitFrom(vertex, hops_[vertex], paths_[vertex], false);
        }
    }
}

// The members of a vertex are alike, so its cables in all weigh the paths as one member's would.
void PathTree::visitFrom(int vertex, int hops, double paths, bool switchesOnly) {
    for (const int lane : fabric_.lanesFrom(vertex)) {
        const int next = fabric_.endOf(lane);
        if (hops_[next] == unreached && (!switchesOnly || fabric_.isSwitch(next))) {
            hops_[next] = hops + 1;
            order_.push_back(next);
        }
        if (hops_[next] == hops + 1) {
            paths_[next] += paths * fabric_.cablesOf(lane);
        }
    }
}

void PathTree::settle(LaneLoads& loads, int flip) {
    for (const int vertex : order_ | std::views::reverse) {
        if (arriving_[vertex] == 0) {
            continue;
        }
        const double perPath = arrivingPerPath(vertex);
        for (const int lane : fabric_.lanesFrom(vertex)) {
            const int before = fabric_.endOf(lane);
            const bool firstHop = hops_[vertex] == 1 && before == host_;
            if (firstHop || (fabric_.isSwitch(before) && hops_[before] == hops_[vertex] - 1)) {
                const double amount = perPath * fabric_.cablesOf(lane) * (firstHop ? 1 : paths_[before]);
                loads[lane ^ 1 ^ flip] += amount;
                arriving_[before] += firstHop ? 0 : amount;
            }
        }
    }
}

} // namespace millrace
