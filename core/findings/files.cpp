#include "core/findings/findings.h"
#include "core/platforms/file_limit.h"

/// Files that are too many, too small or too few for the way in which a platform lays them out.
namespace millrace {
namespace {

/// Twice the 128 KiB below which OneFS mirrors a file: where the mean is under this, many files are under that.
constexpr Bytes nearStripeUnit = unit::kiB * 256;

/// Parity across servers gives a small file more than its share, which `allocation` counts only for some platforms.
bool protectsEachFile(const StorageSystem& system) {
    if (system.rules->presents(system) != Presents::FileSystem) {
        return false;
    }
    const Protection protection = system.protection();
    if (system.across == Across::Servers) {
        return protection.redundancy > 0 && protection.data > 1 && !protection.mirrored() &&
               system.rules->allocation(system, Bytes(1)) < unit::kiB * 4 * protection.data;
    }
    // An appliance that starts at several nodes and names no platform of its own is a scale-out NAS.
    const Part& part = system.stores.front().group->part;
    return system.onAppliances() && part.minUnits > 1 && part.platformType.isEmpty() &&
           part.protocol != Protocol::Block;
}

void checkStripeUnit(const Job& job, Findings& found) {
    const StorageSystem& system = *job.system;
    Bytes all;
    Bytes small;
    for (const StoredData& holding : system.holdings) {
        if (holding.workload == job.id() && !holding.checkpoints) {
            all += holding.bytes;
            small += holding.fileSize && *holding.fileSize < nearStripeUnit ? holding.bytes : Bytes();
        }
    }
    if (small <= all * 0.02 || !protectsEachFile(system)) {
        return;
    }
    Message message = phrase("%1 of the data is in files under 256 KiB. Scale-out systems often mirror files that "
                             "small in place of striping them, which the capacity of %2 here leaves out.",
                             small, system.name());
    if (const Protection protection = system.protection(); system.across == Across::Servers) {
        message += phrase(" Mirrored, they would take %1 of raw space, not %2.", small * (protection.redundancy + 1),
                          small * protection.width() / protection.data);
    }
    found.add("below-stripe-unit", Severity::Medium, {job.id(), system.id()},
              phrase("Files near or below the stripe unit"), message,
              phrase("Pack the files into shards, or have the maker size it from a histogram of file sizes."),
              phrase("Load a sample, and compare the space that it takes with the sum of the file sizes."),
              packIntoShards(job));
}

void checkCheckpointStripes(const Job& job, Findings& found) {
    const StorageSystem& system = *job.checkpointSystem;
    if (!job.checkpointSize || system.rules->traits().local) {
        return;
    }
    const int targets = system.targets();
    const int stripes = system.rules->stripesOf(system, *job.checkpointSize / job.checkpointFiles);
    if (const long long reached = static_cast<long long>(stripes) * job.checkpointFiles; reached < targets) {
        std::optional<Fix> fix;
        if (job.ranks * static_cast<long long>(stripes) >= targets) {
            fix = Fix{phrase("Write a file from each GPU"), {{job.id(), "checkpoint.files"}}};
        }
        found.add("narrow-stripes", Severity::Medium, {job.id(), system.id()},
                  phrase("A file is only as fast as its stripes"),
                  phrase("A checkpoint is %1, each on %2, so it reaches %3 of the %4 servers of %5. The others "
                         "add nothing to its speed.",
                         counted(job.checkpointFiles, "%1 file", "%1 files"),
                         counted(stripes, "%1 server", "%1 servers"), reached, targets, system.name()),
                  phrase("Write a file from each GPU, or stripe the checkpoints' folder over all servers."),
                  phrase("Watch each server's throughput during a checkpoint."), fix);
    }
}

} // namespace

void findFileRisks(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : analysis.model.systems) {
        if (const auto finding = fileLimitOf(system, analysis.of(system).capacity);
            finding && !found.has(finding->rule, system.id())) {
            found.all.push_back(*finding);
        }
    }
    for (const Job& job : analysis.model.jobs) {
        if (job.system && !job.system->stores.empty()) {
            checkStripeUnit(job, found);
        }
        if (job.checkpointSystem && !job.checkpointSystem->stores.empty()) {
            checkCheckpointStripes(job, found);
        }
    }
}

} // namespace millrace
