#include "core/model/holdings.h"

#include "core/design/defaults.h"
#include "core/design/workload.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {
namespace {

StoredData holdingOf(const Job& job, Bytes bytes, std::optional<Bytes> fileSize, Share growth = {}) {
    return {job.id(), bytes, fileSize, false, job.workload->headroom.value_or(usualHeadroom), growth};
}

void noteUse(StorageSystem& tier, bool copied) {
    tier.copiedToEachNode = copied && (tier.copiedToEachNode || !tier.used);
    tier.used = true;
}

void noteDataset(const Job& job, StorageSystem& tier) {
    const Workload& workload = *job.workload;
    const Dataset& data = workload.dataset;
    const bool copied = &tier == job.system && data.sharing == Sharing::CopyPerNode;
    noteUse(tier, copied);
    const Bytes held = (tier.backing ? job.active : data.size).value_or(Bytes());
    const Bytes size = held * (copied ? std::max(job.clientUnits, 1) : 1);
    const Share growth = tier.backing ? data.activeGrowth() : data.growth.value_or(Share());
    for (const SizeBin& bin : data.fileSizes) {
        tier.holdings.push_back(holdingOf(job, size * (bin.size * bin.ofFiles / *job.fileSize), bin.size, growth));
    }
    if (data.size && data.fileSizes.empty()) {
        tier.holdings.push_back(holdingOf(job, size, data.fileSize, growth));
    }
    if (workload.io.workingSet > held) {
        tier.holdings.push_back(holdingOf(job, *workload.io.workingSet - held, std::nullopt, growth));
    }
}

/// A cache is not worth keeping, so it stays in front.
void noteModel(const Job& job, StorageSystem& tier) {
    const Serving& serving = *job.serving;
    const bool inFront = &tier == job.system;
    const bool copied = inFront && tier.rules->presents(tier) == Presents::Volumes;
    noteUse(tier, copied);
    const auto keep = [&](Bytes bytes, Bytes fileSize) {
        tier.holdings.emplace_back(holdingOf(job, bytes, std::min(fileSize, bytes))).dense = true;
    };
    if (serving.weights) {
        const int versions = job.workload->inference.versions.value_or(usualVersions);
        keep(*serving.weights * (tier.backing ? std::min(versions, usualVersions) : versions) *
                 (copied ? std::max(job.clientUnits, 1) : 1),
             *serving.weights / std::ceil((*serving.weights / weightsFile).value()));
    }
    if (inFront && serving.kvCapacity > Bytes()) {
        keep(*serving.kvCapacity, *job.fileSize);
    }
}

void noteArchive(const Job& job, StorageSystem& tier) {
    const Archive& archive = job.workload->archive;
    noteUse(tier, false);
    if (archive.size && !tier.backing) {
        tier.holdings.push_back(holdingOf(job, *archive.size, archive.fileSize, archive.growth.value_or(Share())));
    }
}

void noteCheckpoints(const Job& job, StorageSystem& tier) {
    noteUse(tier, false); // Each node has only its own share of a checkpoint.
    const int all = job.workload->checkpoint.keep.value_or(1);
    const int kept = tier.backing ? std::min(all, checkpointsInFront) : all;
    StoredData& holding = tier.holdings.emplace_back(
        holdingOf(job, *job.checkpointSize * kept, *job.checkpointSize / job.checkpointFiles));
    holding.checkpoints = true;
    holding.beingWritten = unit::whole / kept;
}

} // namespace

void noteHoldings(const Job& job, StorageSystem* system, StorageSystem* checkpointSystem) {
    const Work work = job.workload->work();
    if (system) {
        system->clients += job.clientUnits;
    }
    for (StorageSystem* tier = system; tier; tier = tier->backing) {
        (work == Work::Serving ? noteModel : work == Work::Archive ? noteArchive : noteDataset)(job, *tier);
    }
    for (StorageSystem* tier = checkpointSystem; tier && job.checkpointSize; tier = tier->backing) {
        noteCheckpoints(job, *tier);
    }
}

} // namespace millrace
