#include "core/validate/benchmark_json.h"

#include "core/present/json_values.h"

namespace millrace {
namespace {

Json runJson(const BenchmarkRun& run) {
    const std::pair<const char*, Json> entries[] = {{"tool", json(run.tool)},
                                                    {"name", json(run.name)},
                                                    {"step", json(run.step)},
                                                    {"date", json(run.date)},
                                                    {"clients", run.clients ? Json(*run.clients) : Json()},
                                                    {"read", json(run.read.rate)},
                                                    {"write", json(run.write.rate)},
                                                    {"read_iops", json(run.read.iops)},
                                                    {"write_iops", json(run.write.iops)},
                                                    {"read_p99", json(run.read.p99)},
                                                    {"write_p99", json(run.write.p99)},
                                                    {"read_size", json(run.read.size)},
                                                    {"write_size", json(run.write.size)},
                                                    {"gpu_utilization", json(run.gpuUtilization)},
                                                    {"create", json(run.create)},
                                                    {"stat", json(run.stat)},
                                                    {"remove", json(run.remove)}};
    Json object = Json::object();
    for (const auto& [key, value] : entries) {
        if (!value.is_null()) {
            object[key] = value;
        }
    }
    return object;
}

Json verificationJson(const Verification& one) {
    const Currency dollars; // No benchmark measures money.
    return {{"measurement", one.measurement},
            {"step", json(one.step)},
            {"measured", json(one.measured, dollars)},
            {"predicted", json(one.predicted, dollars)},
            {"low", json(one.low, dollars)},
            {"high", json(one.high, dollars)},
            {"mark", json(one.mark, dollars)},
            {"status", json(keyOf(one.status))},
            {"counts", one.counts},
            {"note", json(one.note, dollars)}};
}

} // namespace

QByteArray benchmarkJson(const Benchmark& benchmark, const std::optional<ImportReport>& imported) {
    const Json runs = mapped<std::vector<Json>>(benchmark.runs, runJson);
    Json out{{"tool", json(benchmark.tool)}, {"runs", runs}, {"warnings", json(benchmark.warnings)}};
    if (imported) {
        out["added"] = imported->added;
        out["left_out"] = json(imported->leftOut);
        out["verdict_before"] = json(keyOf(imported->before));
        out["verdict"] = json(keyOf(imported->after.verdict));
        out["comparisons"] = mapped<std::vector<Json>>(imported->verifications, verificationJson);
    }
    return printJson(out);
}

} // namespace millrace
