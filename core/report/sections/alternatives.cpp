#include "core/compare/ranking.h"
#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

Message whyAhead(const ComparedDesign& rival, const ComparedDesign& own) {
    if (rival.result.verdict != own.result.verdict) {
        return phrase(rival.result.verdict == Verdict::Pass
                          ? "“%1” is better than this design: it meets every requirement, and costs %2 against %3."
                          : "“%1” is better than this design: it fails no requirement, and costs %2 against %3.",
                      rival.name, costText(rival), costText(own));
    }
    if (!own.priced()) {
        return phrase(rival.priced()
                          ? "“%1” has the same verdict and costs %2. This design is not fully priced: it costs %3."
                          : "“%1” has the same verdict and more margin. Neither is fully priced: it costs %2, "
                            "against %3.",
                      rival.name, costText(rival), costText(own));
    }
    const Money less = *own.cost.value - *rival.cost.value;
    if (const Message besides = whyBesidesCost(own, rival); less < Money(0.5) && !besides.isEmpty()) {
        return phrase("“%1” costs %2 against %3, but ranks above this design, for this reason. %4", rival.name,
                      costText(rival), costText(own), besides);
    }
    if (less < Money(0.5)) {
        return phrase("“%1” has the same verdict and cost as this design, and more margin.", rival.name);
    }
    return joined({phrase("“%1” has the same verdict and is cheaper than this design by %2: %3 against %4.", rival.name,
                          less, costText(rival), costText(own)),
                   tieSentence(rival, own)});
}

/// How `other` stands against the design, in words alone.
Message unpricedWhy(const Message& why, const ComparedDesign& other, const ComparedDesign& own) {
    const Money more = *other.cost.value - *own.cost.value;
    const QString cost = !other.priced() || !own.priced()
                             ? phrase("Prices are missing, so the costs cannot be compared.")
                         : more > Money(0.5)  ? phrase("It costs more than this design.")
                         : more < Money(-0.5) ? phrase("It costs less than this design.")
                                              : phrase("It costs the same as this design.");
    return other.result.verdict == own.result.verdict ? joined({cost, withoutSums(why)})
                                                      : joined({withoutSums(why), cost});
}

} // namespace

Blocks runnerUpBlocks(const Alternatives& alternatives, const Presentation& asked) {
    if (!alternatives.comparison) {
        return {};
    }
    const Comparison& comparison = *alternatives.comparison;
    const ComparedDesign& own = comparison.designs.front();
    const ComparedDesign& rival = comparison.designs[comparison.ranking[comparison.ranking.front() == 0 ? 1 : 0]];
    const bool ahead = comparison.best.value_or(0) != 0;
    Message text = ahead ? whyAhead(rival, own) : phrase("“%1”. %2", rival.name, whyBehind(rival, own));
    if (asked.hidePrices == true) {
        text = ahead ? phrase("“%1” ranks above this design. %2", rival.name, unpricedWhy({}, rival, own))
                     : phrase("“%1”. %2", rival.name, unpricedWhy(whyBehind(rival, own), rival, own));
    }
    if (ahead && std::ranges::count(rival.result.findings, "single-point-of-failure", &Finding::rule) > 0) {
        text = joined({text, phrase("One failure can stop it.")});
    }
    const QString warning = asked.omit.contains("alternatives") ? phrase("The two may not be like for like.")
                                                                : phrase("See the warnings under Alternatives.");
    const bool doubtful = !comparison.warnings.empty() || !alternatives.unjudged.isEmpty();
    return {Paragraph{joined({text, doubtful ? warning : QString()}), phrase(ahead ? "Consider" : "Runner-up")}};
}

Blocks alternativeBlocks(const Alternatives& alternatives, const Presentation& asked) {
    Blocks blocks;
    Messages warnings(alternatives.unjudged.begin(), alternatives.unjudged.end());
    if (const auto& comparison = alternatives.comparison) {
        Table table = rankingTable(*comparison, asked.hidePrices == true);
        for (size_t place = 0; const size_t index : comparison->ranking) {
            Row& row = table.rows[place++];
            row.cells.front().note = index == 0                   ? phrase("this design")
                                     : comparison->today == index ? phrase("today")
                                                                  : QString();
            if (asked.hidePrices == true) {
                row.note = index == 0 ? withoutSums(row.note)
                                      : unpricedWhy(row.note, comparison->designs[index], comparison->designs.front());
            }
        }
        blocks = {
            Paragraph{.text = phrase("Each was solved for this proposal under the same workloads, term and limits. "
                                     "Those that pass come first, then those that survive a failure, by their cost and "
                                     "the GPU time that they waste."),
                      .withNext = true},
            table};
        if (asked.hidePrices != true) {
            BarChart chart = costChart(*comparison);
            chart.bars.front().label = phrase("This design");
            blocks.emplace_back(chart);
        }
        // What changes from the storage that runs today, where an alternative is that.
        for (const RowGroup& group : comparison->groups) {
            if (std::ranges::any_of(group.rows, [](const ComparedRow& row) { return row.id.startsWith("after."); })) {
                Table changes = figureTable(*comparison, group);
                changes.columns[1].heading = phrase("This design");
                blocks.emplace_back(changes);
            }
        }
        warnings << mapped<Messages>(comparison->warnings, &ComparisonWarning::text);
    }
    for (const Message& warning : warnings) {
        blocks.emplace_back(Paragraph{warning, phrase("Warning")});
    }
    return blocks;
}

} // namespace millrace::report
