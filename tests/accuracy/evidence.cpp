#include "tests/accuracy/evidence.h"

#include "catalog/catalog.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/design/design_file.h"
#include "core/design/workload.h"
#include "core/solve/solve.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <numeric>

namespace millrace::test {
namespace {

double medianOf(std::vector<double> values) {
    if (values.empty()) {
        return std::nan("");
    }
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

Published publishedFrom(const QJsonObject& entry) {
    using Of = Published::Of;
    const QString kind = entry["kind"].toString();
    Published system{.of = kind == "training"     ? Of::Training
                           : kind == "checkpoint" ? Of::Checkpoint
                                                  : Of::Benchmark,
                     .id = entry["id"].toString(),
                     .cluster = entry["cluster"].toString(),
                     .source = entry["source"].toString(),
                     .design = readDesign(QJsonDocument(entry["design"].toObject()).toJson(), shippedCatalog()).value(),
                     .measured = entry["measured"].toObject(),
                     .saturated = entry["limit"] == "storage"};
    if (system.of == Of::Training) {
        system.design.workloads.front().targets.gpuUtilization = Share(system.measured.value("floor").toDouble());
    }
    return system;
}

bool fails(const Result& result, CheckKind kind) {
    const Check* check = findBy(result.checks, &Check::kind, kind);
    return check && check->status == Status::Fail;
}

} // namespace

std::vector<Published> publishedEvidence() {
    std::vector<Published> systems;
    for (const char* path :
         {MILLRACE_SOURCE "/tests/accuracy/published.json", MILLRACE_SOURCE "/tests/accuracy/training.json"}) {
        for (const auto& entry : QJsonDocument::fromJson(readFile(path).value()).array()) {
            systems.push_back(publishedFrom(entry.toObject()));
        }
    }
    return systems;
}

std::vector<Comparison> compare(std::span<const Published> systems, const LossFactors& losses) {
    std::vector<Comparison> comparisons;
    for (const Published& system : systems) {
        const Result result = solve(system.design, {.failures = false, .losses = &losses});
        const PlatformResult& platform = result.platforms.front();
        const auto add = [&](Observed observed, const char* key, const auto& figure) {
            if (system.measured.contains(QLatin1StringView(key))) {
                comparisons.push_back({&system, platform.kind, observed,
                                       system.measured[QLatin1StringView(key)].toDouble(), figure.value.value().value(),
                                       figure.lowest().value(), figure.highest().value()});
            }
        };
        if (system.of == Published::Of::Benchmark) {
            add(Observed::Read, "read", platform.read.expected);
            add(Observed::Write, "write", platform.write.expected);
            add(Observed::Metadata, "create", platform.create);
            add(Observed::Metadata, "stat", platform.stat);
            continue;
        }
        const WorkloadResult& job = result.workloads.front();
        if (system.of == Published::Of::Checkpoint) {
            add(Observed::Checkpoint, "checkpoint_time", job.checkpointTime);
            add(Observed::Checkpoint, "restore_time", job.restoreTime);
            continue;
        }
        add(Observed::Utilization, "gpu_utilization", job.gpuUtilization);
        comparisons.back().failed = fails(result, CheckKind::Read) || fails(result, CheckKind::Metadata);
        if (system.saturated) {
            add(Observed::Saturated, "read", job.mostRead);
        }
    }
    return comparisons;
}

Share overloadsCaught(std::span<const Published> systems, const LossFactors& losses) {
    int runs = 0;
    int caught = 0;
    for (const Published& system : systems) {
        if (system.of == Published::Of::Training && system.saturated) {
            const QJsonObject& seen = system.measured;
            Design doubled = system.design;
            doubled.workloads.front().gpuRead =
                ByteRate(2 * seen["read"].toDouble() / seen["accelerators"].toDouble() / seen["floor"].toDouble());
            caught += fails(solve(doubled, {.failures = false, .losses = &losses}), CheckKind::Read) ? 1 : 0;
            ++runs;
        }
    }
    return Share(caught) / runs;
}

Score scoreOf(const std::vector<Comparison>& comparisons) {
    std::map<Observed, std::vector<double>> errors;
    std::vector<double> widths;
    int covered = 0;
    int failed = 0;
    for (const Comparison& one : comparisons) {
        const double ratio = one.expected / one.measured;
        errors[one.isRate() ? Observed::Read : one.observed].push_back(
            one.observed == Observed::Metadata ? std::max(ratio, 1 / ratio) : std::abs(ratio - 1));
        failed += one.failed ? 1 : 0;
        if (one.isRate()) {
            widths.push_back(one.high / one.low);
            covered += one.low <= one.measured && one.measured <= one.high ? 1 : 0;
        }
    }
    const auto rates = static_cast<int>(widths.size());
    return {.rates = rates,
            .error = Share(medianOf(errors[Observed::Read])),
            .covered = Share(covered) / rates,
            .width = medianOf(widths),
            .metadataFactor = medianOf(errors[Observed::Metadata]),
            .wronglyFailed = Share(failed) / static_cast<double>(errors[Observed::Utilization].size()),
            .saturatedError = Share(medianOf(errors[Observed::Saturated])),
            .utilizationError = Share(medianOf(errors[Observed::Utilization])),
            .checkpointError = Share(medianOf(errors[Observed::Checkpoint]))};
}

std::vector<Comparison> ofKind(std::vector<Comparison> comparisons, SystemKind kind) {
    std::erase_if(comparisons, [&](const Comparison& comparison) { return comparison.kind != kind; });
    return comparisons;
}

} // namespace millrace::test
