#include "core/compare/ranking.h"
#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "core/report/sections/sections.h"

#include <ranges>

namespace millrace::report {
namespace {

Message whyAhead(const ComparedDesign& rival, const ComparedDesign& own) {
    if (rival.result.verdict != own.result.verdict) {
        return phrase(rival.result.verdict == Verdict::Pass
                          ? "“%1” passes every check, which this design does not, and costs %2 against %3."
                          : "“%1” fails no check, which this design does, and costs %2 against %3.",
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

const ComparedDesign& bestRivalIn(const Comparison& comparison) {
    return comparison.designs[ownFirst(comparison)[1]];
}

} // namespace

std::vector<size_t> ownFirst(const Comparison& comparison) {
    std::vector<size_t> order = comparison.ranking;
    std::ranges::stable_partition(order, [](size_t index) { return index == 0; });
    return order;
}

Message outrankedWarning(const Alternatives& alternatives) {
    const auto& comparison = alternatives.comparison;
    return comparison && comparison->best.value_or(0) != 0
               ? whyAhead(bestRivalIn(*comparison), comparison->designs.front())
               : Message();
}

Blocks runnerUpBlocks(const Alternatives& alternatives, const Presentation& asked) {
    if (!alternatives.comparison) {
        return {};
    }
    const Comparison& comparison = *alternatives.comparison;
    const ComparedDesign& own = comparison.designs.front();
    const ComparedDesign& rival = bestRivalIn(comparison);
    const bool ahead = comparison.best.value_or(0) != 0;
    Message text = ahead ? whyAhead(rival, own) : phrase("“%1”. %2", rival.name, whyBehind(rival, own));
    if (asked.hidePrices == true) {
        text = ahead ? phrase("“%1”. %2", rival.name, unpricedWhy(rival.result.summary, rival, own))
                     : phrase("“%1”. %2", rival.name, unpricedWhy(whyBehind(rival, own), rival, own));
    }
    if (ahead && std::ranges::count(rival.result.findings, "single-point-of-failure", &Finding::rule) > 0) {
        text = joined({text, phrase("One failure can stop it.")});
    }
    const bool doubtful = !comparison.warnings.empty() || !alternatives.unjudged.isEmpty();
    return {Paragraph{joined({text, doubtful ? phrase("See the warnings under “Options side by side”.") : QString()}),
                      phrase(ahead ? "Also studied" : "Runner-up")}};
}

Blocks alternativeBlocks(const Alternatives& alternatives, const Presentation& asked) {
    Blocks blocks;
    Messages warnings(alternatives.unjudged.begin(), alternatives.unjudged.end());
    if (const auto& comparison = alternatives.comparison) {
        blocks = {Paragraph{.text = phrase("Each option was solved under the same workloads, term and limits."),
                            .withNext = true}};
        // No more to a table than can be read across a page, and none left alone.
        const std::vector<size_t> order = ownFirst(*comparison);
        const size_t across = order.size() > 4 ? 3 : 4;
        for (size_t first = 0; first < order.size(); first += across) {
            blocks.emplace_back(optionTable(*comparison,
                                            std::span(order).subspan(first, std::min(across, order.size() - first)),
                                            {asked.hidePrices == true}));
        }
        for (const size_t index : order | std::views::drop(1)) {
            const ComparedDesign& other = comparison->designs[index];
            const ComparedDesign& own = comparison->designs.front();
            const bool ahead =
                std::ranges::find(comparison->ranking, index) < std::ranges::find(comparison->ranking, 0);
            const Message why =
                asked.hidePrices == true
                    ? phrase("“%1”. %2", other.name, unpricedWhy(ahead ? Message() : whyBehind(other, own), other, own))
                : ahead && other.works() ? whyAhead(other, own)
                                         : phrase("“%1”. %2", other.name, whyBehind(other, own));
            // That one merely costs more, the table says.
            if (ahead || other.result.verdict < Verdict::Marginal || other.cost.value <= own.cost.value ||
                asked.hidePrices == true) {
                blocks.emplace_back(Paragraph{why});
            }
        }
        if (asked.hidePrices != true) {
            BarChart chart = costChart(*comparison);
            chart.bars.front().label = phrase("Our proposal");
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
