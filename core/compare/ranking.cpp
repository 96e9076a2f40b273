#include "core/compare/ranking.h"

#include "core/present/wording.h"

#include <numeric>

namespace millrace {
namespace {

Message shortfallOf(const Check& check, const Result& result) {
    const WorkloadResult* job = result.workloads.size() > 1 ? findById(result.workloads, check.workload) : nullptr;
    const QString title = job ? phrase("%1 of %2", check.title, job->name) : check.title;
    const Message limit(check.limit);
    const Message actual(check.actual);
    if (check.status != Status::Fail || limit.isEmpty() || actual.isEmpty()) {
        return phrase("%1: %2", title, check.reason);
    }
    return phrase(check.bound() == Bound::AtMost ? "%1: %2 against %3 allowed." : "%1: %2 against %3 needed.", title,
                  actual, limit);
}

/// The checks that settle its verdict, with their figures.
Message shortfallsOf(const Result& result) {
    constexpr qsizetype mostNamed = 4;
    Messages sentences;
    for (const Check& check : result.checks) {
        if (result.verdict == Verdict::Fail ? check.status == Status::Fail : check.status != Status::Pass) {
            sentences << shortfallOf(check, result);
        }
    }
    const qsizetype more = sentences.size() - mostNamed;
    return joined({joined(sentences.mid(0, mostNamed)),
                   more > 0 ? counted(more, "The same goes for %1 more check.", "The same goes for %1 more checks.")
                            : QString()});
}

Message verdictSentence(const Result& result) {
    switch (result.verdict) {
    case Verdict::Incomplete:
        return phrase("It is incomplete. %1", result.summary);
    case Verdict::Fail:
        return joined({phrase("It fails."), shortfallsOf(result)});
    case Verdict::Marginal:
        return joined({phrase("It is marginal."), shortfallsOf(result)});
    case Verdict::Pass:
        break;
    }
    return phrase("It passes every check.");
}

Message unpricedNames(const Cost& cost) {
    const Messages names = cost.unpricedNames();
    return names.size() > 3 ? phrase("%1 items", names.size()) : listed(names);
}

Message whyOnCost(const ComparedDesign& loser, const ComparedDesign& winner) {
    if (!winner.priced()) {
        return phrase("Neither is fully priced, so cost cannot decide, and it has no fewer risks than “%1”.",
                      winner.name);
    }
    if (!loser.priced()) {
        return *loser.cost.value >= *winner.cost.value
                   ? phrase("It costs %1 against %2, with no price yet for %3.", costText(loser), costText(winner),
                            unpricedNames(loser.result.cost))
                   : joined({phrase("It cannot win on cost without a price for %1.", unpricedNames(loser.result.cost)),
                             phrase("It would be the cheaper if that added less than %1 over the term.",
                                    *winner.cost.value - *loser.cost.value)});
    }
    const Money more = *loser.cost.value - *winner.cost.value;
    const Message besides = whyBesidesCost(loser, winner);
    if (more < Money(0.5) && besides.isEmpty()) {
        return phrase("It is a tie: it costs the same, %1, and has no fewer risks.", costText(loser));
    }
    const Message figures =
        more > Money(-0.5) && more < Money(0.5)
            ? phrase("It costs the same, %1.", costText(loser))
            : phrase(more > Money() ? "It costs %1 more: %2 against %3." : "It costs %1 less: %2 against %3.",
                     std::max(more, more * -1), costText(loser), costText(winner));
    return joined({figures, besides, tieSentence(loser, winner)});
}

Message whyBest(const Comparison& comparison, const ComparedDesign& best) {
    const auto peers = std::ranges::count_if(
        comparison.designs, [&](const ComparedDesign& entry) { return entry.result.verdict == best.result.verdict; });
    const bool allPriced = std::ranges::all_of(comparison.designs, [&](const ComparedDesign& entry) {
        return entry.priced() || entry.result.verdict != best.result.verdict;
    });
    const bool passes = best.result.verdict == Verdict::Pass;
    const QString those = phrase(passes ? "that pass every check" : "that do not fail");
    const auto isCheaper = [&](const ComparedDesign& entry) {
        return entry.priced() && entry.result.verdict == best.result.verdict && entry.cost.value < best.cost.value;
    };
    const ComparedDesign* cheaper = best.priced() ? firstWhere(comparison.designs, isCheaper) : nullptr;
    const QString standing =
        cheaper ? phrase(cheaper->entrant.league == best.entrant.league
                             ? "Of the %1 designs %2, it costs least once wasted GPU time is counted."
                         : cheaper->entrant.league.fragile
                             ? "Of the %1 designs %2, it comes first because a failure does not stop it."
                             : "Of the %1 designs %2, it comes first because appliances are preferred.",
                         peers, those)
        : peers == 1 ? phrase(passes ? "It is the only design that passes every check."
                                     : "It is the only design that does not fail.")
        : !best.priced()
            ? phrase("None of the %1 designs %2 is fully priced; it has the fewest risks, or as few and more margin.",
                     peers, those)
        : allPriced ? phrase("It is the cheapest of the %1 designs %2.", peers, those)
                    : phrase("Of the %1 designs %2, it is the cheapest with a full price.", peers, those);
    return joined({standing, phrase("It costs %1 over %2.", costText(best), comparison.term),
                   passes ? QString() : verdictSentence(best.result),
                   std::ranges::count(best.result.findings, "single-point-of-failure", &Finding::rule) > 0
                       ? phrase("One failure can stop it.")
                       : QString()});
}

} // namespace

QString tieSentence(const ComparedDesign& one, const ComparedDesign& other) {
    return tie(one.entrant, other.entrant)
               ? phrase("Either could be the cheaper, so it is a tie until both are quoted.")
               : QString();
}

Message whyBesidesCost(const ComparedDesign& loser, const ComparedDesign& winner) {
    if (loser.entrant.league.fragile && !winner.entrant.league.fragile) {
        return phrase("One failure can stop it.");
    }
    if (loser.entrant.league.selfBuilt && !winner.entrant.league.selfBuilt) {
        return phrase("It is built from servers, and appliances are preferred.");
    }
    return loser.idle && winner.idle && *loser.idle > *winner.idle + Money(0.5)
               ? phrase("It wastes more GPU time: %1 against %2.", *loser.idle, *winner.idle)
               : Message();
}

Message costText(const ComparedDesign& entry) {
    if (!entry.priced()) {
        return *entry.cost.value > Money() ? phrase("at least %1", *entry.cost.value) : phrase("an unknown sum");
    }
    const Message range = report::rangeOf(entry.cost);
    return range.isEmpty() ? Message(*entry.cost.value) : phrase("%1 (%2)", *entry.cost.value, range);
}

Message whyBehind(const ComparedDesign& loser, const ComparedDesign& winner) {
    if (loser.works() && loser.result.verdict == winner.result.verdict) {
        const auto grave = [](const ComparedDesign& entry) {
            return std::ranges::count(entry.result.findings, Severity::High, &Finding::severity);
        };
        return joined({whyOnCost(loser, winner),
                       grave(loser) < grave(winner)
                           ? phrase("It has fewer high risks: %1 against %2.", grave(loser), grave(winner))
                           : QString()});
    }
    const bool comparable = loser.works() && loser.priced() && winner.priced();
    const Money more = *loser.cost.value - *winner.cost.value;
    return joined({verdictSentence(loser.result), !comparable || more == Money() ? QString()
                                                  : more > Money() ? phrase("It also costs %1 more.", more)
                                                                   : phrase("It would cost %1 less.", more * -1)});
}

void rank(Comparison& comparison) {
    std::vector<ComparedDesign>& designs = comparison.designs;
    comparison.ranking.resize(designs.size());
    std::iota(comparison.ranking.begin(), comparison.ranking.end(), 0); // NOLINT(modernize-use-ranges)
    std::ranges::stable_sort(comparison.ranking, {}, [&](size_t index) {
        return standingOf(designs[index].design, designs[index].result, designs[index].entrant.paid.estimate);
    });
    ComparedDesign& first = designs[comparison.ranking.front()];
    QStringList tied;
    for (ComparedDesign& entry : designs) {
        entry.why = &entry == &first && first.works() ? whyBest(comparison, first) : whyBehind(entry, first);
        entry.tied = &entry != &first && tie(entry.entrant, first.entrant);
        if (entry.tied) {
            tied << phrase("“%1”", entry.name);
        }
    }
    if (!first.works()) {
        comparison.summary = phrase("No design can be recommended: each fails a requirement or is incomplete.");
        return;
    }
    comparison.best = comparison.ranking.front();
    const PriceOdds odds = oddsOf(mapped<std::vector<Entrant>>(designs, &ComparedDesign::entrant), *comparison.best);
    for (size_t index = 0; index < designs.size(); ++index) {
        designs[index].chanceCheapest = odds.chances[index];
    }
    comparison.summary = joined({phrase("“%1” ranks first.", first.name), first.why,
                                 tied.isEmpty() ? QString() : phrase("It is a tie with %1.", listed(tied)),
                                 oddsInWords(odds, *comparison.best, phrase("“%1”", designs[odds.rival].name))});
}

} // namespace millrace
