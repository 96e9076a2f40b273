#include "core/design/defaults.h"
#include "core/design/workload.h"
#include "core/findings/findings.h"

namespace millrace {
namespace {

void checkLoader(const Job& job, const ServingResult& fleet, Findings& found) {
    const Inference& inference = job.workload->inference;
    if (fleet.byLoader && inference.loader != Loader::Parallel &&
        *fleet.withParallelLoader.value * 1.5 < *fleet.coldStart.value) {
        found.add("slow-loader",
                  fleet.coldStart.highest() > inference.startWithin && inference.startWithin ? Severity::High
                                                                                             : Severity::Low,
                  {job.id()}, phrase("The loader sets the cold start"),
                  phrase("The weights take %1 to load, and would take %2 with a parallel loader.",
                         *fleet.coldStart.value, *fleet.withParallelLoader.value),
                  phrase("Change the loader before buying faster storage."),
                  phrase("Start one replica with each loader, with cold caches."),
                  Fix{phrase("Use a parallel loader"), {{job.id(), "inference.loader", {"parallel"}}}});
    }
}

/// The catalog does not know a GPU's memory, so this goes by the smallest and the largest that are sold for serving.
void checkFit(const Job& job, Findings& found) {
    const Serving& serving = *job.serving;
    const Bytes each = serving.weights.value_or(Bytes()) / serving.gpusPerReplica;
    if (each > unit::gB * 80 && job.gpus > 0) {
        found.add(
            "model-too-large", each > unit::gB * 288 ? Severity::High : Severity::Medium, {job.id()},
            phrase("The replicas may not fit their GPUs"),
            phrase("Each GPU would have to hold %1 of weights. An H100 has 80 GB, and the largest GPUs 288.", each),
            phrase("Run fewer replicas, or fewer bits."), phrase("Start as many replicas on one node."));
    }
}

void checkCacheGain(const Analysis& analysis, const Job& job, const KvCacheResult& cache, Findings& found) {
    if (cache.read.value && !job.workload->inference.kvCache.hitRate) {
        found.add(
            "hit-rate-assumed", Severity::Medium, {job.id()}, phrase("The hit rate is a guess"),
            phrase("The cache is sized for %1 of hits. Published services see from 37 to 92 %, and every rate and "
                   "saving follows from it.",
                   usualHitRate),
            phrase("State the hit rate."), phrase("Replay a day of real prompts against a cache of this size."));
    }
    if (cache.computeTime.value && cache.fetchTime.value > cache.computeTime.value) {
        found.add("fetch-slower-than-compute", Severity::Medium, {job.id()},
                  phrase("A cache hit is slower than a miss"),
                  phrase("Fetching a prompt takes %1, and computing it again %2. The cache saves GPUs, but delays the "
                         "first token.",
                         *cache.fetchTime.value, *cache.computeTime.value),
                  phrase("Use faster storage or links, or cache in 8 bits."),
                  phrase("Time the first token of a cached and of a new prompt, under load."));
    }
    if (cache.gpusForMisses.value > Count(job.gpus) && job.gpus > 0) {
        found.add(
            "too-few-gpus", Severity::High, {job.id()}, phrase("The GPUs cannot compute so many prompts"),
            phrase("What misses the cache keeps about %1 GPUs busy, and the fleet has %2. The cache would see less "
                   "traffic than it is sized for.",
                   std::llround(cache.gpusForMisses.value->value()), job.gpus),
            phrase("Check the requests and tokens, or state the prefill per GPU."),
            phrase("Measure the prompt tokens that one replica computes in a second."));
    }
    // Beside other workloads, the cost is not the cache's alone.
    const Cost& cost = analysis.result.cost;
    const bool buysGpus = findBy(cost.breakdown, &CostShare::group, CostGroup::Compute) != nullptr;
    if (cache.worth.value && analysis.model.jobs.size() == 1 && !buysGpus && cache.worth.value < cost.total.value) {
        found.add("cache-does-not-pay", Severity::Medium, {job.id()}, phrase("The cache costs more than it saves"),
                  phrase("The GPUs that it saves are worth %1 over the term, and the design costs %2.",
                         *cache.worth.value, *cost.total.value),
                  phrase("Keep the cache for less time or on the nodes' own drives, or do without it."),
                  phrase("Measure the hit rate and the prefill rate on real prompts."));
    }
}

} // namespace

void findServingRisks(const Analysis& analysis, Findings& found) {
    for (const Job& job : analysis.model.jobs) {
        if (const std::optional<ServingResult>& fleet = analysis.of(job).serving) {
            checkFit(job, found);
            checkLoader(job, *fleet, found);
            if (fleet->cache) {
                checkCacheGain(analysis, job, *fleet->cache, found);
            }
        }
    }
}

} // namespace millrace
