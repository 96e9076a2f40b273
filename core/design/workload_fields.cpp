#include "core/design/element_table.h"
#include "core/design/served_models.h"
#include "core/design/workload.h"

namespace millrace {
namespace {

/// Less than these has lost a letter of its unit, as "70B" has where a size is asked for.
constexpr Bounds bulk{.least = unit::mB.value()};
constexpr Bounds bandwidth{.least = 1e3, .most = 1e18};

Codec<Portion> portionCodec() {
    return {Shape::Quantity,
            [](const QString& text) -> Outcome<Portion> {
                const bool share = text.contains(u'%');
                const Outcome<double> number =
                    share ? parseBounded(Measure::Percent, text, {.most = 1}) : parseBounded(Measure::Size, text, bulk);
                if (!number) {
                    return Failure(number.error());
                }
                return share ? Portion{Share(*number)} : Portion{Bytes(*number)};
            },
            [](const Portion& portion) {
                const Share* share = std::get_if<Share>(&portion.extent);
                return share ? spellMeasure(Measure::Percent, share->value())
                             : spellMeasure(Measure::Size, std::get<Bytes>(portion.extent).value());
            }};
}

void addDataset(FieldTable<Workload>& table) {
    constexpr auto data = &Workload::dataset;
    table.add("dataset.size", data, &Dataset::size, codec::size(bulk), "Dataset size");
    table
        .add("dataset.active", data, &Dataset::active, portionCodec(), "Active part",
             "What a run reads, as a size or a share. A tier in front holds only this.")
        .fallback("all")
        .advanced();
    table
        .add("dataset.staged_every", data, &Dataset::stagedEvery, codec::time(unit::minute), "Staged every",
             "How often another active part is brought to the tier in front.")
        .fallback("month, or once if all is active")
        .advanced();
    table.add("dataset.file_size", data, &Dataset::fileSize, codec::size(), "Mean file size");
    table
        .add("dataset.file_sizes", data, &Dataset::fileSizes, codec::sizeBin(), "File sizes",
             "In place of the mean: shares of the files, such as 60 % at 4 kB, that add up to 100 %.")
        .advanced();
    table.add("dataset.reads_per_epoch", data, &Dataset::readsPerEpoch, codec::number({1e-6, 1e6}), "Reads per epoch")
        .fallback("1");
    table.add("dataset.epochs", data, &Dataset::epochs, codec::number({1e-6, 1e6}), "Epochs").fallback("1");
    table
        .add("dataset.cache", data, &Dataset::cache, keyword<Cache>(), "Cache",
             "Where each node keeps its share of the data after the first pass.")
        .fallback("none")
        .advanced();
    table
        .add("dataset.sharing", data, &Dataset::sharing, keyword<Sharing>(), "Sharing",
             "How several clients get at the data on block storage or local drives.")
        .fallback("shared")
        .advanced();
    table.add("dataset.access", data, &Dataset::access, keyword<Access>(), "Access").fallback("file").advanced();
    table.add("dataset.growth", data, &Dataset::growth, codec::share(100), "Growth a year").fallback("0 %").advanced();
    table
        .add("dataset.load_rate", data, &Dataset::loadRate, codec::rate(bandwidth), "Loaded at",
             "What the data's present home can deliver.")
        .advanced();
}

void addCheckpoint(FieldTable<Workload>& table) {
    constexpr auto save = &Workload::checkpoint;
    table.add("checkpoint.size", save, &Checkpoint::size, codec::size(bulk), "Checkpoint size");
    table
        .add("checkpoint.parameters", save, &Checkpoint::parameters, codec::count({1e6, 1e14}), "Model parameters",
             "Such as 70B. In place of the size, at 14 bytes each.")
        .advanced();
    table.add("checkpoint.interval", save, &Checkpoint::interval, codec::time(unit::second), "Checkpoint every",
              "From start to start.");
    table.add("checkpoint.keep", save, &Checkpoint::keep, codec::integer(1, 1'000'000), "Checkpoints kept")
        .fallback("1");
    table.add("checkpoint.blocking", save, &Checkpoint::blocking, codec::flag(), "GPUs wait for it").fallback("true");
    table.add("checkpoint.files", save, &Checkpoint::files, codec::integer(1, 100'000'000), "Files per checkpoint")
        .fallback("one per GPU")
        .advanced();
    table.add("checkpoint.platform", save, &Checkpoint::platform, codec::text(), "Checkpoint tier")
        .refers(Refers::Platform)
        .fallback("the workload's platform")
        .advanced();
    table.add("checkpoint.restore", save, &Checkpoint::restore, keyword<Restore>(), "Restore")
        .fallback("sharded")
        .advanced();
    table
        .add("checkpoint.save_rate", save, &Checkpoint::saveRate, codec::rate({1e3, 1e12}), "Save rate per GPU",
             "What the framework can hand to storage, however fast that is.")
        .advanced();
}

void addRunLength(FieldTable<Workload>& table) {
    table.add("length", &Workload::length, codec::time(unit::second), "Length of the run",
              "With the GPUs always busy. With a read rate, it overrules the epochs.");
    table.add("tokens", &Workload::tokens, codec::count({1e6, 1e18}), "Tokens", "Such as 15T. In place of the length.")
        .advanced();
    table
        .add("tokens_per_gpu", &Workload::tokensPerGpu, codec::operations(), "Tokens per GPU",
             "What one busy GPU trains on in a second.")
        .advanced();
    table.add("deadline", &Workload::deadline, codec::time(unit::second), "Deadline", "For the whole run.");
}

void addIoProfile(FieldTable<Workload>& table) {
    constexpr auto io = &Workload::io;
    table
        .add("io.iops", io, &IoProfile::iops, codec::operations(), "I/O operations",
             "Steady I/O, for inference or a legacy application.")
        .advanced();
    table.add("io.size", io, &IoProfile::size, codec::size(), "I/O size").usually(usualIoSize.value()).advanced();
    table.add("io.read_share", io, &IoProfile::readShare, codec::share(1), "Share of reads")
        .fallback("100 %")
        .advanced();
    table.add("io.pattern", io, &IoProfile::pattern, keyword<Pattern>(), "I/O pattern").fallback("random").advanced();
    table.add("io.working_set", io, &IoProfile::workingSet, codec::size(bulk), "Working set").advanced();
}

void addInference(FieldTable<Workload>& table) {
    constexpr auto serve = &Workload::inference;
    table.add("inference.model", serve, &Inference::model, codec::oneOf(servedModelNames()), "Model");
    table.add("inference.precision", serve, &Inference::precision, keyword<Precision>(), "Precision")
        .fallback("as published");
    table.add("inference.weights", serve, &Inference::weights, codec::size(bulk), "Weights",
              "In place of the model's.");
    table.add("inference.replicas", serve, &Inference::replicas, codec::integer(1, 1'000'000), "Replicas")
        .fallback("one a node");
    table.add("inference.start_within", serve, &Inference::startWithin, codec::time(unit::second), "Start within",
              "Until all replicas, started together, have their weights.");
    table
        .add("inference.loader", serve, &Inference::loader, keyword<Loader>(), "Loader",
             "A parallel one reads with many threads, as Run:ai's streamer, tensorizer and fastsafetensors do.")
        .fallback("standard");
    table
        .add("inference.update_batch", serve, &Inference::updateBatch, codec::share(1), "Updated at once",
             "The share of the nodes that load new weights while the others serve.")
        .usually(usualUpdateBatch.value())
        .advanced();
    table.add("inference.versions", serve, &Inference::versions, codec::integer(1, 100'000), "Versions kept")
        .usually(usualVersions)
        .advanced();
}

void addKvCache(FieldTable<Workload>& table) {
    constexpr auto serve = &Workload::inference;
    constexpr auto cache = &Inference::kvCache;
    table.add("inference.kv_cache.requests", serve, cache, &KvCache::requests, codec::operations(), "Requests a second",
              "To the whole fleet. With the tokens, it sizes a KV cache.");
    table.add("inference.kv_cache.tokens", serve, cache, &KvCache::tokens, codec::count({1, 1e9}),
              "Tokens in a prompt");
    table
        .add("inference.kv_cache.hit_rate", serve, cache, &KvCache::hitRate, codec::share(1), "Cache hit rate",
             "The share of prompt tokens that are found on the storage.")
        .usually(usualHitRate.value());
    table
        .add("inference.kv_cache.keep_for", serve, cache, &KvCache::keepFor, codec::time(unit::second),
             "Cache kept for")
        .usually(usualKeepFor.value());
    table
        .add("inference.kv_cache.precision", serve, cache, &KvCache::precision, keyword<Precision>(), "Cache precision")
        .fallback("bf16")
        .advanced();
    table
        .add("inference.kv_cache.bytes_per_token", serve, cache, &KvCache::bytesPerToken, codec::size({100, 1e9}),
             "Bytes a token", "In place of the model's.")
        .advanced();
    table
        .add("inference.kv_cache.prefill", serve, cache, &KvCache::prefill, codec::operations(1), "Prefill per GPU",
             "The prompt tokens that one GPU computes in a second.")
        .advanced();
    table
        .add("inference.kv_cache.shared", serve, cache, &KvCache::shared, codec::flag(), "Cache is shared",
             "Any node can fetch what another wrote.")
        .fallback("true")
        .advanced();
}

void addArchive(FieldTable<Workload>& table) {
    constexpr auto kept = &Workload::archive;
    table.add("archive.size", kept, &Archive::size, codec::size(bulk), "Size");
    table.add("archive.file_size", kept, &Archive::fileSize, codec::size(), "Mean file size");
    table.add("archive.growth", kept, &Archive::growth, codec::share(100), "Growth a year").fallback("0 %");
}

} // namespace

template <>
const std::vector<Field<Workload>>& fieldsOf<Workload>() {
    return builtOnce<Workload>([](FieldTable<Workload>& table) {
        addIdAndName(table);
        table.add("clients", &Workload::clients, codec::text(), "Runs on").refers(Refers::Node);
        table.add("platform", &Workload::platform, codec::text(), "Platform").refers(Refers::Platform);
        addInference(table);
        addKvCache(table);
        addArchive(table);
        addDataset(table);
        table.add("gpu_read", &Workload::gpuRead, codec::rate({1e3, 1e12}), "Read per GPU",
                  "What one busy GPU consumes.");
        table
            .add("readers_per_gpu", &Workload::readersPerGpu, codec::integer(1, 10'000), "Readers per GPU",
                 "Loader processes.")
            .usually(usualReadersPerGpu)
            .advanced();
        table
            .add("step_time", &Workload::stepTime, codec::time(Seconds(1e-4)), "Training step",
                 "On a busy GPU. The shorter it is, the more the loader's wait between steps counts.")
            .advanced();
        table
            .add("weight", &Workload::weight, codec::number({1e-3, 1e3}), "Weight", "Its share when workloads contend.")
            .fallback("1")
            .advanced();
        addRunLength(table);
        addCheckpoint(table);
        addIoProfile(table);
        table.add("media", &Workload::media, keyword<Medium>(), "Keep it on", "What the advisor may put its data on.")
            .fallback("any")
            .advanced()
            .unlisted();
        table.add("targets.read", &Workload::targets, &Targets::read, codec::rate(bandwidth), "Read target");
        table.add("targets.write", &Workload::targets, &Targets::write, codec::rate(bandwidth), "Write target");
        table.add("targets.gpu_utilization", &Workload::targets, &Targets::gpuUtilization, codec::share(1),
                  "GPU utilization target", "How busy the GPUs must be, such as 90 %. It needs the read rate per GPU.");
        table.add("targets.latency_p99", &Workload::targets, &Targets::latencyP99, codec::time(), "p99 latency target")
            .advanced();
        table
            .add("targets.latency_mean", &Workload::targets, &Targets::latencyMean, codec::time(),
                 "Mean latency target")
            .advanced();
        table.add("needs", &Workload::needs, keyword<Need>(), "Needs");
        table.add("headroom", &Workload::headroom, codec::share(100), "Headroom", "On top of the data.")
            .usually(usualHeadroom.value());
        table
            .add("gpu_price", &Workload::gpuPrice, codec::price(), "Price per GPU",
                 "By the hour, for the cost of waiting. Left out: the node's price over the term.")
            .advanced();
        table
            .add("node_mtbf", &Workload::nodeMtbf, codec::time(unit::hour), "Node fails every",
                 "Each failure restarts the run from a checkpoint.")
            .advanced();
        table.add("egress", &Workload::egress, codec::size(), "Egress a month", "Data that leaves the cloud.")
            .advanced();
        addPosition(table);
    });
}

bool hasField(Work work, const QString& key) {
    static const QStringList ofAll{"id",    "name",     "platform", "media",   "targets.read", "targets.write",
                                   "needs", "headroom", "egress",   "position"};
    static const QStringList ofJobs{"clients", "weight", "gpu_price", "targets.latency_p99", "targets.latency_mean"};
    const Work owner = key.startsWith("inference.") ? Work::Serving
                       : key.startsWith("archive.") ? Work::Archive
                                                    : Work::Training;
    return work == owner || ofAll.contains(key) || (work == Work::Serving && ofJobs.contains(key));
}

} // namespace millrace
