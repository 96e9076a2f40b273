#pragma once

#include "core/solve/analysis.h"
#include "core/text/phrase.h"

namespace millrace {

using Findings = std::vector<Finding>;

/// Runs every rule; the gravest findings come first.
Findings findingsOf(const Analysis& analysis, const Fabric& fabric);

// One file for each topic.
void findUnreachable(const Analysis& analysis, const Fabric& fabric, Findings& found);
void findMissingParts(const Analysis& analysis, Findings& found);
void findFabricRisks(const Analysis& analysis, Findings& found);
void findWorkloadRisks(const Analysis& analysis, Findings& found);
void findCapacityRisks(const Analysis& analysis, Findings& found);
void findResilienceRisks(const Analysis& analysis, Findings& found);
void findCostRisks(const Analysis& analysis, Findings& found);
void findWeakEvidence(const Analysis& analysis, Findings& found);

} // namespace millrace
