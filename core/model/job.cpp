#include "core/model/job.h"

#include "core/design/records.h"
#include "core/design/served_models.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/model/holdings.h"
#include "core/model/losses.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

std::optional<Bytes> meanFileSize(const Dataset& data) {
    Bytes total;
    Share shares;
    for (const SizeBin& bin : data.fileSizes) {
        total += bin.size * bin.ofFiles;
        shares += bin.ofFiles;
    }
    return data.fileSizes.empty() ? data.fileSize : total / shares;
}

/// Each node keeps its own shard, so the nodes' caches add up. Workloads share a node's cache by the size of their
/// data, and drives that hold a platform's data are no cache.
void resolveCache(Job& job, const Design& design, const LossFactors& losses) {
    const Dataset& data = job.workload->dataset;
    if (!data.size || data.cache.value_or(Cache::None) == Cache::None) {
        return;
    }
    Bytes room;
    for (const NodeGroup* client : job.clients) {
        const auto each = data.cache == Cache::Memory ? client->part.memory : client->rawPerUnit();
        Bytes wanted;
        for (const Workload& other : design.workloads) {
            wanted += other.dataset.cache == data.cache && other.clients.contains(client->id())
                          ? other.dataset.activeSize().value_or(Bytes())
                          : Bytes();
        }
        const bool taken =
            data.cache == Cache::Local && std::ranges::any_of(design.platforms, [&](const Platform& platform) {
                return platform.data.contains(client->id());
            });
        room += taken ? Bytes() : each.value_or(Bytes()) * client->units * (*job.active / wanted);
        if (data.cache == Cache::Memory) {
            job.cacheRate = job.cacheRate.value_or(ByteRate()) + ByteRate(losses["client_limit"].value) * client->units;
        }
        if (const auto rate = localReadRate(*client, losses); rate && data.cache == Cache::Local) {
            job.cacheRate = job.cacheRate.value_or(ByteRate()) + *rate * client->units;
        }
    }
    job.cached = std::min(
        room * losses[data.cache == Cache::Memory ? "memory_cache" : "drive_cache"].value / *job.active, unit::whole);
}

/// A run of a stated length and pace goes over its data as often as that takes.
void resolveLength(Job& job) {
    const Workload& workload = *job.workload;
    const Dataset& data = workload.dataset;
    job.length = workload.tokens && workload.tokensPerGpu && job.gpus > 0
                     ? *workload.tokens / (*workload.tokensPerGpu * job.gpus)
                     : workload.length;
    job.passes = data.readsPerEpoch.value_or(1) * data.epochs.value_or(1);
    if (const auto pace = job.statedPace(); pace && job.length) {
        job.bytesRead = *pace * *job.length;
        job.passes = data.size ? (*job.bytesRead / *job.active).value() : 1;
    } else if (data.size) {
        job.bytesRead = *job.active * job.passes;
    }
}

bool readsByTheClock(const Job& job) {
    return job.length && (job.appetite() || job.workload->targets.read);
}

Messages factsOf(const Job& job, const WorkloadResult& result) {
    const Workload& workload = *job.workload;
    Messages facts;
    if (const ServedModel* model = servedModel(workload.inference.model)) {
        facts << translated(model->name);
    } else if (workload.inference.weights) {
        facts << Message(*workload.inference.weights);
    }
    if (job.serving) {
        facts << counted(job.serving->replicas, "%1 replica", "%1 replicas");
    }
    if (job.serving && job.serving->wantsCache) {
        facts << phrase("KV cache");
    }
    if (workload.archive.size) {
        facts << Message(*workload.archive.size);
    }
    if (workload.dataset.size) {
        facts << Message(*workload.dataset.size);
    }
    if (job.active < workload.dataset.size) {
        facts << phrase("%1 active", *job.active);
    } else if (result.files.value) {
        facts << phrase("%1 files", inShort(*result.files.value));
    }
    if (workload.tokens) {
        facts << phrase("%1 tokens", inShort(*workload.tokens));
    }
    if (job.length) {
        facts << Message(*job.length);
    }
    if (workload.dataset.epochs > 1 && !readsByTheClock(job)) {
        facts << phrase("%1 epochs", *workload.dataset.epochs);
    }
    if (workload.io.iops) {
        facts << phrase("%1 IOPS", inShort(*workload.io.iops * unit::second));
    }
    return facts.isEmpty() ? Messages{phrase("no data yet")} : facts;
}

} // namespace

