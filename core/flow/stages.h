#pragma once

#include "core/flow/stream.h"

namespace millrace {

/// A solved stream, and how full the other streams keep each resource (empty: there are none).
struct SolvedStream {
    const Stream& stream;
    ByteRate rate;
    std::vector<double> others{};
};

/// The stages of the path, its first and next limit, and the working of the expected rate. No ceiling and no range.
Throughput describePath(const Model& model, const SolvedStream& solved);

} // namespace millrace
