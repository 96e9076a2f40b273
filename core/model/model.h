#pragma once

#include "core/design/fittings.h"
#include "core/design/link.h"
#include "core/model/phase_wear.h"
#include "core/model/serving.h"
#include "core/platforms/storage_system.h"

namespace millrace {

struct LossFactors;

/// A link with its ends and defaults resolved.
struct CableBundle {
    const Link* link = nullptr;
    int index = 0;
    const NodeGroup* from = nullptr;
    const NodeGroup* to = nullptr;
    int ports = 1;
    Cabling cabling; ///< Its speed is no more than the slower end's ports.

    long long cables() const { return static_cast<long long>(from->units) * ports; }
    long long ownedCables() const {
        return ownedCablesOf(*link, cables(), *(followsFrom(from->part.kind, to->part.kind) ? from : to)->node);
    }
    bool isOwned() const { return ownedCables() == cables(); }
    bool touches(const NodeGroup& group) const { return from == &group || to == &group; }
    /// On the unit of this group that has most.
    long long cablesPerUnit(const NodeGroup& group) const;
    QString name() const;
};

/// A workload with its defaults resolved: what it asks for, whatever serves it.
struct Job {
    const Workload* workload = nullptr;
    int index = 0;
    std::vector<const NodeGroup*> clients;
    const StorageSystem* system = nullptr; ///< Null in a brief.
    const StorageSystem* checkpointSystem = nullptr;
    int clientUnits = 0;
    int gpus = 0;
    int ranks = 0;
    int readers = 0;
    std::optional<Bytes> fileSize;
    std::optional<Bytes> active; ///< What it reads: some of its dataset, or its weights.
    std::optional<Bytes> bytesRead;
    double passes = 1;
    std::optional<Seconds> length; ///< As stated, or from the tokens.
    std::optional<Seconds> step;
    const Measurement* timedSave = nullptr; ///< The latest that is not in doubt.
    std::optional<Bytes> checkpointSize;
    int checkpointFiles = 1;
    Share cached; ///< Of the dataset, after the first pass.
    std::optional<ByteRate> cacheRate;
    std::optional<Serving> serving;
    std::optional<Seconds> stagedEvery; ///< None where it is staged once, or never.
    ByteRate staging;                   ///< On average, where a tier stands behind its platform.

    const QString& id() const;
    QString name() const;
    bool checkpointsRecur() const;
    bool blocks() const;
    bool drains() const { return checkpointSize && checkpointSystem && checkpointSystem->backing; }
    std::optional<ByteRate> checkpointAverage() const;
    std::optional<ByteRate> kvWrite() const { return serving ? serving->kvWrite : std::nullopt; }
    /// Its own platforms and all that are behind them, each once.
    std::vector<const StorageSystem*> systems() const;
    /// Of a checkpoint that has a size: what each GPU saves.
    Bytes checkpointShard() const { return *checkpointSize / std::max(ranks, 1); }
    Bytes ioSize() const;
    OpRate steadyWrites() const;
    /// What its GPUs consume when they are busy.
    std::optional<ByteRate> appetite() const;
    /// From the GPUs' appetite, the customer's target or the length of the run.
    std::optional<ByteRate> statedPace() const;
    /// What the storage must deliver to a job of this pace.
    std::optional<ByteRate> readRequired(std::optional<ByteRate> pace) const;
};

/// A node without GPUs is taken to run as many processes as one with eight.
inline int ranksPerUnit(const NodeGroup& client) {
    return client.part.gpus > 0 ? *client.part.gpus : 8;
}

/// A random request that is smaller than a stripe touches one data strip, and every parity strip.
inline bool isPartOfStripe(Bytes request, const Protection& protection) {
    return request < unit::kiB * 128 * protection.data;
}

inline constexpr Bytes bytesPerParameter{14};
inline constexpr Share mostStall{0.1};

/// The design with every default resolved. It points into the design and into itself.
struct Model {
    Model(const Design& source, const LossFactors& factors);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    const Design& design;
    const LossFactors& losses;
    std::vector<NodeGroup> groups;
    std::vector<CableBundle> wires;
    std::vector<StorageSystem> systems;
    std::vector<Job> jobs;
    bool explained = true; ///< As in `SolveOptions`.
    std::optional<Wear> wear;

    Seconds term() const;
    Seconds sizedFor() const;
    /// How long new drives would have to bear today's writes: the term, unless this is one phase of several.
    Seconds lifeWanted(const StorageSystem& system) const;
};

} // namespace millrace
