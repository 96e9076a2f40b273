#pragma once

#include "core/flow/timed_save.h"
#include "core/result/workload_result.h"

namespace millrace {

/// What a platform offers the jobs, measurements included.
struct PlatformOffer {
    const Placement* placement = nullptr;
    const PlatformResult* figures = nullptr;
    Calibration read;
    Calibration write;
    Calibration readRequests; ///< For random requests of 4 KiB.
    Calibration writeRequests;
};

/// How one job fares in one outlook. A rate is an upper bound while the flag beside it says that it is unknown.
struct JobProgress {
    std::optional<ByteRate> pace;
    std::optional<ByteRate> storageRead; ///< What the platform gives it when it asks for all it can get.
    std::optional<ByteRate> mostRead;    ///< The same with its caches, over the run.
    std::optional<ByteRate> read;
    std::optional<ByteRate> write;
    std::optional<ByteRate> io;
    ByteRate readWhileWriting;
    bool readKnown = false;
    bool writeKnown = false;
    bool ioKnown = false;
    std::optional<Seconds> checkpointTime;
    std::optional<ByteRate> restore;
    std::optional<Seconds> restoreTime;
    std::optional<ByteRate> update; ///< For weights, while the rest of the fleet serves.
    std::optional<ByteRate> stage;
    std::optional<ByteRate> drain;
    std::optional<ByteRate> recall;
    Share stall;
    Share restartLoss;
    Share loaderShare = unit::whole; ///< Of the pace, that the loader keeps up when storage is no limit.
    Share working = unit::whole;     ///< Of the run that is left for reading at `read`.
    std::optional<Seconds> duration; ///< Infinite if checkpoints leave no time.
};

/// Daly's first-order rule.
Seconds bestInterval(Seconds checkpointTime, Seconds mtbf, Seconds restoreTime);

/// The workloads, running together on one fabric.
class Run {
public:
    struct Streams {
        std::optional<Stream> read;
        std::optional<Stream> write;
        std::optional<Stream> restore; ///< For inference: its weights.
        std::optional<Stream> io;
        std::optional<Stream> stage; ///< These three move data between tiers.
        std::optional<Stream> drain;
        std::optional<Stream> recall;
        std::optional<TimedSave> timedSave;
    };

    enum class Doing { Reading, FlatOut, Writing, Restoring, Serving, Updating, Staging, Draining, Recalling };

    /// `offers` has an entry for each platform.
    Run(const Model& model, const Fabric& fabric, const std::vector<PlatformOffer>& offers);

    /// For each job.
    std::vector<JobProgress> progress(Outlook outlook) const;

    const Streams& streamsOf(const Job& job) const { return streams_[job.index]; }
    /// How full the other streams keep each resource while this one runs flat out.
    std::vector<double> contention(const Job& job, Doing doing, const std::vector<JobProgress>& progress) const;
    /// The same with this stream included.
    std::vector<double> loadWhile(const Job& job, Doing doing, const std::vector<JobProgress>& progress) const;
    /// How full each resource is while all jobs read at their pace.
    std::vector<double> steadyLoad(const std::vector<JobProgress>& progress) const;

    /// The time between failures of any of the job's nodes.
    static Seconds jobMtbf(const Model& model, const Job& job);
    /// Of the bytes that the job reads, the share that comes from the platform.
    static Share uncached(const Job& job);

private:
    /// The last column is the job's own stream for what it is doing.
    std::vector<Column> columnsFor(const Job* job, Doing doing, const std::vector<JobProgress>& progress,
                                   Outlook outlook) const;
    FairShares fill(const Job* job, Doing doing, const std::vector<JobProgress>& progress, Outlook outlook) const;
    void checkpoint(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const;
    void move(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const;
    void read(const Job& job, std::vector<JobProgress>& all, Outlook outlook) const;

    const Model& model_;
    int resources_;
    std::vector<Streams> streams_;
    /// Each job is set against all the others, so a stream's column is wanted many times. By job, outlook and stream.
    mutable std::vector<std::array<std::array<std::optional<Column>, 7>, 4>> columns_;
};

} // namespace millrace
