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
    const auto sized = [&](int steps) {
        const double each = (demand.uplinkRate(steps * step) / uplinkSpeed).value() / above;
        return Leaves{steps * step, above * std::max(1, static_cast<int>(std::ceil(each - 1e-9)))};
    };
    // With more leaves, each has no more cables down and no more up.
    const auto overflows = [&](int steps) {
        const Leaves leaves = sized(steps);
        return downlinkPorts(model, demand.hosts, leaves.switches) +
                   PortTally(model).add(leaves.uplinks, uplinkSpeed).ports() >
               *model.portCount;
    };
    int low = std::max(dividedUp(least, step), 1);
    int high = 2 * (least + step) / step;
    if (overflows(high)) {
        return std::nullopt;
    }
    while (low < high) {
        const int middle = (low + high) / 2;
        if (overflows(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return sized(low);
}

std::optional<FabricSize> sizeLeafSpine(const Part& model, std::span<const LeafDemand> demands, int step) {
    // Each leaf takes a port of every spine.
    long long downlinks = 0;
    std::ranges::for_each(demands,
                          [&](const LeafDemand& demand) { downlinks += downlinkPorts(model, demand.hosts, 1); });
    if (downlinks > 1LL * *model.portCount * *model.portCount) {
        return std::nullopt;
    }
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