const QString& Job::id() const {
    return workload->id;
}

QString Job::name() const {
    return workload->name.isEmpty() ? workload->id : workload->name;
}

bool Job::checkpointsRecur() const {
    return checkpointSize && workload->checkpoint.interval;
}

bool Job::blocks() const {
    return workload->checkpoint.blocking.value_or(!serving);
}

std::optional<ByteRate> Job::checkpointAverage() const {
    return checkpointsRecur() ? std::optional(*checkpointSize / *workload->checkpoint.interval) : std::nullopt;
}

std::vector<const StorageSystem*> Job::systems() const {
    std::vector<const StorageSystem*> all;
    for (const StorageSystem* first : {system, checkpointSystem}) {
        for (const StorageSystem* tier = first; tier && std::ranges::count(all, tier) == 0; tier = tier->backing) {
            all.push_back(tier);
        }
    }
    return all;
}

Bytes Job::ioSize() const {
    return workload->io.size.value_or(usualIoSize);
}

OpRate Job::steadyWrites() const {
    return workload->io.iops.value_or(OpRate()) * (unit::whole - workload->io.readShare.value_or(unit::whole));
}

std::optional<ByteRate> Job::appetite() const {
    return workload->gpuRead && gpus > 0 ? std::optional(*workload->gpuRead * gpus) : std::nullopt;
}

std::optional<ByteRate> Job::statedPace() const {
    if (serving && serving->kvRead > ByteRate()) {
        return serving->kvRead;
    }
    if (appetite() || workload->targets.read) {
        return appetite() ? appetite() : workload->targets.read;
    }
    return length && bytesRead ? std::optional(*bytesRead / *length) : std::nullopt;
}

std::optional<ByteRate> Job::readRequired(std::optional<ByteRate> pace) const {
    if (pace && appetite()) {
        pace = *pace * workload->targets.gpuUtilization.value_or(unit::whole);
    }
    return std::max(pace, workload->targets.read);
}

std::optional<ByteRate> localReadRate(const NodeGroup& client, const LossFactors& losses) {
    if (!client.drives || !client.drives->drive.read) {
        return std::nullopt;
    }
    const ByteRate each = *client.drives->drive.read;
    return each * client.drives->count *
           (client.media() == Media::Hdd ? shareLeftBySeeks(each, losses["disk_seeks_read"])
                                         : Share(losses["flash_local"].value));
}

Job resolveJob(const Design& design, const Workload& workload, std::vector<const NodeGroup*> clients,
               std::vector<StorageSystem>& systems, const LossFactors& losses) {
    const auto systemOf = [&](const QString& id) -> StorageSystem* {
        const auto found = std::ranges::find(systems, id, &StorageSystem::id);
        return found == systems.end() ? nullptr : &*found;
    };
    StorageSystem* system = systemOf(workload.platform);
    StorageSystem* checkpointSystem =
        workload.checkpoint.platform.isEmpty() ? system : systemOf(workload.checkpoint.platform);
    Job job{
        .workload = &workload, .clients = std::move(clients), .system = system, .checkpointSystem = checkpointSystem};
    for (const NodeGroup* client : job.clients) {
        job.clientUnits += client->units;
        job.gpus += client->units * client->part.gpus.value_or(0);
        job.ranks += client->units * ranksPerUnit(*client);
    }
    job.readers = static_cast<int>(
        std::min(2e9, static_cast<double>(job.ranks) * workload.readersPerGpu.value_or(usualReadersPerGpu)));
    job.fileSize = meanFileSize(workload.dataset);
    job.active = workload.dataset.activeSize();
    if (workload.work() == Work::Serving) {
        job.serving = resolveServing(job);
        job.active = job.serving->weights;
        job.fileSize = job.serving->perToken ? std::optional(*job.serving->perToken * tokensInBlock) : std::nullopt;
    }
    if (system && system->backing && job.active) {
        // Where all of it is active, it is brought forward only once.
        job.stagedEvery = workload.dataset.stagedEvery;
        if (!job.stagedEvery && job.active < workload.dataset.size) {
            job.stagedEvery = usualStagingInterval;
        }
        job.staging = *job.active / job.stagedEvery.value_or(design.site->term.value_or(usualTerm));
    }
    resolveLength(job);
    if (workload.gpuRead) {
        const Bytes batch = std::max(job.fileSize.value_or(Bytes(HUGE_VAL)), Bytes(losses["least_batch"].value));
        job.step = workload.stepTime.value_or(batch / *workload.gpuRead);
    }
    for (const Measurement& one : design.measurements) {
        if (one.workload == workload.id && one.metric == Metric::CheckpointTime && one.warning.isEmpty() &&
            one.clients.value_or(job.clientUnits) >= job.clientUnits &&
            (!job.timedSave || one.isLaterThan(*job.timedSave))) {
            job.timedSave = &one;
        }
    }
    job.checkpointSize = workload.checkpoint.parameters ? bytesPerParameter * workload.checkpoint.parameters->value()
                                                        : workload.checkpoint.size;
    job.checkpointFiles = workload.checkpoint.files.value_or(std::max(job.ranks, 1));
    resolveCache(job, design, losses);
    noteHoldings(job, system, checkpointSystem);
    return job;
}

