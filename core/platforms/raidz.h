#pragma once

#include "core/base/quantity.h"
#include "core/design/protection.h"

#include <cmath>

namespace millrace {

/// RAID-Z stores parity for each row of each record, and pads the record to a multiple of parity + 1 sectors.
inline Share raidzEfficiency(Bytes record, Bytes sector, const Protection& protection) {
    const double data = std::ceil((record / sector).value());
    const double withParity = data + (protection.redundancy * std::ceil(data / protection.data));
    const int multiple = protection.redundancy + 1;
    return Share(data / (multiple * std::ceil(withParity / multiple)));
}

} // namespace millrace
