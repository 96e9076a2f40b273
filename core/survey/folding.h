#pragma once

#include "core/design/part.h"

/// Makes few groups of many devices, so that every cable is in one link of the drawing.
namespace millrace {

struct Device {
    QString likeness; ///< Only devices that have the same can share a group.
    bool holdsData = false;
    const Part* switchPart = nullptr; ///< Null for a host.
};

struct DeviceCable {
    int one;
    int other;
    std::optional<ByteRate> speed;
    std::optional<ByteRate> expected{}; ///< That of its neighbours, where it is slower.
};

struct DeviceGroup {
    std::vector<int> devices;
    int tier = 0; ///< 0 for hosts, 1 for leaves, and so on up.
    bool aboveData = false;
};

/// Every unit of `from` has so many cables to units of `to`.
struct GroupCables {
    int from;
    int to;
    int each;
    std::optional<ByteRate> speed;
    std::optional<ByteRate> expected;
};

struct Folding {
    std::vector<DeviceGroup> groups;
    std::vector<GroupCables> links;
};

/// Sets `expected` on each cable that is slower than is usual at both its ends.
void markSlowCables(const std::vector<Device>& devices, std::vector<DeviceCable>& cables);

Folding fold(const std::vector<Device>& devices, const std::vector<DeviceCable>& cables);

} // namespace millrace
