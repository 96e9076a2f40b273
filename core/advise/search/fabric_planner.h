#pragma once

#include "core/advise/search/brief.h"
#include "core/advise/search/switching.h"

namespace millrace {

/// New units that need cables.
struct PortDemand {
    QString node;
    int units = 0;
    int ports = 0;
    Cabling cabling;
};

Downlinks downlinksOf(std::span<const PortDemand> portDemands);

/// Joins new storage to the clients: on free ports, else through new leaves, else on a new fabric.
class FabricPlanner {
public:
    /// A SAN gets a Fibre Channel fabric of its own.
    FabricPlanner(const Brief& brief, bool san);

    bool hasUncabledClients() const { return !uncabled_.empty(); }
    Cabling cablingFor(const Part& part) const;
    /// The numbers of cables that a unit of this part may be given, ascending.
    std::vector<int> portChoices(const Part& part) const;

    /// Of the switches and uplinks, not of the units' own cables.
    CostEstimate estimateFor(std::span<const PortDemand> portDemands) const;
    /// False where not even a new fabric has room for them.
    bool canJoin(std::span<const PortDemand> portDemands) const;
    /// Returns what it asks of the owned equipment.
    QStringList lay(Design& design, std::span<const PortDemand> portDemands) const;

private:
    /// Owned or drawn switches that together reach every client.
    struct Landing {
        std::vector<const NodeGroup*> groups;
        int switches = 0;
    };
    struct Plan {
        const Landing* landing = nullptr; ///< Null for a new fabric.
        std::optional<Switches> added;
    };

    static constexpr int usualPorts = 2;

    static bool canRunRoce(const CableBundle* wire);
    void findLandings();
    void chooseCabling();
    void makeRoomForClients();
    void findBridges();
    void keepWhatHangsOnReplacedSwitches();
    long long freePorts(const NodeGroup& group) const;
    bool fits(const Landing& landing, std::span<const PortDemand> portDemands) const;
    int cablesOf(const NodeGroup& client) const;
    /// Non-blocking if the switches above have the ports for that, else for the workloads' traffic.
    std::optional<Switches> leavesUnder(const Landing& top, Downlinks hosts) const;
    Plan planFor(std::span<const PortDemand> portDemands) const;

    void link(Design& design, const QString& from, const QString& to, int ports, const Cabling& cabling) const;
    void land(Design& design, const Landing& landing, const PortDemand& portDemand) const;
    QString addLeaves(Design& design, const Landing& above, const Switches& leaves, const char* stem,
                      const QString& role) const;
    void landClients(Design& design, QStringList& premises) const;
    QString layFabric(Design& design, const Switches& switches, QStringList& premises) const;
    void addAdapters(Design& design, QStringList& premises) const;
    void upgradeToRoce(Design& design, QStringList& premises) const;

    const Brief& brief_;
    bool san_;
    std::vector<const NodeGroup*> clients_;
    std::vector<const CableBundle*> clientWires_;
    std::vector<const NodeGroup*> uncabled_; ///< Clients that reach no switch yet.
    std::vector<Landing> landings_;          ///< Spines before leaves.
    std::optional<Switches> clientLeaves_;   ///< For uncabled clients, where the leaves that are there are full.
    bool clientsFit_ = true;                 ///< On the switches that are there, or on `clientLeaves_`.
    std::vector<PortDemand> bridges_;        ///< What joins the storage that is there to a new fabric.
    std::map<const NodeGroup*, long long> taken_;
    long long clientCables_ = 0;
    Cabling cabling_;
    bool upgrades_ = false; ///< Plain Ethernet is set up for RoCE, since a workload needs GPUDirect.
    int redundancy_ = 1;
    std::optional<SwitchSizer> sizer_;
};

} // namespace millrace
