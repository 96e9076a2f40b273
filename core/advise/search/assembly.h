#pragma once

#include "core/advise/search/family.h"

namespace millrace {

struct Assembly {
    Design design; ///< Not yet completed.
    QString platform;
    QString data; ///< Ids of the nodes whose size the configuration sets; empty where it has none.
    QString helper;
    QStringList parts;
    QStringList premises;
};

/// The brief with the configuration's platform added and cabled, and the workloads on it.
Assembly assemble(const Brief& brief, const OptionFamily& family, const Configuration& config);

/// The cables that a member's units need; none for those that have theirs, or need none.
std::optional<PortDemand> portDemandOf(const Brief& brief, const OptionFamily& family, const RoleUnits& member,
                                       int units, int ports);

/// Those of all the configuration's members.
std::vector<PortDemand> portDemandsOf(const Brief& brief, const OptionFamily& family, const Configuration& config);

/// Leaves out what no figure of a trial depends on: idle platforms, and the need that calls for a failure sweep.
void trimForTrial(Design& design);

} // namespace millrace
