#include "core/design/defaults.h"
#include "core/design/fittings.h"
#include "core/design/served_models.h"
#include "core/design/workload.h"
#include "core/flow/run_result.h"
#include "core/flow/stages.h"
#include "core/model/job.h"
#include "core/model/losses.h"
#include "core/platforms/rules.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

/// What one node gets with the platform to itself, as far as its own links, bus and software allow.
ByteRate forOneNode(const Model& model, const Job& job, const Stream& stream, Outlook outlook) {
    using Of = StageRating::Of;
    const bool local = job.system->rules->traits().local;
    ByteRate all(HUGE_VAL);
    for (const Stream::Use& use : stream.uses) {
        const StageRating& rating = stream.ratings[use.rating];
        const auto isAt = [&](const NodeGroup* client) {
            return rating.of == Of::Wire
                       ? model.wires[rating.element].touches(*client)
                       : rating.element == client->index &&
                             (rating.of == Of::Client || rating.of == Of::Bus || (local && rating.of == Of::Drives));
        };
        if (std::ranges::any_of(job.clients, isAt)) {
            all = std::min(all, rating.capacity(outlook) / use.load);
        }
    }
    return all / job.clientUnits;
}

class FleetDescriber {
public:
    FleetDescriber(const Model& model, const Job& job, const Run& run, const RunRange& outlooks)
        : model_(model), job_(job), serving_(*job.serving), inference_(job.workload->inference), run_(run),
          outlooks_(outlooks), loader_(inference_.loader.value_or(Loader::Standard)) {}

    void describeLoads(ServingResult& result) const {
        const std::optional<Stream>& stream = run_.streamsOf(job_).restore;
        if (stream) {
            result.loadPath = describePath(model_, {*stream, *outlooks_.expected[job_.index].restore,
                                                    run_.contention(job_, Run::Doing::Restoring, outlooks_.expected)});
        }
        if (!result.loadPath.expected.value) {
            result.coldStart = result.withParallelLoader = result.fromLocalCopy = result.rollingUpdate =
                unknown<Seconds>(stream              ? result.loadPath.expected.working.formula
                                 : !serving_.weights ? result.weights.working.formula
                                                     : phrase("Its nodes do not reach a platform."));
            return;
        }
        const auto fromStorage = [&](int nodes, std::optional<ByteRate> JobProgress::* rate) {
            return [&, nodes, rate](Outlook outlook) {
                return std::min(*(progressIn(outlook).*rate) / nodes, forOneNode(model_, job_, *stream, outlook));
            };
        };
        const bool local = job_.system->rules->traits().local;
        const std::optional<Source> doubt = doubtIn(result.loadPath.expected);
        const auto together = fromStorage(serving_.nodes, &JobProgress::restore);
        result.coldStart = loading(result, "All replicas have their weights after", together, loader_, local, doubt);
        result.byLoader = loaderRate(loader_, local, Outlook::Expected) < together(Outlook::Expected);
        result.withParallelLoader = loading(result, "With a parallel loader", together, Loader::Parallel, local, doubt);
        describeLocalCopy(result);

        const Share batch = inference_.updateBatch.value_or(usualUpdateBatch);
        const int nodes = std::max(static_cast<int>(std::floor((batch.value() * serving_.nodes) + 1e-9)), 1);
        const int waves = dividedUp(serving_.nodes, nodes);
        const Figure<Seconds> wave =
            loading(result, "One wave takes", fromStorage(nodes, &JobProgress::update), loader_, local, doubt);
        result.rollingUpdate =
            worked(*wave.value * waves, phrase("A rolling update takes"), wave, {times("Waves", waves)});
        setRange(result.rollingUpdate, wave.lowest() * waves, wave.highest() * waves);
    }

    void describeGain(KvCacheResult& cache, const WorkloadResult& figures) const {
        const KvCache& asked = inference_.kvCache;
        const Figure<OpRate> prefill = prefillRate();
        if (!cache.read.value || !prefill.value) {
            const Message why = cache.read.value ? prefill.working.formula : cache.read.working.formula;
            cache.fetchTime = cache.computeTime = unknown<Seconds>(why);
            cache.gpusSaved = cache.gpusForMisses = unknown<Count>(why);
        }
        if (!cache.read.value) {
            return;
        }
        describeFetch(cache, figures);
        if (!prefill.value) {
            return;
        }
        const Count tokens = *asked.tokens;
        const auto computing = [&](OpRate each) { return tokens / (each * serving_.gpusPerReplica); };
        cache.computeTime =
            worked(computing(*prefill.value), phrase("Computing a prompt takes"), prefill,
                   {times("GPUs of a replica", serving_.gpusPerReplica), given("Tokens in a prompt", tokens)});
        setRange(cache.computeTime, computing(prefill.highest()), computing(prefill.lowest()));
        const auto gpusFor = [&](const char* label, const char* which, Share share) {
            const OpRate flow = *asked.requests * tokens.value() * share;
            Figure<Count> gpus =
                worked(Count((flow / *prefill.value).value()), phrase(label),
                       {given(which, flow), over("One GPU computes", *prefill.value, doubtIn(prefill))});
            setRange(gpus, Count((flow / prefill.highest()).value()), Count((flow / prefill.lowest()).value()));
            return gpus;
        };
        const Share hits = asked.hitRate.value_or(usualHitRate);
        cache.gpusForMisses = gpusFor("GPUs for what is not cached", "Tokens that miss", unit::whole - hits);
        cache.gpusSaved = unknown<Count>(figures.read.working.formula);
        if (figures.read.value || *cache.read.value == ByteRate()) {
            // A hit that the storage is too slow to deliver saves nothing.
            const Share delivered = figures.read.value < cache.read.value && figures.read.value
                                        ? *figures.read.value / *cache.read.value
                                        : unit::whole;
            cache.gpusSaved = gpusFor("GPUs saved", "Tokens that are fetched", hits * delivered);
        }
    }

private:
    const JobProgress& progressIn(Outlook outlook) const {
        return (outlook == Outlook::Low    ? outlooks_.low
                : outlook == Outlook::High ? outlooks_.high
                                           : outlooks_.expected)[job_.index];
    }

