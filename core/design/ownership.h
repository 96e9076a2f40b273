#pragma once

#include "core/design/design.h"

/// Where a node states how many of its units are owned, their drives and cables are owned too, unless those say
/// otherwise.
namespace millrace {

/// The first `units` units have `each` owned drives.
struct OwnedDrives {
    int units = 0;
    int each = 0;

    long long count() const { return static_cast<long long>(units) * each; }
};

/// `part` is the node's, and `drives` are those in one of its units.
OwnedDrives ownedDrivesOf(const Node& node, const Part& part, int drives);

/// The end of a link whose units its cables go with.
inline bool followsFrom(Kind from, Kind to) {
    return from != Kind::Switch || to == Kind::Switch;
}

/// `host` is that end.
long long ownedCablesOf(const Link& link, long long cables, const Node& host);

} // namespace millrace
