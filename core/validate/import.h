#pragma once

#include "core/design/design.h"
#include "core/result/result.h"
#include "core/validate/benchmark.h"

namespace millrace {

/// From this size on, a run measures bandwidth; below it, operations.
inline constexpr Bytes largeRequest = unit::kiB * 256;

/// What the design says of the hardware, to hold a run against.
struct HardwareLimits {
    Bytes clientMemory; ///< Of one client; zero if not stated.
    std::optional<ByteRate> mostRead;
    std::optional<ByteRate> mostWritten;
};

HardwareLimits plausibleOn(const Result& result, const QString& platform);

struct ImportOptions {
    QString platform;
    QString source;             ///< The name of the file.
    std::optional<int> clients; ///< In place of what the output says, or does not say.
    HardwareLimits plausible;
};

/// Large requests give a bandwidth, small ones IOPS and latency. Of like runs, the median is taken; one with doubts is
/// taken only if there is no other, and keeps them as its warning.
std::vector<Measurement> measurementsOf(const Benchmark& benchmark, const ImportOptions& options);

enum class Doubtful {
    LeaveOut,
    Accept ///< It counts like any other, and its source keeps the warning.
};

/// Appends those that the design does not hold yet, and returns how many. Fails if it has no such platform.
Outcome<int> addMeasurements(Design& design, const std::vector<Measurement>& measurements,
                             Doubtful doubtful = Doubtful::LeaveOut);

/// A sentence for each of those with a warning, unless it counts in the design already.
QStringList doubtsAbout(const Design& design, const std::vector<Measurement>& measurements);

} // namespace millrace
