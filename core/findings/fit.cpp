#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/platforms/rules.h"

/// Where a platform is not the kind of thing that the workload takes it for.
namespace millrace {
namespace {

bool has(const std::vector<Need>& needs, Need need) {
    return std::ranges::count(needs, need) > 0;
}

void checkHeads(const StorageSystem& system, const PlatformResult& figures, Findings& found) {
    const NodeGroup& array = *system.stores.front().group;
    if (system.gateways.empty() || !array.is(Kind::Appliance) || array.part.protocol != Protocol::Block ||
        figures.presents == Presents::Volumes || found.has("shared-back-end", system.id())) {
        return;
    }
    Message message = phrase("%1 is rated for block I/O, and clients get what the servers in front of it make of that.",
                             array.name());
    if (array.part.read && figures.read.expected.value) {
        message += phrase(" Its rating is %1 a unit, and reads through %2 come to %3.", *array.part.read, system.name(),
                          *figures.read.expected.value);
    }
    found.add("block-behind-heads", Severity::Medium, {system.id()}, phrase("Block speed is not file speed"), message,
              phrase("Size this by a measurement through the mounts, or use a parallel file system."),
              phrase("Run IOR and mdtest from all clients at once."));
}

void checkSharing(const Job& job, const StorageSystem& system, Findings& found) {
    if (job.clientUnits <= 1 || system.rules->presents(system) != Presents::Volumes) {
        return;
    }
    const Sharing mode = job.workload->dataset.sharing.value_or(Sharing::Shared);
    const bool local = system.rules->traits().local;
    Finding finding{"block-not-shared",
                    Severity::Low,
                    {job.id(), system.id()},
                    phrase("Block storage is not a shared file system")};
    if (mode == Sharing::Shared || (local && mode == Sharing::ReadOnlyVolume)) {
        finding.severity = Severity::High;
        finding.message = phrase(local ? "The %1 nodes of %2 need the same files, and each sees only its own drives."
                                       : "The %1 nodes of %2 need the same files. An ordinary file system is corrupted "
                                         "when two nodes mount it and one writes.",
                                 job.clientUnits, job.name());
        finding.remedy =
            local ? phrase("Partition the dataset, keep a copy on each node, or use shared storage.")
                  : phrase(
                        "Make the dataset a read-only volume, partition it or copy it, or put a file system in front.");
        finding.test = phrase("Run one epoch on two nodes with the data laid out that way.");
    } else if (mode == Sharing::Partitioned) {
        finding.message = phrase(
            "Each of the %1 nodes of %2 sees only its own part of the dataset, and can shuffle only within that.",
            job.clientUnits, job.name());
        finding.remedy =
            phrase("Shuffle before partitioning, and plan to partition again when the number of nodes changes.");
        finding.test = phrase("Compare the training loss with that of a run shuffled across all nodes.");
    } else {
        finding.message = phrase(
            mode == Sharing::ReadOnlyVolume
                ? "The %1 nodes of %2 mount one volume read-only. To change the dataset, all of them must unmount it."
                : "Each of the %1 nodes of %2 has its own copy. A change to the dataset must reach all of them.",
            job.clientUnits, job.name());
        finding.remedy = phrase("Publish each version of the dataset whole, and switch to it between runs.");
        finding.test = phrase("Time a change of the dataset on all nodes.");
    }
    found.all.push_back(finding);
}

void checkNeeds(const Job& job, const StorageSystem& system, Findings& found) {
    const PlatformTraits& traits = system.rules->traits();
    const std::vector<Need>& needs = job.workload->needs;
    if (has(needs, Need::Gpudirect) && has(system.profile.meets, Need::Gpudirect) && !traits.local &&
        system.transport != Transport::Rdma) {
        found.add(
            "needs-rdma", Severity::High, {job.id(), system.id()}, phrase("GPUDirect Storage needs RDMA"),
            phrase("%1 asks for GPUDirect Storage, and %2 runs over %3, so every read passes through host memory.",
                   job.name(), system.name(), labelOf(system.transport)),
            phrase("Use RDMA, which takes capable adapters at both ends and InfiniBand or lossless RoCE. Or drop the "
                   "need."),
            phrase("Compare the training step time with and without GPUDirect Storage on a pilot."));
    }
    // A service's own rule speaks for it.
    if (has(needs, Need::ScaleDown) && !has(system.profile.meets, Need::ScaleDown) && !traits.managed) {
        found.add("cannot-shrink", Severity::Medium, {job.id(), system.id()}, phrase("It is hard to shrink"),
                  phrase("%1 needs storage that can shrink again. %2 is not known to give up any of its %3 "
                         "without moving the data off by hand.",
                         job.name(), system.name(), counted(system.dataUnits(), "units", "%1 units")),
                  phrase("Start small and grow in steps, or choose a platform that shrinks."),
                  phrase("Remove one unit from a pilot that holds data, and time it."));
    }
}

void checkTier(const Job& job, const WorkloadResult& figures, Findings& found) {
    const Figure<ByteRate>& write = figures.writePath.expected;
    if (job.checkpointSystem != job.system && job.checkpointSize && write.value && write.basis == Basis::Modelled) {
        found.add(
            "untested-tier", Severity::Low, {job.id(), job.checkpointSystem->id()},
            phrase("The checkpoint tier is untested"),
            phrase("Checkpoints of %1 go to %2, whose %3 is the model's figure. A test of %4 says nothing about it.",
                   *job.checkpointSize, job.checkpointSystem->name(), *write.value, job.system->name()),
            phrase("Keep room for checkpoints beside the dataset until the tier has passed."),
            phrase("Write and restore a checkpoint on this tier alone, from all GPUs."));
    }
}

} // namespace

void findFitRisks(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : systemsWithData(analysis)) {
        checkHeads(system, analysis.of(system), found);
    }
    for (const Job& job : analysis.model.jobs) {
        if (job.system && !job.system->stores.empty()) {
            checkSharing(job, *job.system, found);
            checkNeeds(job, *job.system, found);
            checkTier(job, analysis.of(job), found);
        }
    }
}

} // namespace millrace
