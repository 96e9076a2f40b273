#include "core/findings/findings.h"

#include "core/platforms/rules.h"

namespace millrace {

Findings findingsOf(const Analysis& analysis, const Fabric& fabric) {
    Findings found;
    findUnreachable(analysis, fabric, found);
    findMissingParts(analysis, found);
    findWorkloadRisks(analysis, found);
    findCapacityRisks(analysis, found);
    findResilienceRisks(analysis, found);
    for (const StorageSystem& system : analysis.model.systems) {
        if (analysis.matters(system) && !system.stores.empty()) {
            std::ranges::move(system.rules->risks(system, analysis.of(system)), std::back_inserter(found));
        }
    }
    findServiceRisks(analysis, found);
    findFitRisks(analysis, found);
    findFileRisks(analysis, found);
    findFabricRisks(analysis, found);
    findLimitRisks(analysis, found);
    findCostRisks(analysis, found);
    findWeakEvidence(analysis, found);
    std::ranges::stable_sort(found, {}, &Finding::severity);
    return found;
}

bool isFound(const Findings& found, const QString& rule, const QString& element) {
    return std::ranges::any_of(found,
                               [&](const Finding& one) { return one.rule == rule && one.elements.contains(element); });
}

} // namespace millrace
