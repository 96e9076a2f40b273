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

/// How data moves between the tier in front and the last one behind it.
struct TierMoves {
    QStringList behind;          ///< The ids of the platforms behind those that it uses.
    Figure<Bytes> staged;        ///< What is brought forward.
    bool stagingIsAsked = false; ///< The workload says how often.
    Figure<Seconds> stageTime;
    Figure<Seconds> drainTime;  ///< For one checkpoint.
    Figure<Seconds> recallTime; ///< To bring one back, and restore from it.
    Throughput stagePath;
    Throughput drainPath;
};

struct KvCacheResult {
    Figure<Bytes> perToken;
    Figure<ByteRate> read;
    Figure<ByteRate> write;
    Figure<Bytes> capacity;
    Figure<Seconds> fetchTime; ///< Of one whole prompt, as is `computeTime`.
    Figure<Seconds> computeTime;
    Figure<Count> gpusSaved;
    Figure<Count> gpusForMisses;
    Figure<Money> worth; ///< Of the GPUs saved, over the term.
};

struct ServingResult {
    int replicas = 0;
    Figure<Bytes> weights;
    Figure<Seconds> coldStart;
    bool byLoader = false; ///< That, and not the storage, sets the cold start.
    Throughput loadPath;
    Figure<Seconds> withParallelLoader;
    Figure<Seconds> fromLocalCopy;
    Figure<Seconds> rollingUpdate;
    std::optional<KvCacheResult> cache;
};

struct WorkloadResult {
    QString id;
    QString name;
    Work work = Work::Training;
    bool onePass = false; ///< Nothing says how long it runs, so its duration is that of one pass over the data.
    Messages facts;       ///< "180 TB", "90 million files", "30 epochs"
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

    std::optional<TierMoves> tiers;
    std::optional<ServingResult> serving;

    Message summary() const { return joined(facts, " · "); }
};

} // namespace millrace
