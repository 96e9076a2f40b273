#pragma once

#include "core/design/design.h"

namespace millrace {

struct Link {
    QString id;
    QString from;
    QString to;
    std::optional<int> ports; ///< Cables per unit of `from`.
    std::optional<ByteRate> speed;
    std::optional<Network> network;
    std::optional<int> mtu;
    std::optional<bool> lossless;
    std::optional<Seconds> latency; ///< The round trip of a WAN.
    std::optional<Price> price;
    std::optional<Owned> existing;
    std::optional<Share> discount;
    std::optional<ByteRate> expectedSpeed; ///< That its neighbours run at, where it was found to be slower.

    bool operator==(const Link&) const = default;
};

} // namespace millrace
