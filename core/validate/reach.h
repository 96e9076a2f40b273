#pragma once

#include "core/present/focus.h"

/// What a benchmark can get by the model. It differs from the peak and from the job: its processes all do the same
/// work, and may not reach every endpoint.
namespace millrace::report {

/// What is expected of one test, and what it is held to.
struct Expectation {
    Figure<ByteRate> figure;
    std::optional<ByteRate> required;
};

/// For large files from all the job's clients. `own` is the job's path in the same direction as `peak`.
Expectation expectationOf(const Focus& focus, const PlatformResult& platform, const Throughput& peak,
                          const Throughput& own, std::optional<ByteRate> required);

/// What the slowest client's own software, bus and cables carry; none if the path does not say.
std::optional<ByteRate> slowestClientOf(const Focus& focus, const Throughput& own);

/// So many processes on one client can ask for `rate`, even at the low end of what one moves. With `fileSize`, each
/// opens one file of that size after another.
int processesFor(const PlatformResult& platform, ByteRate rate, std::optional<Bytes> fileSize = {});

/// The depth of queue at which so many processes can ask for `rate` in requests of `size`.
int depthFor(const PlatformResult& platform, OpRate rate, Bytes size, int processes, int least);

/// The cautious end of a figure that should be high.
template <class Typed>
std::optional<Typed> floorOf(const Figure<Typed>& figure) {
    return figure.value ? std::optional(figure.lowest()) : std::nullopt;
}

} // namespace millrace::report
