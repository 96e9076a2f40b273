#pragma once

#include "core/design/keywords.h"

namespace millrace {

/// The needs come first, in their own order. The last, from `Latency` on, are those where less is better.
enum class CheckKind {
    NoSingleFailure,
    NoRackFailure,
    Gpudirect,
    Managed,
    ScaleDown,
    Encryption,
    MultiTenant,
    Kubernetes,
    Slurm,
    Read,
    Write,
    GpuUtilization,
    ReadRealFiles,
    Metadata,
    Iops,
    Capacity,
    Files,
    Growth,
    Endurance,
    Shared,
    FileSize,
    Supported,
    Buildable,
    ModelFit,
    RackFit,
    Requirements,
    Phases,
    Latency,
    MeanLatency,
    Stall,
    Staging,
    Drain,
    ColdStart,
    Deadline,
    Power,
    RackSpace,
    Budget
};

constexpr CheckKind checkKindOf(Need need) {
    static_assert(static_cast<int>(Need::Slurm) == static_cast<int>(CheckKind::Slurm));
    return static_cast<CheckKind>(need);
}

} // namespace millrace
