#include "core/compare/forecast.h"

#include "core/design/node.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/result/working.h"

namespace millrace {
namespace {

std::map<QString, int> clientsOf(const SolvedJob& job) {
    std::map<QString, int> units;
    for (const QString& id : job.workload().clients) {
        const Node& node = *findById(job.design.nodes, id);
        units[node.part] += node.units();
    }
    return units;
}

/// A forecast holds the GPUs' own work fixed. Empty if it is.
QString whyIncomparable(const SolvedJob& today, const SolvedJob& after) {
    if (clientsOf(today) != clientsOf(after)) {
        return phrase("It runs on other GPU nodes than today's.");
    }
    const Workload& was = today.workload();
    const Workload& is = after.workload();
    return was.gpuRead == is.gpuRead && was.io == is.io
               ? QString()
               : phrase("Its read per GPU or I/O profile is not that of the workload that was measured.");
}

Message whyNoUtilization(const SolvedJob& today, const SolvedJob& after) {
    const Figure<Share>& was = today.figures().gpuUtilization;
    const Figure<Share>& is = after.figures().gpuUtilization;
    if (QString why = whyIncomparable(today, after); !why.isEmpty()) {
        return why;
    }
    if (!was.value || !is.value) {
        return is.value ? phrase("The model has no figure for today's system. %1", was.working.formula)
                        : is.working.formula;
    }
    return std::min(*was.value, *is.value) > Share() ? QString() : phrase("By the model, the GPUs never get to work.");
}

/// The same storage under the same load leaves no doubt: whatever the model misses, it misses in both.
bool unchanged(const SolvedJob& today, const SolvedJob& after) {
    return today.figures().gpuUtilization.value == after.figures().gpuUtilization.value &&
           today.figures().mostRead.value == after.figures().mostRead.value;
}

template <class Typed>
Figure<Typed> calibrated(Figure<Typed> figure, Metric metric) {
    figure.basis = Basis::Calibrated;
    figure.working.formula = forecastMethod(metric);
    return figure;
}

const Figure<Seconds>* latencyOf(const SolvedJob& job) {
    const PlatformResult* platform = findById(job.result.platforms, job.figures().platform);
    return platform && platform->p99Latency.value > Seconds() ? &platform->p99Latency : nullptr;
}

} // namespace

const Workload& SolvedJob::workload() const {
    return *findById(design.workloads, id);
}

const Measurement* measurementOf(const SolvedJob& job, Metric metric) {
    const Measurement* latest = nullptr;
    for (const Measurement& measurement : job.design.measurements) {
        if (measurement.workload == job.id && measurement.metric == metric && measurement.value &&
            (!latest || measurement.date.isEmpty() || measurement.date >= latest->date)) {
            latest = &measurement;
        }
    }
    return latest;
}

Figure<Share> utilizationAfter(const SolvedJob& today, const SolvedJob& after) {
    if (const Message why = whyNoUtilization(today, after); !why.isEmpty()) {
        return unknown<Share>(why);
    }
    const auto measured = measurementOf(today, Metric::GpuUtilization)->value->as<Share>();
    const Share was = *today.figures().gpuUtilization.value;
    const Figure<Share>& is = after.figures().gpuUtilization;
    // Where today beats the model, the plain ratio could pass 100 %; scaling the idle time cannot.
    const auto scalesIdleTime = [&](Share predicted) { return measured > was && predicted > was; };
    const auto corrected = [&](Share predicted) {
        return scalesIdleTime(predicted)
                   ? unit::whole - (unit::whole - predicted) * (unit::whole - measured) / (unit::whole - was)
                   : predicted * measured / was;
    };
    const Steps steps = scalesIdleTime(*is.value)
                            ? Steps{given("Idle time predicted for this design", unit::whole - *is.value, doubtIn(is)),
                                    times("Idle time measured today", unit::whole - measured),
                                    over("Idle time predicted for today", unit::whole - was)}
                            : Steps{given("Predicted for this design", *is.value, doubtIn(is)),
                                    times("Measured today", measured), over("Predicted for today", was)};
    Figure<Share> figure = worked(corrected(*is.value), phrase("GPU utilization"), steps);
    if (!unchanged(today, after)) {
        setRange(figure, std::min(corrected(is.lowest()), is.lowest()),
                 std::max(corrected(is.highest()), is.highest()));
    }
    return calibrated(figure, Metric::GpuUtilization);
}

Figure<Seconds> stepTimeAfter(const SolvedJob& today, const SolvedJob& after) {
    if (const Message why = whyNoUtilization(today, after); !why.isEmpty()) {
        return unknown<Seconds>(why);
    }
    const auto step = measurementOf(today, Metric::StepTime)->value->as<Seconds>();
    const Measurement* busy = measurementOf(today, Metric::GpuUtilization);
    const Figure<Share> was = busy ? Figure<Share>{busy->value->as<Share>()} : today.figures().gpuUtilization;
    const Figure<Share> is = busy ? utilizationAfter(today, after) : after.figures().gpuUtilization;
    if (is.lowest() <= Share()) {
        return unknown<Seconds>(phrase("At the low end of the range, the GPUs never get to work."));
    }
    Figure<Seconds> figure =
        worked(step * *was.value / *is.value, phrase("Step time"),
               {given("Measured today", step),
                times(busy ? "GPU utilization measured today" : "GPU utilization predicted for today", *was.value,
                      doubtIn(was)),
                over("GPU utilization with this design", *is.value, doubtIn(is))});
    if (!unchanged(today, after)) {
        setRange(figure, step * was.lowest() / is.highest(), step * was.highest() / is.lowest());
    }
    return calibrated(figure, Metric::StepTime);
}

Figure<Seconds> inferenceAfter(const SolvedJob& today, const SolvedJob& after) {
    if (const QString why = whyIncomparable(today, after); !why.isEmpty()) {
        return unknown<Seconds>(why);
    }
    const Figure<Seconds>* was = latencyOf(today);
    const Figure<Seconds>* is = latencyOf(after);
    if (!was || !is) {
        return unknown<Seconds>(
            phrase(is ? "The latency of today's storage is not known." : "The latency of its storage is not known."));
    }
    const auto p90 = measurementOf(today, Metric::InferenceP90)->value->as<Seconds>();
    const Seconds waiting = std::min(*was->value, p90);
    const Share ratio = *is->value / *was->value;
    Figure<Seconds> figure = worked(p90 - waiting + waiting * ratio, phrase("Inference P90"),
                                    {given("Measured today", p90),
                                     {phrase("One slow read today"), "− " + Message(waiting), {}, doubtIn(*was)},
                                     plus("The same read with this design", waiting * ratio, doubtIn(*is))});
    setRange(figure, p90, p90 * ratio);
    return calibrated(figure, Metric::InferenceP90);
}

QString forecastMethod(Metric metric) {
    if (metric == Metric::GpuUtilization) {
        return phrase("GPU utilization is the model's, corrected by how far today's measurement is from the model. Its "
                      "range reaches to the uncorrected figure, which holds if that gap comes from today's storage.");
    }
    return metric == Metric::StepTime
               ? phrase("Step time is today's, scaled by the inverse of GPU utilization: the GPUs' own work stays the "
                        "same, and only their waiting changes.")
               : phrase("Of inference P90 only the wait for storage can move, and it is taken as one read at p99 "
                        "latency. The range runs from requests that never wait for storage to ones that do nothing "
                        "else.");
}

} // namespace millrace
