#include "core/advise/remedies/tweaks.h"

#include "core/base/parse.h"
#include "core/design/defaults.h"
#include "core/design/workload.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace::remedies {
namespace {

/// About the processor cores that a GPU node has for each GPU.
constexpr int mostReadersPerGpu = 16;

std::optional<Fix> fixOf(const Result& result, const char* rule, const QString& element) {
    const Finding* found = firstWhere(result.findings, [&](const Finding& finding) {
        return finding.rule == rule && finding.elements.contains(element);
    });
    return found ? found->fix : std::nullopt;
}

Choice shards(const Job& job, const Result& result) {
    const auto fix = fixOf(result, "small-files", job.id());
    if (!fix) {
        return {};
    }
    return {{"shards", *fix,
             phrase("The data must be repacked, which takes room for a second copy meanwhile. The loader must read "
                    "shards, and shuffles less freely.")}};
}

Choice backgroundCheckpoints(const Job& job, const WorkloadResult& figures) {
    const bool noRoom = figures.clientMemory > Bytes() && job.checkpointSize > figures.clientMemory;
    if (!job.checkpointsRecur() || !job.blocks() || noRoom) {
        return {};
    }
    return {{"background_checkpoints",
             {phrase("Checkpoint in the background"), {{job.id(), "checkpoint.blocking", {"false"}}}},
             phrase("The framework must support it, and the nodes hold %1 in memory while it is written, beside the "
                    "reads. A failure during the write falls back to the checkpoint before.",
                    *job.checkpointSize)}};
}

Choice fewerCheckpoints(const Job& job, const WorkloadResult& figures) {
    if (!job.checkpointsRecur() || !figures.bestInterval.value) {
        return {};
    }
    const Seconds now = *job.workload->checkpoint.interval;
    const double minutes = std::round((*figures.bestInterval.value / unit::minute).value());
    const Seconds best = unit::minute * minutes;
    // A run must still see two checkpoints, or this is advice to take none.
    if (best <= now || figures.duration.value.value_or(best * 2) < best * 2) {
        return {};
    }
    return {{"fewer_checkpoints",
             {phrase("Checkpoint every %1", best),
              {{job.id(), "checkpoint.interval", {QString::number(minutes, 'f', 0) + " min"}}}},
             phrase("A failure loses %1 of work on average, in place of %2.", best / 2, now / 2)}};
}

Choice cache(const Job& job, const WorkloadResult& figures) {
    const Dataset& data = job.workload->dataset;
    if (!data.size || job.passes <= 1) {
        return {};
    }
    const auto in = [&](Cache where, const QString& label) {
        return RemedyOption{
            "cache",
            {label, {{job.id(), "dataset.cache", {keyOf(where)}}}},
            phrase("Each node must read the same part of the data on every pass, so shuffling stays within a "
                   "node. The first pass is no faster.")};
    };
    Choice ways;
    if (data.cache != Cache::Local &&
        std::ranges::any_of(job.clients, [](const NodeGroup* client) { return client->rawPerUnit().has_value(); })) {
        ways.push_back(in(Cache::Local, phrase("Cache on the nodes' own drives")));
    }
    if (data.cache != Cache::Memory && figures.clientMemory > Bytes()) {
        ways.push_back(in(Cache::Memory, phrase("Cache in the nodes' memory")));
    }
    return ways;
}

Choice readers(const Job& job) {
    Choice ways;
    for (int each = job.ranks > 0 ? job.readers / job.ranks : mostReadersPerGpu; each < mostReadersPerGpu;) {
        each = std::clamp(each * 2, 1, mostReadersPerGpu);
        ways.push_back(
            {"readers",
             {phrase("Run %1 readers per GPU", each), {{job.id(), "readers_per_gpu", {QString::number(each)}}}},
             phrase("Each reader takes a processor core and memory on the GPU nodes. The figures assume that "
                    "an open takes no longer with more in flight.")});
    }
    return ways;
}

Choice sharing(const Job& job) {
    if (job.clientUnits <= 1 || job.system->rules->presents(*job.system) != Presents::Volumes) {
        return {};
    }
    const auto as = [&](Sharing mode, const QString& label, const QString& drawback) {
        return RemedyOption{"sharing", {label, {{job.id(), "dataset.sharing", {keyOf(mode)}}}}, drawback};
    };
    return {as(Sharing::ReadOnlyVolume, phrase("Mount the dataset as a read-only volume"),
               phrase("To change the dataset, every node must unmount it.")),
            as(Sharing::Partitioned, phrase("Partition the dataset between the nodes"),
               phrase("Each node sees only its own part, so shuffling stays within a node, and a change in the number "
                      "of nodes means dividing the data again."))};
}

std::vector<Choice> servingChoices(const Job& job) {
    const Inference& inference = job.workload->inference;
    const KvCache& kv = inference.kvCache;
    std::vector<Choice> choices;
    const auto offer = [&](const char* id, const Message& label, const char* key, const QString& value,
                           const char* drawback) {
        choices.push_back({{id, {label, {{job.id(), key, {value}}}}, phrase(drawback)}});
    };
    if (job.serving && inference.loader != Loader::Parallel) {
        offer("parallel-loader", phrase("Use a parallel loader"), "inference.loader", "parallel",
              "The serving engine must support one.");
    }
    if (job.kvWrite() && !kv.bytesPerToken && kv.precision.value_or(Precision::Bits16) == Precision::Bits16) {
        offer("cache-8-bits", phrase("Cache in 8 bits"), "inference.kv_cache.precision", "fp8",
              "Check the quality of the answers.");
    }
    if (job.kvWrite()) {
        const Seconds half = kv.keepFor.value_or(usualKeepFor) / 2;
        offer("cache-shorter", phrase("Keep the cache for %1", half), "inference.kv_cache.keep_for",
              spellMeasure(Measure::Time, half.value()), "The hit rate will fall, which these figures do not show.");
    }
    return choices;
}

} // namespace