    const Factor& factorOf(Loader loader, bool local) const {
        return model_.losses[loader == Loader::Parallel ? (local ? "load_parallel_local" : "load_parallel")
                                                        : (local ? "load_standard_local" : "load_standard")];
    }

    /// A node's GPUs share the one read. Each replica must then still take all of it from the node's memory.
    ByteRate loaderRate(Loader loader, bool local, Outlook outlook) const {
        const double band = model_.losses["load_band"].value;
        return ByteRate(std::min(factorOf(loader, local).value * serving_.gpusPerNode,
                                 factorOf(loader, true).value * std::max(serving_.gpusPerReplica, 1.0))) *
               (outlook == Outlook::Low    ? 1 / band
                : outlook == Outlook::High ? band
                                           : 1);
    }

    Figure<Seconds> loading(const ServingResult& result, const char* label,
                            const std::function<ByteRate(Outlook)>& supply, Loader loader, bool local,
                            const std::optional<Source>& doubt) const {
        const auto timeIn = [&](Outlook outlook) {
            return *serving_.weights / std::min(supply(outlook), loaderRate(loader, local, outlook));
        };
        Figure<Seconds> time = worked(timeIn(Outlook::Expected), phrase(label), result.weights,
                                      {given(local ? "Its own drives give each node" : "The storage gives each node",
                                             supply(Outlook::Expected), doubt),
                                       given("The loader takes in", loaderRate(loader, local, Outlook::Expected),
                                             factorOf(loader, local).source)});
        time.working.formula =
            phrase("Each node reads the weights once, at the lesser of the two rates. The engine's own "
                   "start comes on top: 15 to 28 s in published runs.");
        setRange(time, timeIn(Outlook::High), timeIn(Outlook::Low));
        return time;
    }

    void describeLocalCopy(ServingResult& result) const {
        ByteRate slowest(HUGE_VAL);
        for (const NodeGroup* client : job_.clients) {
            const auto rate = localReadRate(*client, model_.losses);
            if (!rate || client->rawPerUnit() < serving_.weights) {
                result.fromLocalCopy = unknown<Seconds>(phrase("The nodes have no drives that hold the weights."));
                return;
            }
            slowest = std::min(slowest, *rate);
        }
        result.fromLocalCopy = loading(
            result, "From a copy on each node's drives", [&](Outlook) { return slowest; }, loader_, true,
            model_.losses["flash_local"].source);
    }

    /// Newer GPUs compute faster than those that were measured, so the range reaches further up.
    Figure<OpRate> prefillRate() const {
        constexpr double slower = 0.6;
        constexpr double faster = 3;
        const Message label = phrase("Tokens that one GPU computes");
        if (inference_.kvCache.prefill) {
            return worked(*inference_.kvCache.prefill, label, {});
        }
        const ServedModel* model = servedModel(inference_.model);
        if (!model || (!model->prefill && !model->activeParameters)) {
            return unknown<OpRate>(phrase("No prefill rate is known for this model. State the prefill per GPU."));
        }
        const Factor& work = model_.losses["prefill"];
        const OpRate usual = model->prefill ? *model->prefill : OpRate(work.value / model->activeParameters->value());
        Figure<OpRate> rate = worked(usual, label, {given("On a GPU like the H100", usual, work.source)});
        setRange(rate, usual * slower, usual * faster);
        return rate;
    }

    /// One prompt goes to one replica, beside all the other traffic.
    void describeFetch(KvCacheResult& cache, const WorkloadResult& figures) const {
        const std::optional<Stream>& stream = run_.streamsOf(job_).read;
        if (!stream || !figures.readPath.expected.value) {
            cache.fetchTime = unknown<Seconds>(figures.readPath.expected.working.formula);
            return;
        }
        const Bytes prompt = *serving_.perToken * inference_.kvCache.tokens->value();
        const StageRating& readers = *findBy(stream->ratings, &StageRating::of, StageRating::Of::Readers);
        const auto rateIn = [&](Outlook outlook) {
            const ByteRate all = *progressIn(outlook).storageRead;
            const ByteRate own = std::min({all, forOneNode(model_, job_, *stream, outlook),
                                           readers.capacity(outlook) * (serving_.gpusPerReplica / job_.ranks)});
            // Where the storage is overloaded, every replica gets only its share.
            return std::max(std::min(own, all - *cache.read.value), std::min(own, all / serving_.replicas));
        };
        const ByteRate rate = rateIn(Outlook::Expected);
        cache.fetchTime =
            worked(prompt / rate, phrase("Fetching a prompt takes"),
                   {given("Cached for one prompt", prompt),
                    over("What one replica gets beside the others", rate, doubtIn(figures.readPath.expected))});
        setRange(cache.fetchTime, prompt / rateIn(Outlook::High), prompt / rateIn(Outlook::Low));
    }

    const Model& model_;
    const Job& job_;
    const Serving& serving_;
    const Inference& inference_;
    const Run& run_;
    const RunRange& outlooks_;
    Loader loader_;
};

} // namespace

void describeFleet(WorkloadResult& result, const Model& model, const Job& job, const Run& run,
                   const RunRange& outlooks) {
    const FleetDescriber describer(model, job, run, outlooks);
    describer.describeLoads(*result.serving);
    if (result.serving->cache) {
        describer.describeGain(*result.serving->cache, result);
    }
}

} // namespace millrace
