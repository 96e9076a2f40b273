#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <array>

/// From the answers of the guided form to a brief: a design with equipment and a workload, but no platform.
namespace millrace {

/// A further workload, on the same GPU nodes or on others.
struct OtherJob {
    QString preset;   ///< Empty: there is none.
    QString gpuModel; ///< Empty: the first job's nodes.
    std::optional<int> nodes;
    std::optional<Bytes> datasetSize; ///< These replace the preset's.
    std::optional<ByteRate> gpuRead;
};

struct BriefAnswers {
    QString title; ///< Left out: made of the job and the GPUs.
    Site site;     ///< The cloud and the limits.

    QString gpuModel;
    std::optional<int> gpus; ///< Rounded up to whole nodes. It counts only where `nodes` is unset.
    std::optional<int> nodes;

    QString preset; ///< That `job` started from.
    Workload job;
    std::array<OtherJob, 3> otherJobs{};

    // What is owned. None of it counts in a cloud.
    QString switchModel; ///< Empty: the advisor buys a fabric.
    std::optional<int> switches;
    std::optional<int> spines; ///< Of the same model, above `switches`.
    std::optional<Network> network;
    std::optional<bool> lossless;
    QString serverModel;
    std::optional<int> servers;
    std::optional<ByteRate> serverCables; ///< Their speed. Unset: the servers are not cabled yet.
    QString storageModel;
    std::optional<int> storageUnits;
};

struct BriefProblem {
    enum class Topic { Gpus, Job, OtherJobs, Owned };

    Topic topic = Topic::Gpus;
    QString text;
};

inline constexpr int usualOwnedSwitches = 2;

/// Answers that make a brief as they stand, if the stock has GPU nodes and a workload preset.
BriefAnswers usualAnswers(const CatalogSnapshot& stock);

/// The GPU nodes of a cloud; those sold for the premises where there is no cloud, or the stock has none of it.
std::vector<const Part*> gpuModelsFor(const CatalogSnapshot& stock, std::optional<Cloud> cloud);
/// The switches, servers or appliances that can stand on the premises and serve GPU nodes.
std::vector<const Part*> ownableModels(const CatalogSnapshot& stock, Kind kind);
std::vector<const Preset*> jobPresets(const CatalogSnapshot& stock);

/// Also replaces a GPU model, and drops allowed parts, that are not to be had there.
void moveTo(BriefAnswers& answers, const CatalogSnapshot& stock, std::optional<Cloud> cloud);
/// Replaces the job's figures with a preset's, or empties them given no id. The needs stay.
void startFromPreset(BriefAnswers& answers, const CatalogSnapshot& stock, const QString& id);

std::optional<int> gpuNodesOf(const BriefAnswers& answers, const CatalogSnapshot& stock);
/// In whole nodes, so it may be more than was asked for.
std::optional<long long> gpusOf(const BriefAnswers& answers, const CatalogSnapshot& stock);
/// The answer, or else RDMA where the owned switches offer it.
std::optional<Network> ownedNetworkOf(const BriefAnswers& answers, const CatalogSnapshot& stock);

/// Complete. All its equipment is marked as owned, so that only storage and new fabric are priced.
std::expected<Design, BriefProblem> briefFrom(const BriefAnswers& answers, const CatalogSnapshot& stock);

} // namespace millrace
