#include "core/solve/solve.h"

#include "core/design/design_file.h"
#include "core/solve/solver.h"

namespace millrace {

Result solve(const Design& design, const SolveOptions& options) {
    return std::move(Solver(design, options).result);
}

void recordBasis(Design& design) {
    const auto open = [](const Measurement& measurement) {
        return !measurement.platform.isEmpty() && measurement.measuredOn.isEmpty();
    };
    const auto openQuote = [](const Quote& quote) { return quote.items.empty() && !quote.covers.isEmpty(); };
    if (std::ranges::none_of(design.measurements, open) && std::ranges::none_of(design.quotes, openQuote)) {
        return;
    }
    const Result result = solve(design, {.failures = false});
    for (size_t index = 0; index < design.measurements.size(); ++index) {
        const Result::Prediction& prediction = result.predictions[index];
        if (Measurement& measurement = design.measurements[index]; open(measurement)) {
            measurement.measuredOn = prediction.measuredOn;
            measurement.predicted = measurement.predicted ? measurement.predicted : prediction.value;
            measurement.partial = prediction.partial ? std::optional(true) : measurement.partial;
        }
    }
    for (size_t index = 0; index < design.quotes.size(); ++index) {
        if (openQuote(design.quotes[index])) {
            design.quotes[index].items = result.cost.quotes[index].covered;
        }
    }
}

Outcome<> saveWithBasis(Design design, const QString& path) {
    recordBasis(design);
    return saveDesign(design, path);
}

} // namespace millrace
