#pragma once

#include "core/model/model.h"
#include "core/result/platform_result.h"

namespace millrace {

/// The clients that reach a platform.
struct MetadataClients {
    int units = 0;
    ByteRate links; ///< Of them all; infinite where a speed is not stated.
};

/// What a platform's metadata servers can do for these clients, by the model.
Figure<OpRate> createRate(const Model& model, const StorageSystem& system, const MetadataClients& clients);
Figure<OpRate> statRate(const Model& model, const StorageSystem& system, const MetadataClients& clients);
Figure<Seconds> openLatency(const Model& model, const StorageSystem& system);

struct Latency {
    Figure<Seconds> mean;
    Figure<Seconds> p99;
};

/// Of a small read, while the busiest resource on its path is this full, and full up for the share of the time that
/// checkpoints take.
Latency readLatency(const Model& model, const StorageSystem& system, Share load, Share checkpointing, Seconds wan = {});

} // namespace millrace
