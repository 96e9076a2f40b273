#include "core/design/ownership.h"

#include "core/design/link.h"
#include "core/design/node.h"

namespace millrace {

OwnedDrives ownedDrivesOf(const Node& node, const Part& part, int drives) {
    const Drives& fitted = node.drives;
    const bool numbered = node.existing && node.existing->number();
    const bool builtIn = fitted.part.isEmpty() && !fitted.count && !fitted.capacity;
    // A server's own drives are in its price; an appliance's are ordered with it.
    if (builtIn && part.kind != Kind::Appliance) {
        return {node.units(), drives};
    }
    if (builtIn && !fitted.existing) {
        return {node.ownedUnits(), drives};
    }
    return {numbered ? node.ownedUnits() : node.units(),
            static_cast<int>(fitted.existing.value_or(numbered).of(drives))};
}

long long ownedCablesOf(const Link& link, long long cables, const Node& host) {
    if (link.existing) {
        return link.existing->of(cables);
    }
    return host.existing && host.existing->number() ? cables * host.ownedUnits() / host.units() : 0;
}

} // namespace millrace
