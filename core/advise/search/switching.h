#pragma once

#include "core/advise/search/cost_estimate.h"
#include "core/edit/leaf_sizing.h"

/// Sizes new switches: how many of which model, and the uplinks between them.
namespace millrace {

struct Switches {
    const Part* model = nullptr;
    Leaves clientLeaves;  ///< Without spines they take the storage too.
    Leaves storageLeaves; ///< They lead to the spines or, without those, to owned switches.
    int spines = 0;
    ByteRate uplinkSpeed;
    CostEstimate estimate;
};

class SwitchSizer {
public:
    /// Uplinks are sized to carry `traffic` and, where that can be built, all that the storage's ports can.
    SwitchSizer(const Model& model, const std::vector<Part>& parts, Network network, ByteRate traffic);

    /// The cheapest fabric for clients and storage together, with at least `fewest` switches in each tier.
    std::optional<Switches> fabricFor(Downlinks clients, Downlinks storage, int fewest) const;

    /// The cheapest leaves that join the storage to `above` owned switches, each with `freePorts` of `speed`.
    std::optional<Switches> leavesFor(Downlinks storage, int fewest, int above, int freePorts, ByteRate speed,
                                      bool nonBlocking) const;

private:
    LeafDemand demandOf(Downlinks hosts, ByteRate atLeast) const;
    std::optional<Switches> fabricOf(const Part& model, Downlinks clients, Downlinks storage, int fewest) const;
    Switches priced(Switches switches) const;

    const Model& model_;
    const std::vector<Part>& parts_;
    Network network_;
    ByteRate traffic_;
    std::vector<const Part*> models_;
};

} // namespace millrace