WorkloadResult describeDemand(const Job& job) {
    const Workload& workload = *job.workload;
    const Dataset& data = workload.dataset;
    WorkloadResult result{.id = job.id(),
                          .name = job.name(),
                          .work = workload.work(),
                          .onePass = !job.length && !workload.deadline && !data.epochs && !data.readsPerEpoch,
                          .platform = workload.platform,
                          .checkpointPlatform = job.checkpointSystem ? job.checkpointSystem->id() : QString(),
                          .clients = job.clientUnits,
                          .gpus = job.gpus,
                          .readers = job.readers,
                          .fileSize = job.fileSize};
    for (const NodeGroup* client : job.clients) {
        result.clientMemory += client->part.memory.value_or(Bytes()) * client->units;
        result.evenness = std::min(result.evenness, Share(1.0 * ranksPerUnit(*client) * job.clientUnits / job.ranks));
    }
    if (data.size && job.fileSize) {
        result.files = worked(piecesOf(*data.size, *job.fileSize), phrase("Files"),
                              {given("Dataset", *data.size), over("Mean file size", *job.fileSize)});
    }
    if (const Archive& archive = workload.archive; archive.size && archive.fileSize) {
        result.files = worked(piecesOf(*archive.size, *archive.fileSize), phrase("Files"),
                              {given("Archive", *archive.size), over("Mean file size", *archive.fileSize)});
    }
    if (job.serving) {
        result.serving = describeServing(job);
    }
    if (readsByTheClock(job)) {
        result.bytesRead = worked(*job.bytesRead, phrase("Read in all"),
                                  {given("Pace", *job.statedPace()), times("Length of the run", *job.length)});
    } else if (job.bytesRead) {
        result.bytesRead = worked(*job.bytesRead, phrase("Read in all"),
                                  {given(data.active ? "Active data" : "Dataset", *job.active),
                                   times("Reads per epoch", data.readsPerEpoch.value_or(1)),
                                   times("Epochs", data.epochs.value_or(1))});
    }
    if (job.bytesRead && workload.deadline) {
        const ByteRate needed = *job.bytesRead / *workload.deadline;
        result.readNeeded =
            worked(needed, phrase("Needed for the deadline"), result.bytesRead, {over("Deadline", *workload.deadline)});
        if (job.fileSize) {
            result.opensNeeded = worked(piecesOf(needed, *job.fileSize), phrase("Opens needed"), result.readNeeded,
                                        {over("Mean file size", *job.fileSize)});
        }
    }
    if (job.checkpointSize) {
        const auto parameters = workload.checkpoint.parameters;
        result.checkpointSize = worked(
            *job.checkpointSize, phrase("Checkpoint"),
            parameters ? Steps{given("Parameters", *parameters),
                               times("Weights and optimizer, for each", bytesPerParameter,
                                     Source{Grade::Derived,
                                            "MLPerf Storage run logs, github.com/mlcommons/storage@caa90c9c7d6a"})}
                       : Steps{});
    }
    if (job.checkpointsRecur()) {
        result.checkpointAverage = worked(*job.checkpointAverage(), phrase("Average write"), result.checkpointSize,
                                          {over("Interval", *workload.checkpoint.interval)});
    }
    result.facts = factsOf(job, result);
    return result;
}

} // namespace millrace
