#include "core/model/serving.h"

#include "core/design/defaults.h"
#include "core/design/served_models.h"
#include "core/design/workload.h"
#include "core/model/model.h"
#include "core/result/working.h"
#include "core/result/workload_result.h"

namespace millrace {
namespace {

Bytes sizeOf(Precision precision) {
    return Bytes(precision == Precision::Bits16 ? 2 : precision == Precision::Bits8 ? 1 : 0.5);
}

Figure<Bytes> weightsOf(const Inference& inference) {
    const ServedModel* model = servedModel(inference.model);
    const Message label = phrase("Weights");
    if (inference.weights) {
        return worked(*inference.weights, label, {});
    }
    if (!model) {
        return unknown<Bytes>(phrase("Neither a model nor the size of its weights is given."));
    }
    if (!inference.precision) {
        return worked(model->weights, label, {given("As published", model->weights, model->source())});
    }
    const Bytes each = sizeOf(*inference.precision);
    return worked(each * model->parameters.value(), label,
                  {given("Parameters", model->parameters, model->source()), times("Bytes for each", each.value())});
}

Figure<Bytes> perTokenOf(const Inference& inference) {
    const KvCache& cache = inference.kvCache;
    const ServedModel* model = servedModel(inference.model);
    const Message label = phrase("Cached for each token");
    if (cache.bytesPerToken) {
        return worked(*cache.bytesPerToken, label, {});
    }
    if (!model) {
        return unknown<Bytes>(phrase("The KV cache needs a model, or its bytes a token."));
    }
    const Bytes each = sizeOf(cache.precision.value_or(Precision::Bits16));
    return worked(each * model->valuesPerToken, label,
                  {given("Values for a token, in all layers", model->valuesPerToken, model->source()),
                   times("Bytes for each", each.value())});
}

KvCacheResult cacheOf(const Inference& inference) {
    const KvCache& cache = inference.kvCache;
    KvCacheResult result{.perToken = perTokenOf(inference)};
    if (!result.perToken.value || !cache.requests || !cache.tokens) {
        const Message why = result.perToken.value ? phrase("The KV cache needs its requests a second and its tokens.")
                                                  : result.perToken.working.formula;
        result.read = result.write = unknown<ByteRate>(why);
        result.capacity = unknown<Bytes>(why);
        return result;
    }
    const Share hits = cache.hitRate.value_or(usualHitRate);
    const Source hitSource{cache.hitRate ? Grade::Entered : Grade::Estimate};
    const auto rate = [&](const char* label, const char* which, Share share) {
        return worked(rateOf(*cache.requests, *result.perToken.value * cache.tokens->value()) * share, phrase(label),
                      result.perToken,
                      {times("Tokens in a prompt", *cache.tokens), times("Requests", *cache.requests),
                       times(which, share, hitSource)});
    };
    result.read = rate("Read from the cache", "Hits", hits);
    result.write = rate("Written to the cache", "Misses", unit::whole - hits);
    const Seconds kept = cache.keepFor.value_or(usualKeepFor);
    result.capacity =
        worked(*result.write.value * kept, phrase("Held in the cache"), result.write, {times("Kept for", kept)});
    return result;
}

} // namespace

Serving resolveServing(const Job& job) {
    const Inference& inference = job.workload->inference;
    const int units = std::max(job.clientUnits, 1);
    Serving serving{.weights = weightsOf(inference).value, .replicas = inference.replicas.value_or(units)};
    serving.nodes = std::min(serving.replicas, units);
    serving.gpusPerNode = std::max(1.0 * job.ranks / units, 1.0);
    serving.gpusPerReplica = serving.gpusPerNode * serving.nodes / serving.replicas;
    serving.wantsCache = inference.kvCache != KvCache{};
    if (const KvCacheResult cache = cacheOf(inference); cache.read.value) {
        serving.perToken = cache.perToken.value;
        serving.kvRead = cache.read.value;
        serving.kvWrite = cache.write.value;
        serving.kvCapacity = cache.capacity.value;
    }
    return serving;
}

ServingResult describeServing(const Job& job) {
    const Inference& inference = job.workload->inference;
    return {.replicas = job.serving->replicas,
            .weights = weightsOf(inference),
            .cache = job.serving->wantsCache ? std::optional(cacheOf(inference)) : std::nullopt};
}

} // namespace millrace
