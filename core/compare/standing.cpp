#include "core/compare/standing.h"

#include "core/base/phrase.h"
#include "core/cost/price_draws.h"
#include "core/design/part.h"
#include "core/design/site.h"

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

bool survives(const Design& design, const Result& result) {
    const auto oneCopy = [](const Part& part) { return part.kind == Kind::Service && part.replicated == false; };
    return std::ranges::none_of(design.parts, oneCopy) &&
           !findBy(result.findings, &Finding::rule, "single-point-of-failure");
}

bool shouldSurvive(const Design& design, const Result& result) {
    return design.site->acceptSingleFailure != true &&
           std::ranges::any_of(result.workloads, [](const WorkloadResult& job) { return job.clients > 1; });
}

bool isSupported(const Result& result) {
    return std::ranges::all_of(result.platforms, [&](const PlatformResult& platform) {
        const bool untouched =
            result.platforms.size() > 1 && !findBy(result.cost.bill, &BillLine::element, platform.id);
        return !platform.used || untouched || platform.kind == SystemKind::Rated;
    });
}

bool League::competesOnPrice() const {
    return -verdict >= static_cast<int>(Verdict::Marginal) && !unpriced;
}

League leagueOf(const Design& design, const Result& result) {
    return {.verdict = -static_cast<int>(result.verdict),
            .failedChecks = std::ranges::count(result.checks, Status::Fail, &Check::status),
            .fragile = shouldSurvive(design, result) && !survives(design, result),
            .selfBuilt = design.site->preferAppliances == true && !isSupported(result),
            .unpriced = !result.cost.unpriced.isEmpty()};
}

DesignStanding standingOf(const Design& design, const Result& result, Money paid) {
    const Check* tightest = tightestCheck(result);
    const League league = leagueOf(design, result);
    const auto matters = [](const Finding& risk) { return risk.severity != Severity::Low; };
    return {league, league.unpriced ? 0 : std::round(paid.value()), std::ranges::count_if(result.findings, matters),
            tightest ? std::round(-100 * tightest->margin->value()) : 0};
}

bool tie(const Entrant& one, const Entrant& other) {
    return one.league == other.league && one.league.competesOnPrice() && areTied(one.paid, other.paid);
}

PriceOdds oddsOf(const std::vector<Entrant>& entrants, size_t winner) {
    PriceOdds odds{.chances = std::vector<std::optional<Share>>(entrants.size()), .rival = winner};
    std::vector<size_t> peers;
    for (size_t index = 0; index < entrants.size(); ++index) {
        if (entrants[index].league == entrants[winner].league && entrants[index].league.competesOnPrice()) {
            peers.push_back(index);
        }
    }
    const auto sums = mapped<std::vector<UncertainSum>>(peers, [&](size_t index) { return entrants[index].paid; });
    Share likeliest;
    for (auto peer = peers.begin(); const Share chance : chancesOfLeast(sums)) {
        odds.chances[*peer] = chance;
        if (*peer != winner && chance > likeliest) {
            likeliest = chance;
            odds.rival = *peer;
        }
        ++peer;
    }
    odds.decidedBy = decidingPrices(entrants[winner].paid, entrants[odds.rival].paid);
    return odds;
}

Message oddsInWords(const PriceOdds& odds, size_t winner, const QString& rivalName) {
    if (odds.decidedBy.isEmpty()) {
        return {};
    }
    const auto percent = [&](size_t index) { return Share(std::round(odds.chances[index]->value() * 100) / 100); };
    if (odds.chances[winner] >= Share(0.95)) {
        return phrase("It stays the cheapest at nearly any plausible prices.");
    }
    return phrase(
        "Until prices are quoted, its chance of being the cheapest is %1, against %2 for %3. Get quotes for %4: %5",
        percent(winner), percent(odds.rival), rivalName, listed(odds.decidedBy),
        odds.decidedBy.size() > 1 ? phrase("those prices decide it.") : phrase("that price decides it."));
}

} // namespace millrace
