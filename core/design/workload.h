#pragma once

#include "core/design/design.h"

namespace millrace {

/// One bar of a histogram of file sizes.
struct SizeBin {
    Share ofFiles;
    Bytes size;

    bool operator==(const SizeBin&) const = default;
};

struct Dataset {
    std::optional<Bytes> size;
    std::optional<Bytes> fileSize;
    std::vector<SizeBin> fileSizes;
    std::optional<double> readsPerEpoch;
    std::optional<double> epochs;
    std::optional<Cache> cache;
    std::optional<Sharing> sharing;
    std::optional<Access> access;
    std::optional<Share> growth; ///< A year.
    std::optional<ByteRate> loadRate;

    bool operator==(const Dataset&) const = default;
};

struct Checkpoint {
    std::optional<Bytes> size;
    std::optional<Count> parameters;
    std::optional<Seconds> interval;
    std::optional<int> keep;
    std::optional<bool> blocking;
    std::optional<int> files;
    QString platform;
    std::optional<Restore> restore;
    std::optional<ByteRate> saveRate; ///< Of the framework, for each GPU.

    bool operator==(const Checkpoint&) const = default;
};

/// Steady I/O that is not a training run: inference, or a legacy application.
struct IoProfile {
    std::optional<OpRate> iops;
    std::optional<Bytes> size;
    std::optional<Share> readShare;
    std::optional<Pattern> pattern;
    std::optional<Bytes> workingSet;

    bool operator==(const IoProfile&) const = default;
};

struct Targets {
    std::optional<ByteRate> read;
    std::optional<ByteRate> write;
    std::optional<Share> gpuUtilization;
    std::optional<Seconds> latencyP99;
    std::optional<Seconds> latencyMean;

    bool operator==(const Targets&) const = default;
};

struct Workload {
    QString id;
    QString name;
    QStringList clients;
    QString platform;
    Dataset dataset;
    std::optional<ByteRate> gpuRead;
    std::optional<int> readersPerGpu;
    std::optional<Seconds> stepTime;
    std::optional<double> weight;
    std::optional<Seconds> length; ///< With the GPUs always busy.
    std::optional<Count> tokens;
    std::optional<OpRate> tokensPerGpu;
    std::optional<Seconds> deadline;
    Checkpoint checkpoint;
    IoProfile io;
    Targets targets;
    std::vector<Need> needs;
    std::optional<Medium> media;
    std::optional<Share> headroom;
    std::optional<Price> gpuPrice;
    std::optional<Seconds> nodeMtbf;
    std::optional<Bytes> egress; ///< A month.
    std::optional<Position> position;

    bool operator==(const Workload&) const = default;
};

} // namespace millrace
