#include "core/validate/import.h"

#include "core/base/phrase.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/present/focus.h"

#include <cmath>

namespace millrace {
namespace {

class MeasurementCollector {
public:
    explicit MeasurementCollector(const ImportOptions& options) : options_(options) {}

    std::vector<Measurement> collect(const Benchmark& benchmark) {
        for (const BenchmarkRun& run : benchmark.runs) {
            addTransfers(run, run.read, Metric::Read, Metric::ReadIops);
            addTransfers(run, run.write, Metric::Write, Metric::WriteIops);
            add(run, Metric::Create, run.create, {.doubts = run.createDoubts});
            add(run, Metric::Stat, run.stat, {.doubts = run.statDoubts});
        }
        return mapped<std::vector<Measurement>>(alike_, [&](const auto& runs) { return typicalOf(runs); });
    }

private:
    void addTransfers(const BenchmarkRun& run, IoFigures transfers, Metric bandwidth, Metric requests) {
        // The ceiling rests on ratings, which real hardware may beat by a little.
        constexpr double leeway = 1.25;
        const HardwareLimits& plausible = options_.plausible;
        const std::optional<ByteRate> most = bandwidth == Metric::Read ? plausible.mostRead : plausible.mostWritten;
        if (transfers.doubts.isEmpty()) {
            transfers.doubts = cacheDoubts(transfers, plausible.clientMemory);
        }
        if (most && transfers.rate > *most * leeway) {
            transfers.doubts << render(
                phrase("it reached %1, where the hardware as drawn carries %2 at most", *transfers.rate, *most), {});
        }
        if (transfers.size.value_or(largeRequest) >= largeRequest) {
            add(run, bandwidth, transfers.rate, transfers);
            return;
        }
        add(run, requests, transfers.iops, transfers);
        if (bandwidth == Metric::Read) {
            add(run, Metric::LatencyP99, transfers.p99, transfers);
        }
    }

    template <class Typed>
    void add(const BenchmarkRun& run, Metric metric, std::optional<Typed> value, const IoFigures& transfers) {
        if (!value) {
            return;
        }
        const Measurement measurement{
            .platform = options_.platform,
            .metric = metric,
            // No tool measures to more digits, and a file reads better without them.
            .value = MeasuredValue(QString::number(value->value(), 'g', 10).toDouble()),
            .clients = options_.clients ? options_.clients : run.clients,
            .ioSize = transfers.size ? std::optional(Bytes(std::max(std::round(transfers.size->value()), 1.0)))
                                     : std::nullopt,
            .date = run.date,
            .source = run.gpuUtilization ? render(phrase("%1 with its GPUs %2 busy", run.tool, *run.gpuUtilization), {})
                                         : run.tool,
            .step = run.step.isEmpty() && run.mixed ? "together" : run.step,
            .warning = (run.doubts + transfers.doubts).join("; ")};
        const auto kindOf = [](const Measurement& one) {
            return std::tie(one.metric, one.clients, one.ioSize, one.step);
        };
        auto* found = firstWhere(alike_, [&](const auto& runs) { return kindOf(runs.front()) == kindOf(measurement); });
        (found ? *found : alike_.emplace_back()).push_back(measurement);
    }

    Measurement typicalOf(std::vector<Measurement> runs) const {
        const auto sound = [](const Measurement& one) { return one.warning.isEmpty(); };
        if (std::ranges::any_of(runs, sound)) {
            std::erase_if(runs, std::not_fn(sound));
        }
        // Between two, the worse is the safer guess.
        const double sign = runs.front().metric == Metric::LatencyP99 ? -1 : 1;
        std::ranges::sort(runs, {}, [&](const Measurement& one) { return sign * one.value->as<double>(); });
        Measurement median = runs[(runs.size() - 1) / 2];
        const QString tool = median.source;
        median.source = runs.size() == 1 ? phrase("%1, %2", tool, options_.source)
                                         : phrase("%1, %2, median of %3 runs", tool, options_.source, runs.size());
        return median;
    }

    const ImportOptions& options_;
    std::vector<std::vector<Measurement>> alike_;
};

bool sameReading(Measurement one, const Measurement& other) {
    one.predicted = other.predicted;
    one.measuredOn = other.measuredOn;
    one.layout = other.layout;
    one.partial = other.partial;
    one.warning = other.warning;
    one.source = other.source;
    // One form of a run's output can state what another leaves out.
    one.date = one.date.isEmpty() || other.date.isEmpty() ? other.date : one.date;
    const bool near = std::abs((one.value->as<double>() / other.value->as<double>()) - 1) < 1e-6;
    one.value = other.value;
    return near && one == other;
}

bool countsAlready(const Design& design, const Measurement& measurement) {
    return std::ranges::any_of(design.measurements, [&](const Measurement& held) {
        return held.warning.isEmpty() && sameReading(held, measurement);
    });
}

} // namespace

HardwareLimits plausibleOn(const Result& result, const QString& platform) {
    HardwareLimits plausible;
    if (const PlatformResult* found = findById(result.platforms, platform)) {
        plausible.mostRead = found->read.ceiling;
        plausible.mostWritten = found->write.ceiling;
    }
    for (const WorkloadResult& job : result.workloads) {
        if (report::uses(job, platform) && job.clients > 0) {
            plausible.clientMemory = std::max(plausible.clientMemory, job.clientMemory / job.clients);
        }
    }
    return plausible;
}

std::vector<Measurement> measurementsOf(const Benchmark& benchmark, const ImportOptions& options) {
    return MeasurementCollector(options).collect(benchmark);
}

Outcome<int> addMeasurements(Design& design, const std::vector<Measurement>& measurements, Doubtful doubtful) {
    const auto platforms = mapped<QStringList>(design.platforms, &Platform::id);
    for (const Measurement& measurement : measurements) {
        if (!platforms.contains(measurement.platform)) {
            return Failure(phrase("there is no platform '%1'.%2", measurement.platform.left(80),
                                  suggestion(measurement.platform, platforms)));
        }
    }
    int added = 0;
    for (Measurement measurement : measurements) {
        if (countsAlready(design, measurement) || (!measurement.warning.isEmpty() && doubtful == Doubtful::LeaveOut)) {
            continue;
        }
        if (!measurement.warning.isEmpty()) {
            measurement.source = phrase("%1, accepted although %2", measurement.source, measurement.warning);
            measurement.warning.clear();
        }
        // The design may hold it already, set aside.
        std::erase_if(design.measurements, [&](const Measurement& held) { return sameReading(held, measurement); });
        design.measurements.push_back(measurement);
        ++added;
    }
    return added;
}

QStringList doubtsAbout(const Design& design, const std::vector<Measurement>& measurements) {
    QStringList sentences;
    for (const Measurement& measurement : measurements) {
        if (!measurement.warning.isEmpty() && !countsAlready(design, measurement)) {
            sentences << phrase("%1 (%2): %3.", labelOf(measurement.metric), measurement.source, measurement.warning);
        }
    }
    return sentences;
}

} // namespace millrace
