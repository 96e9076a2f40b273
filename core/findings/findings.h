#pragma once

#include "core/analysis/analysis.h"
#include "core/base/phrase.h"

#include <ranges>

namespace millrace {

/// What the rules have found so far.
struct Findings {
    std::vector<Finding> all;

    void add(const QString& rule, Severity severity, const QStringList& elements, const Message& title,
             const Message& message, const Message& remedy, const Message& test, std::optional<Fix> fix = {}) {
        all.push_back({rule, severity, elements, title, message, remedy, test, std::move(fix)});
    }
    /// For a general rule that gives way where the platform's own has said it better.
    bool has(const QString& rule, const QString& element) const {
        return std::ranges::any_of(
            all, [&](const Finding& one) { return one.rule == rule && one.elements.contains(element); });
    }
};

/// Runs every rule; the gravest findings come first.
std::vector<Finding> findingsOf(const Analysis& analysis, const Fabric& fabric);

// One file for each topic.
void findUnreachable(const Analysis& analysis, const Fabric& fabric, Findings& found);
void findMissingParts(const Analysis& analysis, Findings& found);
void findFabricRisks(const Analysis& analysis, Findings& found);
void findWorkloadRisks(const Analysis& analysis, Findings& found);
void findServingRisks(const Analysis& analysis, Findings& found);
void findTierRisks(const Analysis& analysis, Findings& found);
void findCapacityRisks(const Analysis& analysis, Findings& found);
void findFileRisks(const Analysis& analysis, Findings& found);
void findLimitRisks(const Analysis& analysis, Findings& found);
void findServiceRisks(const Analysis& analysis, Findings& found);
void findFitRisks(const Analysis& analysis, Findings& found);
void findResilienceRisks(const Analysis& analysis, Findings& found);
void findRackRisks(const Analysis& analysis, Findings& found);
void findCostRisks(const Analysis& analysis, Findings& found);
void findWeakEvidence(const Analysis& analysis, Findings& found);

Fix packIntoShards(const Job& job);

/// Whether the cables lie behind the platform's gateways, where the storage may speak something else.
bool isBehindGateways(const CableBundle& wire, const StorageSystem& system);

inline auto systemsThatMatter(const Analysis& analysis) {
    return analysis.model.systems | std::views::filter([&](const StorageSystem& one) { return analysis.matters(one); });
}

/// Those of them that have data nodes.
inline auto systemsWithData(const Analysis& analysis) {
    return systemsThatMatter(analysis) |
           std::views::filter([](const StorageSystem& one) { return !one.stores.empty(); });
}

} // namespace millrace
