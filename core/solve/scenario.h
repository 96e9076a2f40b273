#pragma once

#include "core/result/result.h"

namespace millrace {

enum class Activity { Reading, Checkpointing, Restoring, Metadata };

/// One unit, controller or drive of a node, one cable of a link, or a rack.
struct LostComponent {
    QString element;
    bool drive = false;
    bool rack = false; ///< `element` is then its id.

    bool operator==(const LostComponent&) const = default;
};

/// A moment in the life of a design.
struct Scenario {
    Activity activity = Activity::Reading;
    QString workload; ///< Whose checkpoint it is. The others go on reading.
    std::optional<LostComponent> loss;
    size_t phase = 0;

    /// `solve` gives this one.
    bool isUsual() const { return activity == Activity::Reading && !loss && phase == 0; }
    bool operator==(const Scenario&) const = default;
};

struct ScenarioResult {
    /// Loads are those of the activity. After a loss, so are the workloads' figures, the platforms' bandwidth, the
    /// checks and the verdict; the rest, with the cost and the findings, stays the healthy design's.
    Result result;
    Message activity;           ///< A sentence with its figures.
    std::optional<Stage> limit; ///< Of an activity other than reading.
    Message loss;               ///< Sentences on what is lost and what is left.
};

/// Why the model cannot lose this, if it cannot.
Outcome<> checkLoss(const Design& design, const LostComponent& loss);

/// Safe on any thread, as `solve` is. A loss that `checkLoss` refuses is left out.
ScenarioResult solveScenario(const Design& design, const Scenario& scenario, const QString& today = {});

} // namespace millrace
