#include "core/present/wording.h"
#include "core/report/topics/durations.h"
#include "core/report/topics/topics.h"

#include <cmath>

namespace millrace::report {
namespace {

Aspect startAspect(const ServingResult& fleet, const Check* check) {
    const bool parallel = fleet.withParallelLoader.value == fleet.coldStart.value;
    const Figure<Seconds> none;
    Aspect aspect{
        .name = phrase("Start"),
        .exhibit = durationChart(phrase("Until all replicas have their weights"),
                                 {{phrase("Cold start, as drawn"), fleet.coldStart, Tone::Strong},
                                  {phrase("With a parallel loader"), parallel ? none : fleet.withParallelLoader},
                                  {phrase("From a copy on each node"), fleet.fromLocalCopy}},
                                 check),
        .facts = {factOf(phrase("Weights"), fleet.weights), expectedFact(phrase("Cold start"), fleet.coldStart)}};
    if (check) {
        aspect.facts.push_back(requirementFact(phrase("Allowed"), *check));
    }
    aspect.facts.push_back(expectedFact(phrase("Rolling update"), fleet.rollingUpdate));
    if (!fleet.coldStart.value) {
        aspect.summary = fleet.coldStart.working.formula;
        return aspect;
    }
    aspect.summary = joined(
        {phrase("Started together, %1 their weights after %2.",
                counted(fleet.replicas, "%1 replica has", "%1 replicas have"), expectedWithRange(fleet.coldStart)),
         fleet.byLoader ? phrase("The loader sets that time, not the storage.") : QString(),
         fleet.fromLocalCopy.value
             ? phrase("From a copy on each node's drives it would take %1.", expectedInWords(fleet.fromLocalCopy))
             : Message(),
         phrase("A rolling update takes %1.", expectedInWords(fleet.rollingUpdate)),
         phrase("The serving engine's own start comes on top.")});
    return aspect;
}

Aspect cacheAspect(const KvCacheResult& cache, const Focus& focus) {
    Aspect aspect{.name = phrase("KV cache"),
                  .heading = phrase("The KV cache"),
                  .exhibit = durationChart(phrase("Time to the first token of a prompt that was seen before"),
                                           {{phrase("Fetched from the cache"), cache.fetchTime, Tone::Strong},
                                            {phrase("Computed again"), cache.computeTime}}),
                  .facts = {factOf(phrase("For each token"), cache.perToken), factOf(phrase("Reads"), cache.read),
                            factOf(phrase("Writes"), cache.write), factOf(phrase("Holds"), cache.capacity)}};
    if (!cache.read.value) {
        aspect.summary = cache.read.working.formula;
        return aspect;
    }
    const Figure<Seconds> life = focus.platform ? focus.platform->capacity.driveLife : Figure<Seconds>();
    addIfKnown(aspect.facts, phrase("Drives wear out in"), life);
    aspect.facts.push_back(expectedFact(phrase("GPUs saved"), cache.gpusSaved));
    aspect.facts.push_back(expectedFact(phrase("Their worth over the term"), cache.worth));
    aspect.summary =
        joined({phrase("The cache reads %1, writes %2 and holds %3.", *cache.read.value, *cache.write.value,
                       *cache.capacity.value),
                cache.fetchTime.value && cache.computeTime.value
                    ? phrase("Fetching a prompt takes %1, and computing it again %2.", expectedInWords(cache.fetchTime),
                             expectedInWords(cache.computeTime))
                    : Message(),
                cache.gpusSaved.value
                    ? phrase("It saves the work of about %1 GPUs.", std::llround(cache.gpusSaved.value->value()))
                    : cache.gpusSaved.working.formula,
                cache.worth.value && !focus.style.hidePrices
                    ? phrase("Over the term they are worth %1, and the whole design costs %2.",
                             expectedInWords(cache.worth), textOf(focus.result.cost.total))
                    : Message(),
                life.value ? phrase("The drives reach their rated writes after %1.", textOf(life)) : Message()});
    return aspect;
}

} // namespace

std::vector<Aspect> servingAspects(const Focus& focus) {
    const ServingResult& fleet = *focus.workload->serving;
    std::vector aspects{startAspect(fleet, focus.check(CheckKind::ColdStart))};
    if (fleet.cache) {
        aspects.push_back(cacheAspect(*fleet.cache, focus));
    }
    return aspects;
}

} // namespace millrace::report
