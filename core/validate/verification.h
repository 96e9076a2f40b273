#pragma once

#include "core/result/result.h"

namespace millrace {

/// One measurement of a platform, set against what the model alone says for as many clients.
struct Verification {
    size_t measurement = 0; ///< Its index in the design.
    QString platform;       ///< Its name.
    bool inUse = true;      ///< Some workload runs on that platform.
    QString step;           ///< The title of its step of the plan, or else of its metric.
    std::optional<int> clients;
    AnyQuantity measured;
    AnyQuantity predicted; ///< These four are empty where there is none.
    AnyQuantity low;
    AnyQuantity high;
    AnyQuantity mark; ///< The least that passes; for a latency, the most.
    /// `Unknown` without a mark, and for a run that is in doubt or no longer applies.
    Status status = Status::Unknown;
    bool counts = false; ///< It stands in for the model.
    Message note;        ///< Why it does not.
    QString source;
};

std::vector<Verification> verify(const Design& design);

/// The steps whose latest run missed its mark, on platforms in use. Of one day's runs on single clients, any.
Messages failedSteps(const Design& design, const std::vector<Verification>& verifications);

/// What the validation plan is made from: the design's `result`, but for the benchmarks that were run on it as it is
/// drawn. Payment can depend on a pass mark, so no result may move one.
Result resultBeforeTests(const Design& design, const Result& result);

} // namespace millrace
