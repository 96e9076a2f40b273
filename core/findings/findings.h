#pragma once

#include "core/analysis/analysis.h"
#include "core/base/phrase.h"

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
void findFileRisks(const Analysis& analysis, Findings& found);
void findLimitRisks(const Analysis& analysis, Findings& found);
void findServiceRisks(const Analysis& analysis, Findings& found);
void findFitRisks(const Analysis& analysis, Findings& found);
void findResilienceRisks(const Analysis& analysis, Findings& found);
void findCostRisks(const Analysis& analysis, Findings& found);
void findWeakEvidence(const Analysis& analysis, Findings& found);

Fix packIntoShards(const Job& job);

/// For a general rule that gives way where the platform's own has said it better.
bool isFound(const Findings& found, const QString& rule, const QString& element);

} // namespace millrace
