#pragma once

#include "core/network/routing.h"

namespace millrace {

/// The shortest paths from one place, counted by breadth-first search.
class PathTree {
public:
    explicit PathTree(const Fabric& fabric) : fabric_(fabric) {}

    void grow(int host) { search(host, false); }
    /// From the uplinks of a switch, whose own lanes are then the caller's to load.
    void growAbove(int leaf) { search(leaf, true); }

    void send(int target, double amount) { arriving_[target] += amount; }
    /// Walks back from the farthest vertices, splitting what arrives at each among the paths that lead to it.
    /// With `flip` at 1 the traffic runs the other way.
    void settle(LaneLoads& loads, int flip);
    double arrivingPerPath(int vertex) const { return arriving_[vertex] / paths_[vertex]; }

private:
    void search(int start, bool switchesOnly);
    void visitFrom(int vertex, int hops, double paths, bool switchesOnly);

    const Fabric& fabric_;
    int host_ = -1;
    std::vector<int> hops_;
    std::vector<double> paths_;
    std::vector<double> arriving_;
    std::vector<int> order_;
};

} // namespace millrace
