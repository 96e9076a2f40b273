#pragma once

#include "core/present/focus.h"

namespace millrace::report {

struct RolloutPhase {
    QString name;
    Message work;
    Message success;
    Message rollback;
};

/// What to have in writing before an order. Empty when nothing is bought or rented.
Messages procurementChecklist(const Result& result);

/// From a pilot to the cut-over, for these workloads. Empty without any.
std::vector<RolloutPhase> rolloutPhases(const std::vector<Focus>& jobs);

} // namespace millrace::report
