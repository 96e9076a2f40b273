#include "core/edit/leaf_sizing.h"

#include "core/design/fittings.h"

#include <cmath>

namespace millrace {

long long downlinkPorts(const Part& model, std::span<const Downlinks> hosts, int leaves) {
    PortTally tally(model);
    for (const Downlinks& each : hosts) {
        tally.add(dividedUp(each.cables, leaves), each.speed);
    }
    return tally.ports();
}

std::optional<Leaves> sizeLeaves(const Part& model, const LeafDemand& demand, int step, int above,
                                 ByteRate uplinkSpeed) {
    const int least = dividedUp(downlinkPorts(model, demand.hosts, 1), *model.portCount);
    for (int leaves = std::max(dividedUp(least, step), 1) * step; leaves <= 2 * (least + step); leaves += step) {
        const double each = (demand.uplinkRate(leaves) / uplinkSpeed).value() / above;
        const int uplinks = above * std::max(1, static_cast<int>(std::ceil(each - 1e-9)));
        if (downlinkPorts(model, demand.hosts, leaves) + PortTally(model).add(uplinks, uplinkSpeed).ports() <=
            *model.portCount) {
            return Leaves{leaves, uplinks};
        }
    }
    return std::nullopt;
}

std::optional<FabricSize> sizeLeafSpine(const Part& model, std::span<const LeafDemand> demands, int step) {
    for (int spines = 2; spines <= *model.portCount / 2; ++spines) {
        FabricSize size{.spines = spines};
        long long uplinks = 0;
        for (const LeafDemand& demand : demands) {
            if (const auto leaves = sizeLeaves(model, demand, step, spines, *model.portSpeed)) {
                size.tiers.push_back(*leaves);
                uplinks += 1LL * leaves->switches * leaves->uplinks;
            }
        }
        if (size.tiers.size() == demands.size() && uplinks <= 1LL * spines * *model.portCount) {
            return size;
        }
    }
    return std::nullopt;
}

} // namespace millrace
