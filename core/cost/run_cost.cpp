#include "core/cost/run_cost.h"

#include "core/design/deal.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/result/working.h"

namespace millrace {
namespace {

/// What the job's GPUs cost by the hour: as stated, or their nodes' rent, or their price spread over the term. With
/// `shared`, workloads on the same nodes take turns.
std::optional<std::pair<MoneyRate, Source>> gpuRent(const Model& model, const Job& job, bool shared) {
    std::pair<MoneyRate, Source> rent;
    for (const NodeGroup* client : job.clients) {
        const Part& part = client->part;
        const auto runsThere = [&](const Job& other) { return std::ranges::count(other.clients, client) > 0; };
        const double units =
            client->units / static_cast<double>(shared ? std::ranges::count_if(model.jobs, runsThere) : 1);
        if (const auto stated = job.workload->gpuPrice) {
            rent.first += stated->recurring() * part.gpus.value_or(0) * units;
        } else if (part.price) {
            // The price of a node that is sold here must not give away what the seller pays for it.
            const double selling = client->node->isOwned() ? 1 : sellingShare(*model.design.site, part);
            rent = {rent.first + (part.price->recurring() + part.price->once() / model.term()) * units * selling,
                    sourceOf(part.sources, "price")};
        } else {
            return std::nullopt;
        }
    }
    return rent;
}

/// The loader's own wait, and the work that a failure undoes, are not the storage's doing.
Share waitingShare(const Model& model, const Job& job, const JobProgress& progress) {
    const Share fed =
        job.appetite() ? std::min(*progress.read / (*progress.pace * progress.loaderShare), unit::whole) : unit::whole;
    const Share restoring = job.checkpointsRecur() ? *progress.restoreTime / Run::jobMtbf(model, job) : Share();
    return unit::whole - fed * (unit::whole - progress.stall) / (unit::whole + restoring);
}

Figure<Money> wastedOverTerm(const WorkloadResult& result, const Model& model, const Job& job,
                             const RunRange& outlooks) {
    const auto rent = gpuRent(model, job, true);
    if (!rent || job.gpus == 0) {
        return unknown<Money>(phrase("The GPUs have no price."));
    }
    if (!job.appetite() && !job.checkpointsRecur()) {
        return unknown<Money>(phrase("The workload states neither a read rate per GPU nor checkpoints."));
    }
    if ((job.appetite() && !result.read.value) || (job.checkpointsRecur() && !result.checkpointStall.value)) {
        return unknown<Money>(phrase("The speed of the storage is not known."));
    }
    const Money overTerm = rent->first * model.term() *
                           (model.design.site->cloud ? model.design.site->inUse.value_or(unit::whole) : unit::whole);
    const auto shareIn = [&](const std::vector<JobProgress>& outlook) {
        return waitingShare(model, job, outlook[job.index]);
    };
    const Share waiting = shareIn(outlooks.expected);
    Figure<Money> wasted = worked(overTerm * waiting, phrase("GPU time wasted"),
                                  {given("Its GPUs, over the term", overTerm, rent->second),
                                   times(job.appetite() ? "Share spent waiting for reads, checkpoints and restores"
                                                        : "Share spent waiting for checkpoints and restores",
                                         waiting)},
                                  phrase("It takes the GPUs to run this job for the whole term."));
    setRange(wasted, overTerm * shareIn(outlooks.low), overTerm * shareIn(outlooks.high));
    return wasted;
}

} // namespace

void priceRun(WorkloadResult& result, const Model& model, const Job& job, const RunRange& outlooks, const Cost& cost) {
    const auto duration = result.duration.value;
    result.storageCost = unknown<Money>(phrase("The length of the run or the cost is not known."));
    if (duration && cost.total.value && cost.unpriced.isEmpty()) {
        result.storageCost = worked(*cost.total.value * (*duration / cost.term), phrase("Cost for one run"),
                                    {given("Total of what is added", *cost.total.value, doubtIn(cost.total)),
                                     over("Term", cost.term), times("Length of the run", *duration)});
        setRange(result.storageCost, cost.total.lowest() * (result.duration.lowest() / cost.term),
                 cost.total.highest() * (result.duration.highest() / cost.term));
    }
    const auto rent = gpuRent(model, job, false);
    result.idleCost =
        unknown<Money>(rent ? phrase("GPU utilization is not known.") : phrase("The GPUs have no price."));
    if (rent && duration && result.gpuUtilization.value) {
        const Share idle = unit::whole - *result.gpuUtilization.value;
        result.idleCost =
            worked(rent->first * *duration * idle, phrase("Idle GPUs cost"),
                   {given("All its GPUs, an hour", rent->first * unit::hour, rent->second),
                    times("Hours in the run", (*duration / unit::hour).value()), times("Share spent waiting", idle)});
        setRange(result.idleCost,
                 rent->first * result.duration.lowest() * (unit::whole - result.gpuUtilization.highest()),
                 rent->first * result.duration.highest() * (unit::whole - result.gpuUtilization.lowest()));
    }
    if (result.serving && result.serving->cache) {
        KvCacheResult& cache = *result.serving->cache;
        cache.worth = unknown<Money>(rent ? cache.gpusSaved.working.formula : phrase("The GPUs have no price."));
        if (rent && job.gpus > 0 && cache.gpusSaved.value) {
            const Money each = rent->first * model.term() / job.gpus;
            cache.worth = worked(each * cache.gpusSaved.value->value(), phrase("Their worth"), cache.gpusSaved,
                                 {times("One GPU, over the term", each, rent->second)});
            setRange(cache.worth, each * cache.gpusSaved.lowest().value(), each * cache.gpusSaved.highest().value());
        }
    }
    result.wasted = wastedOverTerm(result, model, job, outlooks);
}

} // namespace millrace
