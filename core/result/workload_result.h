#pragma once

#include "core/result/platform_result.h"

namespace millrace {

/// A stretch of the run with steady rates.
struct Phase {
    QString label; ///< "Reading", "Checkpoint"
    Seconds length;
    ByteRate read;
    ByteRate write;
};

struct WorkloadResult {
    QString id;
    QString name;
    Messages facts; ///< "180 TB", "90 million files", "30 epochs"
    QString platform;
    QString checkpointPlatform;
    int clients = 0;
    int gpus = 0;
    int readers = 0;
    Bytes clientMemory; ///< Of all its clients; zero if not stated.
    Share evenness{1};  ///< The GPUs of its smallest client, over the mean.
    std::optional<Bytes> fileSize;

    // What the job asks for.
    Figure<Count> files;
    Figure<Bytes> bytesRead;
    Figure<ByteRate> readNeeded; ///< All bytes read / deadline.
    Figure<OpRate> opensNeeded;
    Figure<ByteRate> pace;
    Figure<Bytes> checkpointSize;
    Figure<ByteRate> checkpointAverage;

    // What is available to its clients, readers and file size, beside the other workloads.
    Throughput readPath;
    Throughput writePath;
    Figure<ByteRate> mostRead; ///< `readPath` with the gain from its caches, over the run.
    Figure<OpRate> opens;
    Figure<OpRate> iops; ///< For an I/O profile, at its size and mix.

    // How the run goes.
    Figure<ByteRate> read; ///< Between checkpoints; at most the pace.
    Figure<Seconds> checkpointTime;
    Figure<Share> checkpointStall;
    Figure<Seconds> bestInterval;
    Figure<Seconds> restoreTime;
    Figure<Share> restartLoss;
    Figure<Seconds> loadTime;
    Figure<Seconds> duration; ///< "At the stated pace" where `gpuUtilization` is unknown.
    Figure<Share> gpuUtilization;
    Figure<Money> idleCost; ///< Of GPUs that wait, over the run.
    /// The GPU time that waits for reads, checkpoints and restores, were the job to run for the whole term.
    Figure<Money> wasted;
    bool saveIsTimed = false;   ///< A timed save counts in its checkpoint time.
    bool slowFramework = false; ///< That, or its stated save rate, is what limits its checkpoints.
    Share loaderWait;           ///< Of the time, that its GPUs wait for their loader however fast the storage is.
    Figure<Money> storageCost;  ///< The design's total, for the length of the run.
    std::vector<Phase> cycle;   ///< From one checkpoint to the next; a single phase without checkpoints.

    Message summary() const { return joined(facts, " · "); }
};

} // namespace millrace
