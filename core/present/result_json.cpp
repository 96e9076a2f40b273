#include "core/present/result_json.h"

#include "core/present/json_values.h"
#include "core/present/wording.h"

namespace millrace {
namespace {

template <class Enum>
Json key(Enum value) {
    return json(keyOf(value));
}

Json stageJson(const std::optional<Stage>& stage) {
    return stage ? Json{{"element", json(stage->element)},
                        {"resource", key(stage->resource)},
                        {"carries", json(stage->carries)}}
                 : Json();
}

Json throughputJson(const Throughput& path) {
    const Figure<ByteRate>& rate = path.expected;
    return {{"ceiling", json(path.ceiling)},
            {"expected", json(rate)},
            {"low", rate.value ? json(rate.lowest()) : Json()},
            {"high", rate.value ? json(rate.highest()) : Json()},
            {"basis", rate.value ? key(rate.basis) : Json()},
            {"limited_by", stageJson(path.limit)},
            {"next_limit", stageJson(path.nextLimit)}};
}

Json platformJson(const PlatformResult& platform) {
    const Capacity& capacity = platform.capacity;
    return {{"read", throughputJson(platform.read)},
            {"write", throughputJson(platform.write)},
            {"capacity",
             {{"raw", json(capacity.raw)},
              {"protected", json(capacity.protectedSpace)},
              {"usable", json(capacity.usable)},
              {"safe", json(capacity.safe)},
              {"required", json(capacity.required)},
              {"files", json(capacity.files)},
              {"stranded", capacity.raw.value ? json(capacity.stranded) : Json()},
              {"data_reduction", capacity.dataReduction},
              {"runs_out_in", json(capacity.runsOutIn)},
              {"runs_out_on", json(capacity.runsOutOn)},
              {"written_daily", json(capacity.writtenDaily)},
              {"drive_life", json(capacity.driveLife)}}},
            {"metadata",
             {{"create", json(platform.create)},
              {"stat", json(platform.stat)},
              {"open_latency", json(platform.openLatency)}}},
            {"iops", {{"read", json(platform.readIops)}, {"write", json(platform.writeIops)}}},
            {"latency", {{"mean", json(platform.meanLatency)}, {"p99", json(platform.p99Latency)}}}};
}

Json checksJson(const std::vector<Check>& checks, const Currency& currency) {
    return mapped<Json::array_t>(checks, [&](const Check& check) {
        // For what is allowed, other than a latency, the file format names what the design takes as required.
        const bool allowance = check.bound() == Bound::AtMost && !check.isLatency();
        return Json{{"id", key(check.kind)},
                    {"workload", json(check.workload)},
                    {"required", json(allowance ? check.actual : check.limit, currency)},
                    {"available", json(allowance ? check.limit : check.actual, currency)},
                    {"status", key(check.status)},
                    {"reason", json(check.reason, currency)}};
    });
}

Json workloadJson(const WorkloadResult& job, const Currency& currency) {
    const TierMoves moves = job.tiers.value_or(TierMoves());
    const ServingResult fleet = job.serving.value_or(ServingResult());
    const KvCacheResult cache = fleet.cache.value_or(KvCacheResult());
    return {{"files", json(job.files)},
            {"read_needed", json(job.readNeeded)},
            {"opens_needed", json(job.opensNeeded)},
            {"pace", json(job.pace)},
            {"read", json(job.read)},
            {"checkpoint_size", json(job.checkpointSize)},
            {"checkpoint_average", json(job.checkpointAverage)},
            {"checkpoint_time", json(job.checkpointTime)},
            {"checkpoint_stall", json(job.checkpointStall)},
            {"best_interval", json(job.bestInterval)},
            {"restore_time", json(job.restoreTime)},
            {"restart_loss", json(job.restartLoss)},
            {"load_time", json(job.loadTime)},
            {"duration", json(job.duration)},
            {"gpu_utilization", json(job.gpuUtilization)},
            {"idle_cost", json(job.idleCost, currency)},
            {"wasted", json(job.wasted, currency)},
            {"run_cost", json(job.storageCost, currency)},
            {"stage_time", json(moves.stageTime)},
            {"drain_time", json(moves.drainTime)},
            {"recall_time", json(moves.recallTime)},
            {"weights", json(fleet.weights)},
            {"cold_start_time", json(fleet.coldStart)},
            {"parallel_start_time", json(fleet.withParallelLoader)},
            {"local_start_time", json(fleet.fromLocalCopy)},
            {"update_time", json(fleet.rollingUpdate)},
            {"kv_bytes_per_token", json(cache.perToken)},
            {"kv_read", json(cache.read)},
            {"kv_write", json(cache.write)},
            {"kv_capacity", json(cache.capacity)},
            {"kv_fetch_time", json(cache.fetchTime)},
            {"kv_compute_time", json(cache.computeTime)},
            {"gpus_saved", json(cache.gpusSaved)},
            {"kv_worth", json(cache.worth, currency)}};
}

Json outageJson(const Outage& outage) {
    constexpr const char* domains[] = {"", "shelf", "appliance", "rack"};
    Json entry{{"element", json(outage.element)},
               {"platform", json(outage.platform)},
               {"drive", outage.drive},
               {"available", outage.available},
               {"clients_cut_off", outage.clientsCutOff},
               {"read_share", json(outage.readShare)},
               {"write_share", json(outage.writeShare)},
               {"deadline_holds", json(outage.deadlineHolds)},
               {"rebuild_time", json(outage.rebuild)}};
    if (outage.domain != Outage::Domain::None) {
        entry["domain"] = domains[static_cast<size_t>(outage.domain)];
    }
    return entry;
}

} // namespace

Json costJson(const Cost& cost) {
    return {{"currency", cost.currency.code.data()},
            {"purchase", json(cost.purchase, cost.currency)},
            {"buying", json(cost.buying, cost.currency)},
            {"by_year", mapped<Json::array_t>(cost.byYear, [&](Money sum) { return json(sum, cost.currency); })},
            {"monthly", json(*cost.monthly.value * unit::month, cost.currency)},
            {"support", json(cost.support, cost.currency)},
            {"energy", json(cost.energy, cost.currency)},
            {"later_phases", json(cost.laterPhases, cost.currency)},
            {"total", json(cost.total, cost.currency)},
            {"low", json(cost.total.lowest(), cost.currency)},
            {"high", json(cost.total.highest(), cost.currency)},
            {"unpriced", json(cost.unpriced)},
            {"estimated", cost.estimated},
            {"per_usable_tb", json(cost.perUsableTb, cost.currency)},
            {"per_gb_per_second", json(cost.perGBps, cost.currency)},
            {"power", cost.unknownPower.isEmpty() ? json(cost.power) : Json()},
            {"rack_units", cost.unknownSize.isEmpty() ? Json(cost.rackUnits) : Json()}};
}

QByteArray resultJson(const Result& result) {
    const Currency& currency = result.cost.currency;
    Json out{{"verdict", key(result.verdict)},
             {"summary", json(result.summary)},
             {"checks", checksJson(result.checks, currency)},
             {"platforms", Json::object()},
             {"workloads", Json::object()},
             {"failures", Json::array()},
             {"cost", costJson(result.cost)},
             {"findings", Json::array()}};
    for (const PhaseResult& phase : result.phases) {
        out["phases"].push_back({{"name", json(phase.name)},
                                 {"date", json(phase.date)},
                                 {"verdict", key(phase.verdict)},
                                 {"checks", checksJson(phase.checks, currency)},
                                 {"purchase", json(phase.purchase, currency)}});
    }
    for (const Compliance& each : result.requirements) {
        out["requirements"].push_back({{"number", json(each.number)},
                                       {"status", each.isMet()                  ? "met"
                                                  : each.status == Status::Fail ? "not_met"
                                                                                : "not_assessed"},
                                       {"reason", json(report::evidenceOf(each, result), currency)}});
    }
    for (const PlatformResult& platform : result.platforms) {
        out["platforms"][platform.id.toStdString()] = platformJson(platform);
    }
    for (const WorkloadResult& workload : result.workloads) {
        out["workloads"][workload.id.toStdString()] = workloadJson(workload, currency);
    }
    out["failures"] = mapped<Json::array_t>(result.failures, outageJson);
    out["domain_failures"] = mapped<Json::array_t>(result.domainFailures, outageJson);
    for (const Finding& finding : result.findings) {
        out["findings"].push_back({{"rule", json(finding.rule)},
                                   {"severity", key(finding.severity)},
                                   {"elements", json(finding.elements)},
                                   {"message", json(finding.message, currency)},
                                   {"remedy", json(finding.remedy, currency)}});
    }
    return printJson(out);
}

} // namespace millrace
