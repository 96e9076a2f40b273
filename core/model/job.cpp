#include "core/model/job.h"

#include "core/design/records.h"
#include "core/design/workload.h"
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
                          ? other.dataset.size.value_or(Bytes())
                          : Bytes();
        }
        const bool taken =
            data.cache == Cache::Local && std::ranges::any_of(design.platforms, [&](const Platform& platform) {
                return platform.data.contains(client->id());
            });
        room += taken ? Bytes() : each.value_or(Bytes()) * client->units * (*data.size / wanted);
        if (data.cache == Cache::Memory) {
            job.cacheRate = job.cacheRate.value_or(ByteRate()) + ByteRate(losses["client_limit"].value) * client->units;
        }
        if (data.cache == Cache::Local && client->drives && client->drives->drive.read) {
            const Share reached = client->media() == Media::Hdd
                                      ? shareLeftBySeeks(*client->drives->drive.read, losses["disk_seeks_read"])
                                      : Share(losses["flash_local"].value);
            job.cacheRate = job.cacheRate.value_or(ByteRate()) +
                            *client->drives->drive.read * client->drives->count * client->units * reached;
        }
    }
    job.cached = std::min(
        room * losses[data.cache == Cache::Memory ? "memory_cache" : "drive_cache"].value / *data.size, unit::whole);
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
        job.passes = data.size ? (*job.bytesRead / *data.size).value() : 1;
    } else if (data.size) {
        job.bytesRead = *data.size * job.passes;
    }
}

bool readsByTheClock(const Job& job) {
    return job.length && (job.appetite() || job.workload->targets.read);
}

void noteHoldings(const Job& job, StorageSystem* system, StorageSystem* checkpointSystem) {
    const Workload& workload = *job.workload;
    const Dataset& data = workload.dataset;
    const Share headroom = workload.headroom.value_or(usualHeadroom);
    if (system) {
        const bool copied = data.sharing == Sharing::CopyPerNode;
        system->copiedToEachNode = copied && (system->copiedToEachNode || !system->used);
        system->used = true;
        system->clients += job.clientUnits;
        const Bytes size = data.size.value_or(Bytes()) * (copied ? std::max(job.clientUnits, 1) : 1);
        const Share growth = data.growth.value_or(Share());
        for (const SizeBin& bin : data.fileSizes) {
            system->holdings.push_back(
                {workload.id, size * (bin.size * bin.ofFiles / *job.fileSize), bin.size, false, headroom, growth});
        }
        if (data.size && data.fileSizes.empty()) {
            system->holdings.push_back({workload.id, size, data.fileSize, false, headroom, growth});
        }
        if (workload.io.workingSet > data.size.value_or(Bytes())) {
            system->holdings.push_back({workload.id, *workload.io.workingSet - data.size.value_or(Bytes()),
                                        std::nullopt, false, headroom, growth});
        }
    }
    if (checkpointSystem && job.checkpointSize) {
        checkpointSystem->used = true;
        checkpointSystem->copiedToEachNode = false; // Each node has only its own share of a checkpoint.
        const int kept = workload.checkpoint.keep.value_or(1);
        checkpointSystem->holdings.push_back({workload.id, *job.checkpointSize * kept,
                                              *job.checkpointSize / job.checkpointFiles, true, headroom, Share(),
                                              unit::whole / kept});
    }
}

Messages factsOf(const Job& job, const WorkloadResult& result) {
    const Workload& workload = *job.workload;
    Messages facts;
    if (workload.dataset.size) {
        facts << Message(*workload.dataset.size);
    }
    if (result.files.value) {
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
    return workload->checkpoint.blocking.value_or(true);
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
    if (readsByTheClock(job)) {
        result.bytesRead = worked(*job.bytesRead, phrase("Read in all"),
                                  {given("Pace", *job.statedPace()), times("Length of the run", *job.length)});
    } else if (job.bytesRead) {
        result.bytesRead =
            worked(*job.bytesRead, phrase("Read in all"),
                   {given("Dataset", *data.size), times("Reads per epoch", data.readsPerEpoch.value_or(1)),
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
        result.checkpointAverage = worked(*job.checkpointSize / *workload.checkpoint.interval, phrase("Average write"),
                                          result.checkpointSize, {over("Interval", *workload.checkpoint.interval)});
    }
    result.facts = factsOf(job, result);
    return result;
}

} // namespace millrace
