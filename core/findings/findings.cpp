#include "core/findings/findings.h"

#include "core/platforms/rules.h"

namespace millrace {

std::vector<Finding> findingsOf(const Analysis& analysis, const Fabric& fabric) {
    Findings found;
    findUnreachable(analysis, fabric, found);
    findMissingParts(analysis, found);
    findWorkloadRisks(analysis, found);
    findServingRisks(analysis, found);
    findTierRisks(analysis, found);
    findCapacityRisks(analysis, found);
    findResilienceRisks(analysis, found);
    for (const StorageSystem& system : systemsWithData(analysis)) {
        std::ranges::move(system.rules->risks(system, analysis.of(system)), std::back_inserter(found.all));
    }
    findServiceRisks(analysis, found);
    findFitRisks(analysis, found);
    findFileRisks(analysis, found);
    findFabricRisks(analysis, found);
    findLimitRisks(analysis, found);
    findRackRisks(analysis, found);
    findCostRisks(analysis, found);
    findWeakEvidence(analysis, found);
    std::ranges::stable_sort(found.all, {}, &Finding::severity);
    return std::move(found.all);
}

} // namespace millrace
