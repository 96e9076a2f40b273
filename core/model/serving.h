#pragma once

#include "core/base/quantity.h"

#include <optional>

namespace millrace {

struct Job;
struct ServingResult;

/// Weights are published in files of about this size.
inline constexpr Bytes weightsFile = unit::gB * 5;
/// A cache stores and fetches a prompt in blocks of so many tokens.
inline constexpr double tokensInBlock = 256;

/// Inference with its defaults resolved.
struct Serving {
    std::optional<Bytes> weights;
    int replicas = 1;
    int nodes = 1; ///< That hold a replica.
    double gpusPerNode = 1;
    double gpusPerReplica = 1;
    bool wantsCache = false;
    /// These are set only where the cache is fully described.
    std::optional<Bytes> perToken;
    std::optional<ByteRate> kvRead;
    std::optional<ByteRate> kvWrite;
    std::optional<Bytes> kvCapacity;
};

/// The job has its clients.
Serving resolveServing(const Job& job);

/// The part of its result that follows from the job alone.
ServingResult describeServing(const Job& job);

} // namespace millrace
