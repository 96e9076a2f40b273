#pragma once

#include "core/model/model.h"
#include "core/result/platform_result.h"

namespace millrace {

/// What a platform's metadata servers can do, by the model. `clients` matter where each runs its own file system.
Figure<OpRate> createRate(const Model& model, const StorageSystem& system, int clients);
Figure<OpRate> statRate(const Model& model, const StorageSystem& system, int clients);
Figure<Seconds> openLatency(const Model& model, const StorageSystem& system);

struct Latency {
    Figure<Seconds> mean;
    Figure<Seconds> p99;
};

/// Of a small read, while the busiest resource on its path is this full, and full up for the share of the time that
/// checkpoints take.
Latency readLatency(const Model& model, const StorageSystem& system, Share load, Share checkpointing);

} // namespace millrace
