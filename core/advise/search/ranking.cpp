#include "core/advise/search/ranking.h"

#include "core/advise/search/level_makers.h"
#include "core/advise/search/shortlist.h"
#include "core/base/phrase.h"
#include "core/compare/standing.h"
#include "core/design/node.h"
#include "core/result/rack_plan.h"

#include <cmath>

namespace millrace {
namespace {

bool isPriced(const Option& option) {
    return option.result.cost.unpriced.isEmpty();
}

/// Inside a sentence.
QString named(const Option& option) {
    return option.inHand || option.type == "local" ? inSentence(option.name) : option.name;
}

/// How far a rejected option is from being a candidate: by a need or a limit, by its nature, or by its figures.
int distanceOf(const Option& option) {
    const bool unfit = std::ranges::any_of(option.objections, [](const Objection& one) {
        return one.id == "shared" || one.id == "cloud" || one.id == "unsupported-transport" || one.id == unratedKey ||
               one.id == keyOf(CheckKind::Supported);
    });
    return !option.sized ? 2 : unfit ? 1 : 0;
}

Message costText(const Option& option) {
    const Cost& cost = option.result.cost;
    if (!isPriced(option)) {
        return phrase("at least %1 over %2, with no price for %3", totalOf(option), cost.term,
                      listed(cost.unpricedNames()));
    }
    return totalOf(option) == Money() ? phrase("nothing") : phrase("%1 over %2", totalOf(option), cost.term);
}

/// Some makers have the drives in the price of the unit.
CostGroup comparedAs(CostGroup group) {
    return group == CostGroup::Drives ? CostGroup::Storage : group;
}

Money spentOn(const Option& option, CostGroup group) {
    Money sum;
    for (const CostShare& share : option.result.cost.breakdown) {
        sum += comparedAs(share.group) == group ? share.overTerm : Money();
    }
    return sum;
}

/// The kind of cost in which `dearer` exceeds `cheaper` most. Support is left aside, since it only follows the rest.
Message largestDifference(const Option& dearer, const Option& cheaper) {
    const auto& shares = dearer.result.cost.breakdown;
    const auto largest = std::ranges::max_element(shares, {}, [&](const CostShare& share) {
        const CostGroup group = comparedAs(share.group);
        return group == CostGroup::Support ? Money() : spentOn(dearer, group) - spentOn(cheaper, group);
    });
    if (largest == shares.end() || shares.size() == 1) {
        return {};
    }
    const CostGroup group = comparedAs(largest->group);
    return phrase(" The largest difference is in %1: %2 against %3.",
                  group == CostGroup::Storage ? phrase("storage units and drives") : inSentence(labelOf(group)),
                  spentOn(dearer, group), spentOn(cheaper, group));
}

Message comparedWith(const Option& option, const Option& winner) {
    const Money more = totalOf(option) - totalOf(winner);
    if (!isPriced(option) || !isPriced(winner)) {
        return phrase("It costs %1.", costText(option));
    }
    if (std::abs(more.value()) < 0.5) {
        return phrase("It costs %1, the same as the first choice.", costText(option));
    }
    if (more < Money()) {
        return phrase("It costs %1, which is %2 less than the first choice.", costText(option), Money() - more);
    }
    return phrase("It costs %1, which is %2 more than the first choice.", costText(option), more) +
           largestDifference(option, winner);
}

Message doubtsOf(const Option& option) {
    Messages doubts;
    for (const Check& check : option.result.checks) {
        // An objection has said it already.
        const bool said = check.kind == CheckKind::Supported && !option.objections.empty();
        if (!said && (check.status == Status::Marginal || check.status == Status::Unknown)) {
            doubts << phrase("%1: %2", check.title, check.reason);
        }
    }
    return joined(doubts);
}

QString doubtfulRatings(const Option& option) {
    for (const Node& node : option.design.nodes) {
        const Part part = partOf(option.design, node);
        if (const Source source = sourceOf(part.sources, "read"); !node.isOwned() && part.read && source.unverified()) {
            return phrase("The speed of %1 is unverified (%2).", part.briefName(), labelOf(source.grade));
        }
    }
    return {};
}

Entrant entrantOf(const Option& option) {
    return {leagueOf(option.design, option.result), {paidFor(option), option.result.cost.uncertainTotal.exposures}};
}

/// Empty where it is next to nothing.
Message idleText(const Option& option) {
    const auto idle = option.result.idleCost();
    return idle > totalOf(option) / 1000
               ? phrase("It wastes %1 of GPU time, which makes %2 in all.", *idle, paidFor(option))
               : Message();
}

/// Why it stands behind options that cost more.
QString leagueText(const Option& option, const League& first) {
    const League league = leagueOf(option.design, option.result);
    return league.fragile && !first.fragile       ? phrase("One failure can stop it.")
           : league.selfBuilt && !first.selfBuilt ? phrase("It is built from servers, and appliances are preferred.")
                                                  : QString();
}

Message marginText(const Option& option) {
    if (!option.margin) {
        return {};
    }
    return phrase(option.tightest.kind == CheckKind::Capacity ? "Its least margin is %1, on %2 beyond the headroom."
                                                              : "Its least margin is %1, on %2.",
                  *option.margin, inSentence(option.tightest.title));
}

Message whyRejected(const Option& option) {
    Messages sentences;
    if (!option.sized) {
        sentences << phrase(option.parts.isEmpty() || option.key == asDrawnKey
                                ? "It is not enough."
                                : "No size of it is enough; these figures are for %1.",
                            option.makeUp);
    }
    std::ranges::transform(option.objections, std::back_inserter(sentences), &Objection::text);
    sentences = withoutRepeats(sentences);
    if (option.sized) {
        sentences << doubtsOf(option) << phrase("Sized for the workloads all the same, it costs %1.", costText(option));
    }
    return joined(sentences << option.whatIf);
}

bool repeatsItsLead(const Option& option, const std::vector<Option>& candidates) {
    const Option* lead = findBy(candidates, &Option::key, option.variantOf);
    return lead && lead->margin >= option.margin;
}

PriceOdds explainCandidates(std::vector<Option>& candidates) {
    const Option& winner = candidates.front();
    const auto entrants = mapped<std::vector<Entrant>>(candidates, entrantOf);
    // The best model of server stands for the others, which would only split its chance.
    std::vector<Entrant> leads = entrants;
    for (size_t index = 1; index < leads.size(); ++index) {
        leads[index].league.unpriced |= !candidates[index].variantOf.isEmpty();
    }
    PriceOdds odds = oddsOf(leads, 0);
    for (size_t index = 0; index < candidates.size(); ++index) {
        Option& option = candidates[index];
        const Figure<Money>& total = option.result.cost.total;
        const bool first = index == 0;
        option.chanceCheapest = odds.chances[index];
        option.tied = !first && tie(entrants[index], entrants.front());
        option.onFrontier = isPriced(option) && !repeatsItsLead(option, candidates) &&
                            std::ranges::none_of(candidates, [&](const Option& other) {
                                return isPriced(other) && other.result.verdict >= option.result.verdict &&
                                       totalOf(other) <= totalOf(option) && other.margin >= option.margin &&
                                       (totalOf(other) < totalOf(option) || other.margin > option.margin);
                            });
        const Messages sentences{
            doubtsOf(option),
            first || option.levelWith.contains(winner.vendor) ? phrase("It costs %1.", costText(option))
                                                              : comparedWith(option, winner),
            levelText(option, phrase("It")),
            idleText(option),
            leagueText(option, entrants.front().league),
            marginText(option),
            option.result.racks
                ? counted(option.result.racks->newRacks(), "It takes %1 new rack.", "It takes %1 new racks.")
                : QString(),
            option.tied && total.lowest() < total.highest()
                ? phrase("Either could be the cheaper, so it is a tie until both are quoted.")
                : QString(),
            option.whatIf,
            doubtfulRatings(option)};
        option.why = joined(sentences);
    }
    return odds;
}

/// What the reader would ask next about the first choice, each answered by the cheapest option that does better.
Messages caveatsOf(const std::vector<Option>& candidates) {
    const Option& winner = candidates.front();
    Messages caveats(winner.premises.begin(), winner.premises.end());
    caveats << doubtfulRatings(winner);
    if (!winner.survives) {
        const Option* safer = findBy(candidates, &Option::survives, true);
        caveats << phrase("One failure can stop it, which the workloads do not rule out.") +
                       (safer ? phrase(" The first that survives any one failure is %1, at %2.", named(*safer),
                                       totalOf(*safer))
                              : QString());
    }
    constexpr Share notable{0.10};
    for (const WorkloadResult& job : winner.result.workloads) {
        if (job.checkpointStall.value >= notable) {
            caveats << phrase("%1 waits for checkpoints %2 of the time; a write target would size for less.", job.name,
                              *job.checkpointStall.value);
        }
    }
    return caveats;
}

/// The cheapest option that costs less than the winner and lacks only something that a workload says it needs.
Message waiverOf(const Advice& advice) {
    const Option* found = firstWhere(advice.rejected, [&](const Option& option) {
        return waiversOf(option) && isPriced(option) && totalOf(option) < totalOf(advice.candidates.front());
    });
    return found ? phrase(" %1 would cost %2, were these needs dropped: %3.", found->name, totalOf(*found),
                          listed(*waiversOf(*found)))
                 : QString();
}

Message recommendationOf(const std::vector<Option>& candidates, const PriceOdds& odds) {
    const Option& winner = candidates.front();
    const Figure<Money>& total = winner.result.cost.total;
    const Message range =
        total.lowest() < total.highest() ? phrase(" (%1 to %2)", total.lowest(), total.highest()) : QString();
    Messages sentences{phrase(winner.result.verdict == Verdict::Pass
                                  ? "The first choice is %1. It costs %2%3."
                                  : "No design passes with certainty. The best marginal one is %1. It costs %2%3.",
                              named(winner), costText(winner), range)};
    if (!isPriced(winner)) {
        sentences = {phrase("%1 comes first, but is not fully priced: it costs %2.", winner.name, costText(winner))};
    }
    sentences << idleText(winner) << caveatsOf(candidates);
    const Message doubt = oddsInWords(odds, 0, named(candidates[odds.rival]));
    const Option& rival = candidates[odds.rival];
    sentences << (doubt.isEmpty() && rival.tied && rival.variantOf.isEmpty() ? phrase("It ties with %1.", named(rival))
                                                                             : doubt);
    if (const Option* level =
            firstWhere(candidates, [](const Option& one) { return one.place > 0 && !one.levelWith.isEmpty(); })) {
        sentences << levelText(*level, level->name);
    }
    const Option* cheaper = firstWhere(candidates, [&](const Option& option) {
        return isPriced(option) && paidFor(option) < paidFor(winner) - Money(0.5);
    });
    if (cheaper && isPriced(winner)) {
        sentences << phrase(cheaper->result.verdict < winner.result.verdict ? "%1 costs less (%2), but is marginal."
                            : !cheaper->survives && winner.survives ? "%1 costs less (%2), but one failure can stop it."
                                                                    : "%1 costs less (%2), but is built from servers.",
                            cheaper->name, totalOf(*cheaper));
    }
    return joined(sentences);
}

Message refusalOf(const std::vector<Option>& rejected) {
    if (rejected.empty()) {
        return phrase("Nothing can be built from the parts that are allowed. Allow servers and drives, an appliance or "
                      "a service.");
    }
    const Option& nearest = *std::ranges::min_element(rejected, {}, [](const Option& option) {
        return std::tuple(distanceOf(option), option.objections.size(),
                          option.sized ? Share() : Share() - option.margin.value_or(Share(-1)), !isPriced(option),
                          totalOf(option));
    });
    const Option& first = rejected.front();
    return joined({phrase("No design meets the brief. The nearest is %1. %2", named(nearest), nearest.why),
                   first.inHand && &first != &nearest ? first.whatIf : Message()});
}

} // namespace

std::optional<QStringList> waiversOf(const Option& option) {
    QStringList titles;
    for (const Objection& objection : option.objections) {
        const auto need =
            std::ranges::find_if(keywords<Need>(), [&](const Keyword& one) { return objection.id == one.key; });
        if (need == keywords<Need>().end() || !option.sized) {
            return std::nullopt;
        }
        titles << translated(*need);
    }
    titles.removeDuplicates();
    return titles;
}

bool ranksBefore(const Option& one, const Option& other) {
    const auto standing = [](const Option& option) {
        return std::tuple(!option.objections.empty(), !option.sized,
                          standingOf(option.design, option.result, paidFor(option)));
    };
    return standing(one) < standing(other);
}

void rank(std::vector<Option> options, Advice& advice) {
    std::ranges::stable_sort(options, ranksBefore);
    for (Option& option : options) {
        (option.objections.empty() ? advice.candidates : advice.rejected).push_back(std::move(option));
    }
    std::ranges::stable_sort(advice.rejected, {},
                             [](const Option& option) { return std::pair(!option.inHand, distanceOf(option)); });
    for (Option& option : advice.rejected) {
        option.why = whyRejected(option);
        // It would be lost among the candidates.
        if (std::ranges::count(advice.candidates, option.variantOf, &Option::key) > 0) {
            option.variantOf.clear();
        }
    }
    if (advice.candidates.empty()) {
        advice.summary = refusalOf(advice.rejected);
        return;
    }
    noteLevelMakers(advice.candidates);
    const PriceOdds odds = explainCandidates(advice.candidates);
    drawUpShortlist(advice.candidates);
    advice.decidingPrices = odds.decidedBy;
    advice.summary = recommendationOf(advice.candidates, odds) + waiverOf(advice);
    const auto hopeful = std::ranges::find_if(advice.rejected, [](const Option& one) { return !one.whatIf.isEmpty(); });
    if (hopeful != advice.rejected.end() && totalOf(*hopeful) < totalOf(advice.candidates.front())) {
        advice.summary += " " + hopeful->whatIf;
    }
}

} // namespace millrace
