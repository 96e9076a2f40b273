#include "core/design/workload.h"
#include "core/design/records.h"
#include "core/findings/findings.h"
#include "core/flow/run.h"

namespace millrace {
namespace {

void checkSmallFiles(const Job& job, const WorkloadResult& figures, Findings& found) {
    const auto rate = job.readRequired(figures.pace.value);
    if (!job.fileSize || !figures.files.value || *job.fileSize >= unit::mB * 16 || *figures.files.value < Count(1e6)) {
        return;
    }
    Finding finding{"small-files",
                    Severity::Medium,
                    {job.id()},
                    phrase("%1 small files", *figures.files.value),
                    phrase("At %1 a file, opens can set the pace before bytes do.", *job.fileSize),
                    phrase("Pack the files into shards of about 1 GB before buying metadata hardware."),
                    phrase("Run mdtest with %1 files, from all clients.", *figures.files.value),
                    packIntoShards(job)};
    if (rate && figures.opens.value) {
        const ByteRate uncached = *rate * (job.statedPace() ? unit::whole : Run::uncached(job));
        const OpRate needed = piecesOf(uncached, *job.fileSize);
        finding.severity = figures.opens.lowest() < needed ? Severity::High : Severity::Medium;
        finding.message = phrase("Reading %1 in files of %2 takes %3 opens a second, and about %4 are available. "
                                 "Published metadata rates scatter widely.",
                                 uncached, *job.fileSize, needed * unit::second, *figures.opens.value * unit::second);
    }
    found.all.push_back(finding);
}

void checkTarget(const Job& job, const WorkloadResult& figures, Findings& found) {
    const Workload& workload = *job.workload;
    const bool byGpus = workload.gpuRead && job.gpus > 0;
    const auto need = byGpus ? job.statedPace() : figures.readNeeded.value;
    if (!need || !workload.targets.read) {
        return;
    }
    const auto stall = figures.checkpointStall.value;
    const bool stalls = !byGpus && stall >= Share(0.01) && stall < unit::whole;
    const ByteRate withStalls = stalls ? *need / (unit::whole - *stall) : *need;
    const Share ratio = *workload.targets.read / withStalls;
    if (ratio >= Share(0.99) && ratio <= Share(1.25)) {
        return;
    }
    Message message = phrase(byGpus ? "The stated target is %1, and busy GPUs consume %2."
                                    : "The stated target is %1, and the deadline needs %2.",
                             *workload.targets.read, *need);
    if (stalls) {
        message += phrase(" With the checkpoint stalls that is %1.", withStalls);
    }
    const bool generous = ratio > unit::whole;
    found.add(
        "target-differs-from-need", generous ? Severity::Low : Severity::High, {job.id()},
        generous ? phrase("The read target exceeds the need") : phrase("The read target is too low"), message,
        generous
            ? phrase("Ask where the target comes from: sizing for it buys %1 times the bandwidth that the job needs.",
                     ratio.value())
            : phrase("Raise the target to %1 or more.", withStalls),
        phrase("Measure what one busy GPU consumes."));
}

void checkCheckpoints(const Job& job, const WorkloadResult& figures, Findings& found) {
    const Checkpoint& checkpoint = job.workload->checkpoint;
    if (job.checkpointSize.has_value() != checkpoint.interval.has_value()) {
        found.add("checkpoint-incomplete", Severity::Medium, {job.id()}, phrase("The checkpoint is half described"),
                  phrase("%1 has a checkpoint with no %2, so its stalls are left out of the run.", job.name(),
                         job.checkpointSize ? phrase("interval") : phrase("size")),
                  phrase("Give both its size and its interval."), phrase("Read both from the log of a real run."));
    }
    const auto stall = figures.checkpointStall.value;
    const auto target = job.workload->targets.write;
    if (stall >= Share(0.05)) {
        const Fix background{phrase("Checkpoint in the background"), {{job.id(), "checkpoint.blocking", {"false"}}}};
        found.add("checkpoint-stall", stall > mostStall ? Severity::High : Severity::Medium, {job.id()},
                  phrase("Checkpoints stall the GPUs"),
                  phrase("Checkpoints average only %1, but each takes %2 at %3, and the GPUs wait %4 of the run.",
                         *figures.checkpointAverage.value, *figures.checkpointTime.value,
                         *figures.writePath.expected.value, *stall),
                  figures.slowFramework ? phrase("Write them in the background or less often, or speed up the "
                                                 "framework's save. Faster storage will hardly help.")
                                        : phrase("Write them in the background, less often, or to a faster tier."),
                  phrase("Time a real checkpoint from all GPUs while the dataset is being read."),
                  job.blocks() ? std::optional(background) : std::nullopt);
    } else if (stall && target && job.blocks() && *figures.checkpointAverage.value / *target >= Share(0.05)) {
        found.add("write-target-stalls", Severity::Low, {job.id()}, phrase("The write target would stall the GPUs"),
                  phrase("At the target of %1 each checkpoint would block for %2, which is %3 of the run. This design "
                         "should take %4.",
                         *target, *job.checkpointSize / *target,
                         std::min(*figures.checkpointAverage.value / *target, unit::whole),
                         *figures.checkpointTime.value),
                  phrase("Accept the system on its checkpoint time, not on the write target."),
                  phrase("Time a real checkpoint from all GPUs."));
    }
    if (const auto loss = figures.restartLoss.value;
        loss >= Share(0.05) && *checkpoint.interval > *figures.bestInterval.value * 1.5) {
        found.add("checkpoint-interval", Severity::Medium, {job.id()}, phrase("Failures undo much of the work"),
                  phrase("With a checkpoint every %1, restarts take %2 of the run.", *checkpoint.interval, *loss),
                  phrase("Checkpoint about every %1.", *figures.bestInterval.value),
                  phrase("Count the restarts in the scheduler's log of past runs."));
    }
    if (const auto restore = figures.restoreTime.value; restore > unit::minute * 5) {
        found.add(
            "slow-restore", Severity::Medium, {job.id()}, phrase("A cold start takes %1", *restore),
            checkpoint.restore == Restore::Full
                ? phrase("Each of the %1 nodes reads the whole %2, %3 in all. Frameworks often give up at a start-up "
                         "barrier of some minutes, with what looks like a hang.",
                         job.clientUnits, *job.checkpointSize, *job.checkpointSize * job.clientUnits)
                : phrase("Reading %1 back takes longer than many frameworks wait at their start-up barrier.",
                         *job.checkpointSize),
            phrase("Raise the timeout, restore in shards, or read once and broadcast."),
            phrase("Restore with cold caches on all nodes at once."));
    }
}

void checkRun(const Job& job, const WorkloadResult& figures, Findings& found) {
    const Workload& workload = *job.workload;
    if (workload.tokens.has_value() != workload.tokensPerGpu.has_value()) {
        found.add("tokens-incomplete", Severity::Medium, {job.id()}, phrase("The run is half described"),
                  phrase("%1 states its %2, so its length does not follow from them.", job.name(),
                         workload.tokens ? phrase("tokens but not the tokens per GPU")
                                         : phrase("tokens per GPU but not its tokens")),
                  phrase("Give both."), phrase("Read the tokens a second from the log of a real run."));
    }
    if (figures.loaderWait >= Share(0.05) && !workload.stepTime) {
        found.add("step-guessed", Severity::Medium, {job.id()}, phrase("The training step is a guess"),
                  phrase("With such small files a step is taken to last %1. The GPUs would then wait %2 of the time "
                         "for their loader, however fast the storage is.",
                         *job.step, figures.loaderWait),
                  phrase("State the training step."), phrase("Read it from the log of a real run."));
    }
}

void checkWhatWasMeasured(const Design& design, const Job& job, const WorkloadResult& figures, Findings& found) {
    const auto latest = [&](Metric metric) {
        const Measurement* newest = nullptr;
        for (const Measurement& one : design.measurements) {
            newest = one.workload == job.id() && one.metric == metric && (!newest || one.isLaterThan(*newest)) ? &one
                                                                                                               : newest;
        }
        return newest;
    };
    if (const Measurement* save = latest(Metric::CheckpointTime); save && !figures.saveIsTimed && job.system) {
        found.add("timed-save-unused", Severity::Medium, {job.id()}, phrase("The timed save does not count"),
                  phrase("The save of %1 is left out, since %2.", save->value->as<Seconds>(),
                         !job.checkpointSize ? phrase("the checkpoint has no size")
                         : !job.timedSave    ? phrase("it is in doubt, or was timed on only some of the clients")
                                             : phrase("it is faster than this storage is rated or predicted to write")),
                  phrase("Time the whole save from all GPUs, until it is on storage. The pause of a background save is "
                         "not that."),
                  phrase("Compare the time with the storage's traffic during the save."));
    }
    const Measurement* busy = latest(Metric::GpuUtilization);
    if (busy && job.workload->targets.gpuUtilization > busy->value->as<Share>() &&
        figures.gpuUtilization.value >= job.workload->targets.gpuUtilization) {
        found.add(
            "utilization-unexplained", Severity::High, {job.id()}, phrase("The GPUs were measured below their target"),
            phrase("They were %1 busy, where this storage allows %2. Something that is not modelled holds them back.",
                   busy->value->as<Share>(), *figures.gpuUtilization.value),
            phrase("Find the cause before buying storage."),
            phrase("Run the job on synthetic data. If it is no faster, storage is not the cause."));
    }
}

void checkCache(const Job& job, Findings& found) {
    if (job.workload->dataset.cache.value_or(Cache::None) == Cache::None || job.passes <= 1 || !job.bytesRead) {
        return;
    }
    found.add("cache-assumed", Severity::Medium, {job.id()},
              job.cached > Share() ? phrase("The figures lean on a cache") : phrase("The cache has no room"),
              job.cached > Share()
                  ? phrase("%1 of the dataset is taken to stay in the nodes' caches. That holds only if each "
                           "node reads the same shard every epoch, and the first pass is still cold.",
                           job.cached)
                  : phrase("%1 is set to cache, but its nodes have no such memory or drives free.", job.name()),
              phrase("Shuffle within each node's shard, not across the nodes."),
              phrase("Compare the storage's traffic in the first and the second epoch."));
}

} // namespace

Fix packIntoShards(const Job& job) {
    return {phrase("Pack into 1 GB shards"),
            {{job.id(), "dataset.file_sizes"}, {job.id(), "dataset.file_size", {"1 GB"}}}};
}

void findWorkloadRisks(const Analysis& analysis, Findings& found) {
    for (const Job& job : analysis.model.jobs) {
        const WorkloadResult& figures = analysis.of(job);
        if (figures.work != Work::Training) {
            continue;
        }
        checkSmallFiles(job, figures, found);
        checkCheckpoints(job, figures, found);
        checkTarget(job, figures, found);
        checkCache(job, found);
        checkRun(job, figures, found);
        checkWhatWasMeasured(analysis.model.design, job, figures, found);
        if (!figures.pace.value && !job.workload->io.iops && !job.workload->targets.write) {
            found.add("no-demand", Severity::Medium, {job.id()}, phrase("No speed is asked for"),
                      phrase("%1 states no read rate per GPU, no target and no dataset with a deadline, so no "
                             "bandwidth is checked.",
                             job.name()),
                      phrase("State one of them."), phrase("Measure what one busy GPU consumes."));
        } else if (job.bytesRead && !job.fileSize) {
            found.add(
                "no-file-size", Severity::Medium, {job.id()}, phrase("The file size is not stated"),
                phrase("The figures for %1 assume large files, and its metadata load is not checked.", job.name()),
                phrase("State the mean file size."), phrase("Count the files and bytes in a sample of the dataset."));
        }
    }
}

} // namespace millrace
