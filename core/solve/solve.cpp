#include "core/solve/solve.h"

#include "core/design/design_file.h"
#include "core/design/later_phase.h"
#include "core/design/records.h"
#include "core/solve/phases.h"
#include "core/solve/solver.h"

namespace millrace {

Result solve(const Design& design, const SolveOptions& options) {
    if (!design.phases.empty()) {
        return solvePhases(design, options);
    }
    return std::move(Solver(design, options).result);
}

namespace {

bool isUntied(const Measurement& measurement) {
    if (measurement.metric == Metric::CheckpointTime) {
        return !measurement.predicted;
    }
    return !measurement.platform.isEmpty() && (measurement.measuredOn.isEmpty() || measurement.layout.isEmpty());
}

bool isUnitemised(const Quote& quote) {
    return quote.items.empty() && !quote.covers.isEmpty();
}

} // namespace

bool lacksBasis(const Design& design) {
    return std::ranges::any_of(design.measurements, isUntied) || std::ranges::any_of(design.quotes, isUnitemised);
}

void recordBasis(Design& design) {
    if (lacksBasis(design)) {
        recordBasis(design, solve(design, {.failures = false}));
    }
}

void recordTimedSaves(Design& design) {
    if (findBy(design.measurements, &Measurement::metric, Metric::CheckpointTime)) {
        recordBasis(design);
    }
}

void recordBasis(Design& design, const Result& result) {
    for (size_t index = 0; index < design.measurements.size(); ++index) {
        const Result::Prediction& prediction = result.predictions[index];
        Measurement& measurement = design.measurements[index];
        measurement.layout = measurement.layout.isEmpty() ? prediction.layout : measurement.layout;
        if (prediction.shard && !measurement.predicted) {
            measurement.predicted = prediction.value;
            measurement.ioSize = prediction.shard;
        }
        if (!measurement.platform.isEmpty() && measurement.measuredOn.isEmpty()) {
            measurement.measuredOn = prediction.measuredOn;
            measurement.predicted = measurement.predicted ? measurement.predicted : prediction.value;
            measurement.partial = prediction.partial ? std::optional(true) : measurement.partial;
        }
    }
    for (size_t index = 0; index < design.quotes.size(); ++index) {
        if (isUnitemised(design.quotes[index])) {
            design.quotes[index].items = result.cost.quotes[index].covered;
        }
    }
}

Outcome<> saveWithBasis(Design design, const QString& path) {
    recordBasis(design);
    return saveDesign(design, path);
}

} // namespace millrace
