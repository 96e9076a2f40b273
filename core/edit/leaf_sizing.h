#pragma once

#include "core/design/part.h"

#include <functional>
#include <span>

/// How many switches of one model a fabric takes, for the editor and the advisor alike.
namespace millrace {

/// Cables of hosts. Each such bundle is dealt out from the first leaf, which therefore gets the odd cables of all.
struct Downlinks {
    long long cables = 0;
    std::optional<ByteRate> speed;
};

struct LeafDemand {
    std::vector<Downlinks> hosts;
    std::function<ByteRate(int leaves)> uplinkRate; ///< What the uplinks of each of so many leaves must carry.
};

struct Leaves {
    int switches = 0;
    int uplinks = 0; ///< From each.
};

struct FabricSize {
    std::vector<Leaves> tiers; ///< One for each demand.
    int spines = 0;
};

/// On the fullest of so many leaves.
long long downlinkPorts(const Part& model, std::span<const Downlinks> hosts, int leaves);

/// The fewest leaves, a multiple of `step`, of which each reaches each of `above` switches by as many cables.
std::optional<Leaves> sizeLeaves(const Part& model, const LeafDemand& demand, int step, int above,
                                 ByteRate uplinkSpeed);

/// The same under the fewest spines.
std::optional<FabricSize> sizeLeafSpine(const Part& model, std::span<const LeafDemand> demands, int step);

} // namespace millrace