std::vector<Choice> workloadChoices(const Model& model, const Result& result) {
    std::vector<Choice> choices;
    for (const Job& job : model.jobs) {
        if (!job.system) {
            continue;
        }
        const WorkloadResult& figures = result.workloads[job.index];
        const std::vector<Choice> own = figures.work == Work::Training
                                            ? std::vector{shards(job, result),
                                                          backgroundCheckpoints(job, figures),
                                                          fewerCheckpoints(job, figures),
                                                          cache(job, figures),
                                                          readers(job),
                                                          sharing(job)}
                                            : servingChoices(job);
        for (Choice choice : own) {
            for (RemedyOption& tweak : choice) {
                if (model.jobs.size() > 1) {
                    tweak.fix.label = phrase("%1 (%2)", tweak.fix.label, job.name());
                }
            }
            choices.push_back(std::move(choice));
        }
    }
    return choices;
}

std::vector<Choice> stripingChoices(const Model& model, const Result& result) {
    const QString drawback = phrase("Only new files take the layout; those that exist must be migrated.");
    std::vector<Choice> choices;
    for (const StorageSystem& system : model.systems) {
        if (!system.used || system.targets() <= 1) {
            continue;
        }
        const Platform& platform = *system.platform;
        Choice& ways = choices.emplace_back();
        if (platform.stripeCount) {
            const Fix usual{phrase("Use the default striping on %1", system.name()), {{system.id(), "stripe_count"}}};
            ways.push_back({"restripe", fixOf(result, "wide-stripes", system.id()).value_or(usual), drawback});
        }
        Fix wide{phrase("Stripe over all targets of %1", system.name()), {{system.id(), "stripe_count", {"-1"}}}};
        ways.push_back({"restripe", wide, drawback});
        if (platform.stripeSize > unit::miB) {
            wide.label = phrase("Stripe over all targets of %1, in the default stripe size", system.name());
            wide.changes.push_back({system.id(), "stripe_size"});
            ways.push_back({"restripe", wide, drawback});
        }
    }
    return choices;
}

} // namespace millrace::remedies
