#pragma once

#include "core/model/durability.h"
#include "core/network/routing.h"

namespace millrace {

/// Which units of a platform serve which share of its data, on a fabric that may have a fault.
struct Placement {
    bool available = false;
    std::vector<const NodeGroup*> cutOff; ///< Groups with units that nothing reaches.
    Weights holding;                      ///< Whose drives have the data.
    Weights serving;                      ///< Whose ports and software serve it: the same, but for failover.
    Weights gateways;
    Weights volumes;          ///< The cloud volumes that stand for those drives.
    std::vector<int> clients; ///< Compute vertices that reach all of it.
    LaneLoads behind;         ///< From the data units to the gateways.
    LaneLoads fromVolumes;    ///< To the servers that attach them.
    LaneLoads between;        ///< From each data unit to the others.
    Share metadataLeft = unit::whole;
    std::optional<Rebuild> rebuild; ///< That the fault sets off.

    /// What clients talk to.
    const Weights& front() const { return gateways.empty() ? serving : gateways; }
};

Placement place(const StorageSystem& system, const Fabric& fabric);

} // namespace millrace
