#include "core/advise/search/level_makers.h"

#include "core/advise/search/ranking.h"
#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/compare/standing.h"
#include "core/cost/price_draws.h"
#include "core/design/part.h"

#include <ranges>

namespace millrace {
namespace {

bool hasCommonEstimate(const Option& option) {
    return !option.vendor.isEmpty() && option.result.cost.unpriced.isEmpty() &&
           std::ranges::any_of(option.design.parts, [&](const Part& part) {
               return part.kind == Kind::Appliance && option.parts.contains(part.id) &&
                      sourceOf(part.sources, "price_per_tb").grade == Grade::Estimate;
           });
}

/// One that needs several times as many units is dearer whatever each costs.
bool areLevel(const Option& one, const Option& other) {
    constexpr Share leastChance{0.05};
    const auto sumOf = [](const Option& option) {
        return UncertainSum{paidFor(option), option.result.cost.uncertainTotal.exposures};
    };
    return leagueOf(one.design, one.result) == leagueOf(other.design, other.result) &&
           std::ranges::min(chancesOfLeast(std::array{sumOf(one), sumOf(other)})) >= leastChance;
}

} // namespace

void noteLevelMakers(std::vector<Option>& candidates) {
    std::vector<const Option*> bestOfEach;
    for (const Option& option : candidates) {
        if (hasCommonEstimate(option) && !findBy(bestOfEach, &Option::vendor, option.vendor)) {
            bestOfEach.push_back(&option);
        }
    }
    for (Option& option : candidates | std::views::filter(hasCommonEstimate)) {
        for (const Option* other : bestOfEach) {
            if (other->vendor != option.vendor && areLevel(option, *other)) {
                option.levelWith << other->vendor;
            }
        }
        option.levelWith.sort();
    }
}

QString levelText(const Option& option, const QString& subject) {
    return option.levelWith.isEmpty()
               ? QString()
               : phrase("%1 is level with %2: one estimate prices them all, so only quotes can rank them.", subject,
                        listed(option.levelWith));
}

} // namespace millrace
