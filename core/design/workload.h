#pragma once

#include "core/design/design.h"

namespace millrace {

/// One bar of a histogram of file sizes.
struct SizeBin {
    Share ofFiles;
    Bytes size;

    bool operator==(const SizeBin&) const = default;
};

/// Some of a dataset.
struct Portion {
    std::variant<Bytes, Share> extent;

    Bytes of(Bytes whole) const {
        const Share* share = std::get_if<Share>(&extent);
        return share ? whole * *share : std::min(std::get<Bytes>(extent), whole);
    }
    bool operator==(const Portion&) const = default;
};

struct Dataset {
    std::optional<Bytes> size;
    std::optional<Portion> active; ///< What a run reads.
    std::optional<Seconds> stagedEvery;
    std::optional<Bytes> fileSize;
    std::vector<SizeBin> fileSizes;
    std::optional<double> readsPerEpoch;
    std::optional<double> epochs;
    std::optional<Cache> cache;
    std::optional<Sharing> sharing;
    std::optional<Access> access;
    std::optional<Share> growth; ///< A year.
    std::optional<ByteRate> loadRate;

    std::optional<Bytes> activeSize() const { return size && active ? active->of(*size) : size; }
    /// An active part that is stated as a size stays that size.
    Share activeGrowth() const {
        return active && std::holds_alternative<Bytes>(active->extent) ? Share() : growth.value_or(Share());
    }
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

/// The attention state of prompts that have been seen, kept so that they need not be computed again.
struct KvCache {
    std::optional<Bytes> bytesPerToken;
    std::optional<Precision> precision;
    std::optional<OpRate> requests;
    std::optional<Count> tokens; ///< In a prompt.
    std::optional<Share> hitRate;
    std::optional<Seconds> keepFor;
    std::optional<OpRate> prefill; ///< Tokens that one GPU computes.
    std::optional<bool> shared;

    bool operator==(const KvCache&) const = default;
};

struct Inference {
    QString model;
    std::optional<Precision> precision;
    std::optional<Bytes> weights;
    std::optional<int> replicas;
    std::optional<Seconds> startWithin;
    std::optional<Loader> loader;
    std::optional<Share> updateBatch;
    std::optional<int> versions;
    KvCache kvCache;

    bool operator==(const Inference&) const = default;
};

/// Capacity that no GPU reads.
struct Archive {
    std::optional<Bytes> size;
    std::optional<Bytes> fileSize;
    std::optional<Share> growth; ///< A year.

    bool operator==(const Archive&) const = default;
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
    Inference inference;
    Archive archive;
    Targets targets;
    std::vector<Need> needs;
    std::optional<Medium> media;
    std::optional<Share> headroom;
    std::optional<Price> gpuPrice;
    std::optional<Seconds> nodeMtbf;
    std::optional<Bytes> egress; ///< A month.
    std::optional<Position> position;

    bool has(Need need) const { return std::ranges::count(needs, need) > 0; }
    Work work() const {
        return inference != Inference{} ? Work::Serving : archive != Archive{} ? Work::Archive : Work::Training;
    }
    bool operator==(const Workload&) const = default;
};

/// It is about how clients get at the data, and so no matter for storage that they never see.
inline bool isOfClients(Need need) {
    return need == Need::Gpudirect || need == Need::Kubernetes || need == Need::Slurm;
}

/// Whether a workload that does this has the field.
bool hasField(Work work, const QString& key);

} // namespace millrace
