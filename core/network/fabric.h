#pragma once

#include "core/model/model.h"

#include <ranges>
#include <span>

namespace millrace {

struct LostUnit {
    int group = 0;
    int unit = 0;
    bool drivesOnly = false; ///< With a shelf.
};

/// A set of parts that are lost together.
struct Fault {
    enum class Of { Nothing, Unit, Controller, Drive, Cable, Shelf, Rack };

    Of of = Of::Nothing;
    /// Of a rack; of a wire, whose first cable is lost; or of a group, in whose first unit the fault lies.
    int index = -1;
    std::vector<LostUnit> units{}; ///< Those that are lost whole, or lose all their drives.

    static Fault ofUnit(int group) { return {Of::Unit, group, {{group, 0}}}; }
    bool strikes(const NodeGroup& group) const {
        return of != Of::Nothing && of != Of::Cable && of != Of::Rack && index == group.index;
    }
};

/// A share of some traffic, for all the members of a vertex together.
struct TrafficShare {
    int vertex;
    double weight;
};
using Weights = std::vector<TrafficShare>;

/// The cables as a graph. Each switch is a vertex; hosts of one group that are cabled alike share one, which keeps a
/// fabric of thousands of nodes small.
class Fabric {
public:
    struct Vertex {
        const NodeGroup* group = nullptr;
        int members = 0;
        int partner = -1;    ///< Where the members' failover partners are.
        bool second = false; ///< Of its pair.
        bool struck = false; ///< The fault is in this unit.
        bool down = false;
        bool driveless = false;
    };
    /// All the cables of one wire between two vertices. Lane 2i carries from `from` to `to` of arc i, 2i + 1 back.
    struct Arc {
        int from;
        int to;
        int wire;
        int cables;
    };

    Fabric(const Model& model, Fault fault);

    const Model& model() const { return *model_; }
    const Fault& fault() const { return fault_; }
    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<Arc>& arcs() const { return arcs_; }
    auto verticesOf(const NodeGroup& group) const {
        return std::views::iota(firstVertex_[group.index], firstVertex_[group.index + 1]);
    }
    /// The lanes that leave a vertex.
    std::span<const int> lanesFrom(int vertex) const {
        return {lanes_.data() + firstLane_[vertex], lanes_.data() + firstLane_[vertex + 1]};
    }
    int endOf(int lane) const { return lane % 2 == 0 ? arcs_[lane / 2].to : arcs_[lane / 2].from; }
    double cablesOf(int lane) const {
        const Arc& arc = arcs_[lane / 2];
        return arc.cables;
    }
    /// A number that is the same for switches with the same cables to the same other switches.
    uint64_t uplinksOf(int vertex) const { return uplinks_[vertex]; }
    bool isSwitch(int vertex) const { return switches_[vertex] != 0; }
    bool isDown(int vertex) const { return vertices_[vertex].down; }

    /// Whether every member of one host vertex has a path to every member of the other.
    bool reaches(int host, int other) const;

private:
    void indexLanes();
    void findIslands();

    const Model* model_;
    Fault fault_;
    std::vector<Vertex> vertices_;
    std::vector<char> switches_;
    std::vector<Arc> arcs_;
    std::vector<uint64_t> uplinks_;
    std::vector<int> firstVertex_;
    std::vector<int> lanes_;
    std::vector<int> firstLane_;
    /// For each host, sorted: the connected sets of switches that it is cabled to, each named by one of its switches,
    /// and the hosts that it is cabled to directly.
    std::vector<std::vector<int>> touched_;
};

} // namespace millrace
