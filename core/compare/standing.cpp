#include "core/compare/standing.h"

#include <cmath>

namespace millrace {

const Check* tightestCheck(const Result& result) {
    const Check* tightest = nullptr;
    for (const Check& check : result.checks) {
        // A run at its stated pace ends at the same time on any storage that keeps up.
        const bool paced = check.kind == CheckKind::Deadline && check.margin >= Share();
        // A service that grows with its data has all the room it needs and none to spare.
        const bool elastic = check.kind == CheckKind::Capacity && check.status == Status::Pass &&
                             std::ranges::any_of(result.platforms, [&](const PlatformResult& platform) {
                                 return platform.managed && check.elements.contains(platform.id);
                             });
        if (check.margin && !check.workload.isEmpty() && !paced && !elastic &&
            (!tightest || check.margin < tightest->margin)) {
            tightest = &check;
        }
    }
    return tightest;
}

DesignStanding standingOf(const Result& result, Money cost) {
    const Check* tightest = tightestCheck(result);
    const bool priced = result.cost.unpriced.isEmpty();
    const auto matters = [](const Finding& risk) { return risk.severity != Severity::Low; };
    return {-static_cast<int>(result.verdict),
            std::ranges::count(result.checks, Status::Fail, &Check::status),
            !priced,
            priced ? std::round(cost.value()) : 0,
            std::ranges::count_if(result.findings, matters),
            tightest ? std::round(-100 * tightest->margin->value()) : 0};
}

bool tie(const Result& one, const Figure<Money>& cost, const Result& other, const Figure<Money>& otherCost) {
    return one.verdict >= Verdict::Marginal && one.verdict == other.verdict && one.cost.unpriced.isEmpty() &&
           other.cost.unpriced.isEmpty() && cost.lowest() <= otherCost.highest() &&
           otherCost.lowest() <= cost.highest();
}

} // namespace millrace
