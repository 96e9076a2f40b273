#pragma once

#include "core/design/records.h"
#include "core/model/model.h"
#include "core/result/result.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {

/// Sets the design's measurements against the model's figures for one platform.
class Calibrator {
public:
    enum class Standing { Counts, Partial, Lapsed, Doubtful, OtherLoad };

    /// `clients` reach the platform. What the model says is noted in `predictions`, by measurement.
    Calibrator(const Model& model, const StorageSystem& system, int clients,
               std::vector<Result::Prediction>& predictions);

    /// The figure as measured, or calibrated by a measurement of an earlier design, or else as it was.
    template <class Typed>
    Figure<Typed> weigh(Metric metric, Figure<Typed> modelled) {
        const std::optional<Counted> counted =
            countedFor(metric, modelled.value ? std::optional(MeasuredValue(modelled.value->value())) : std::nullopt);
        if (!counted) {
            return modelled;
        }
        const Measurement& run = *counted->run;
        const auto measured = counted->measured.template as<Typed>();
        const Step reading = given("Measured", measured, Source{Grade::Entered, run.source, run.date});
        const bool unchanged = std::abs(counted->change.value() - 1) < 1e-9 && isOfDrawing(run, model_, system_);
        if (!modelled.value || (unchanged && !counted->partial)) {
            return {.value = measured,
                    .basis = Basis::Measured,
                    .working = {phrase("A measurement stands in for the model."), {reading}}};
        }
        Figure<Typed> figure = worked(
            measured * counted->change, phrase("Calibrated"),
            {reading, times(counted->partial ? "For all clients, at best" : "Effect of the edits since, by the model",
                            counted->change.value())});
        figure.basis = Basis::Calibrated;
        const auto narrowed = [&](const std::optional<Typed>& end) {
            return *figure.value * std::sqrt((end.value_or(*modelled.value) / *modelled.value).value());
        };
        setRange(figure, narrowed(modelled.low), narrowed(modelled.high));
        return figure;
    }

    static Standing standingOf(const Measurement& measurement, const StorageSystem& system, int clients);
    /// Whether it is of the kind that the model predicts: alone on the platform, with large requests or 4 KiB ones.
    static bool isPeak(const Measurement& measurement);
    /// False once the sizes or cables that it depends on have been edited.
    static bool isOfDrawing(const Measurement& measurement, const Model& model, const StorageSystem& system);

private:
    struct Counted {
        const Measurement* run;
        MeasuredValue measured;
        Share change; ///< From what was measured to the whole of the design as it stands.
        bool partial;
    };

    /// The latest run from all clients. Without one, the run from most: the others can add no more than as much each,
    /// so it counts where even that falls short of the model.
    std::optional<Counted> countedFor(Metric metric, std::optional<MeasuredValue> modelled);
    std::optional<Counted> extrapolated(const Measurement& measurement, Metric metric, MeasuredValue modelled) const;
    Share clientsShareOf(const Measurement& measurement) const;

    const Model& model_;
    const StorageSystem& system_;
    int clients_;
    std::vector<Result::Prediction>& predictions_;
};

} // namespace millrace
