#pragma once

#include "core/report/focus.h"

namespace millrace::report {

struct ValidationStep {
    QString title;
    QString purpose;
    QString command;  ///< Shell lines that work only in a folder of their own under $TARGET. Drills have none.
    QString passMark; ///< With this design's numbers. Empty only for setting up and clearing away.
    Working working;  ///< Of the figure that the pass mark rests on.
};

/// The tests that would prove the design for the workload in focus, in the order to run them. Empty until that
/// workload reaches a platform.
std::vector<ValidationStep> validationPlan(const Focus& focus);

} // namespace millrace::report
