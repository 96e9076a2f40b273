#include "core/report/comparison_report.h"

#include "core/compare/standing.h"
#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/prices.h"
#include "core/report/sections/slides.h"
#include "core/report/topics/scale.h"

namespace millrace::report {
namespace {

Cell cellOf(const ComparedValue& entry) {
    return {entry.text, joined({entry.change, entry.note}, "\n"), entry.status ? markOf(*entry.status) : Mark::None};
}

/// "baseline · today"; empty for most designs.
Message rolesOf(const Comparison& comparison, size_t design) {
    return joined({comparison.baseline == design ? phrase("baseline") : QString(),
                   comparison.today == design ? phrase("today") : QString()},
                  " · ");
}

template <class Typed>
BarChart chartOf(const Comparison& comparison, const ComparedRow& row, const Style& style,
                 std::optional<Typed> need = {}) {
    Typed largest;
    for (const ComparedValue& entry : row.values) {
        largest = entry.value ? std::max(largest, entry.value->as<Typed>()) : largest;
    }
    Scale<Typed> scale{Typed(0.01), QStringLiteral("%")};
    if constexpr (!std::same_as<Typed, Share>) {
        scale = scaleFor(largest, style);
    }
    const bool several = comparison.workloads.size() > 1 && !row.workload.isEmpty();
    BarChart chart{.title = several ? phrase("%1: %2", row.label, row.workload) : row.label, .unit = scale.unit};
    for (size_t index = 0; const ComparedValue& entry : row.values) {
        const ComparedDesign& design = comparison.designs[index];
        Bar bar{.label = design.name,
                .span = {0, entry.value ? scale(entry.value->as<Typed>()) : 0},
                .text = design.works() ? entry.text
                                       : phrase(design.result.verdict == Verdict::Fail ? "%1 (design fails)"
                                                                                       : "%1 (design incomplete)",
                                                entry.text),
                .tone = comparison.best == index ? Tone::Strong
                        : design.works()         ? Tone::Plain
                                                 : Tone::Faint,
                .working = entry.working};
        if (entry.low && entry.high) {
            addWhisker(bar, Figure<Typed>{.low = entry.low->as<Typed>(), .high = entry.high->as<Typed>()}, scale);
        }
        chart.bars.push_back(bar);
        ++index;
    }
    if (need) {
        chart.threshold = {scale(*need), phrase(std::same_as<Typed, Seconds> ? "deadline %1" : "needs %1", *need)};
    }
    return chart;
}

/// What a check asks, if it asks the same of every design.
template <class Typed>
std::optional<Typed> commonNeed(const Comparison& comparison, const AlignedWorkload& aligned, const QString& id) {
    std::optional<Typed> need;
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        const WorkloadResult* job = comparison.jobIn(index, aligned);
        const Check* check = firstWhere(comparison.designs[index].result.checks, [&](const Check& each) {
            return job && keyOf(each.kind) == id && each.workload == job->id;
        });
        const Typed* asked = check ? std::get_if<Typed>(&check->limit) : nullptr;
        if (!asked || (need && toThreeDigits(need->value()) != toThreeDigits(asked->value()))) {
            return std::nullopt;
        }
        need = *asked;
    }
    return need;
}

bool showsTwoDeals(const Comparison& comparison) {
    return std::ranges::any_of(comparison.designs, [&](const ComparedDesign& one) {
        return std::ranges::any_of(comparison.designs, [&](const ComparedDesign& other) {
            return givesDealAway(one.result.cost, other.result.cost) &&
                   givesDealAway(other.result.cost, one.result.cost);
        });
    });
}

/// A share of a sum gives it away to anyone who knows the other, so the rows go whole.
void takeOutPrices(Comparison& comparison) {
    for (RowGroup& group : comparison.groups) {
        std::erase_if(group.rows, [](const ComparedRow& row) { return row.money; });
    }
    std::erase_if(comparison.groups, [](const RowGroup& group) { return group.rows.empty(); });
    for (ComparedDesign& entry : comparison.designs) {
        entry.design.proposal->hidePrices = true;
    }
}

} // namespace

Recommendation recommendationOf(const Comparison& comparison) {
    if (!comparison.best) {
        return {Mark::Bad, phrase("No design can be recommended"),
                phrase("Each fails a requirement or is incomplete.")};
    }
    const ComparedDesign& best = comparison.designs[*comparison.best];
    QStringList names{phrase("“%1”", best.name)};
    for (const size_t index : comparison.ranking) {
        if (comparison.designs[index].tied) {
            names << phrase("“%1”", comparison.designs[index].name);
        }
    }
    const bool sure = best.result.verdict == Verdict::Pass;
    return {sure ? Mark::Good : Mark::Caution,
            phrase(names.size() > 1 ? "%1 ranks first, in a tie on price" : "%1 ranks first", names.first()),
            joined({best.why, names.size() > 1 ? phrase("Once prices are quoted, %1 could as well be the cheaper.",
                                                        listed(names.mid(1)))
                                               : QString()})};
}

Table rankingTable(const Comparison& comparison, bool hidePrices) {
    Table table{.columns = {{phrase("Design")},
                            {phrase("Verdict")},
                            {phrase("Least margin")},
                            {phrase("Cost over %1", comparison.term), true}}};
    for (const size_t index : comparison.ranking) {
        const ComparedDesign& entry = comparison.designs[index];
        const Check* tightest = tightestCheck(entry.result);
        const ComparedValue& cost = comparison.row("total_cost")->values[index];
        table.rows.push_back({.cells = {{.text = entry.name, .note = rolesOf(comparison, index), .strong = true},
                                        cellOf(comparison.row("verdict")->values[index]),
                                        tightest ? Cell{marginOf(*tightest), tightest->title} : Cell{"–"},
                                        {cost.text, cost.note}},
                              .note = entry.why});
    }
    if (hidePrices) {
        dropColumn(table, std::ssize(table.columns) - 1);
    }
    return table;
}

Table figureTable(const Comparison& comparison, const RowGroup& group) {
    const size_t count = comparison.designs.size();
    const double labels = count > 3 ? 0.15 : 0.22;
    Table table{.title = group.title, .lead = group.lead, .columns = {{.share = labels}}};
    for (size_t index = 0; index < count; ++index) {
        const Message roles = rolesOf(comparison, index);
        const QString& name = comparison.designs[index].name;
        table.columns.push_back({.heading = roles.isEmpty() ? name : phrase("%1 (%2)", name, roles),
                                 .share = (1 - labels) / static_cast<double>(count)});
    }
    for (const ComparedRow& row : group.rows) {
        std::ranges::transform(row.values, std::back_inserter(table.add({{row.label}}).cells), cellOf);
    }
    return table;
}

Table differenceTable(const Comparison& comparison, size_t design) {
    const ComparedDesign& entry = comparison.designs[design];
    const QString& baseline = comparison.designs[comparison.baseline].name;
    Table table{.title = entry.name,
                .lead = entry.differences.empty() ? phrase("Nothing differs from “%1”.", baseline) : QString(),
                .columns = {{.heading = phrase("Where"), .share = 0.26},
                            {.heading = phrase("What"), .share = 0.16},
                            {.heading = phrase("In the baseline"), .share = 0.29},
                            {.heading = phrase("In this design"), .share = 0.29}}};
    const auto shown = [](const Message& text) { return Cell{text.isEmpty() ? QStringLiteral("–") : text}; };
    QString above;
    for (const Difference& difference : entry.differences) {
        const bool repeats = std::exchange(above, difference.subject) == difference.subject;
        table.add({{repeats ? QString() : difference.subject},
                   {difference.what},
                   shown(difference.before),
                   shown(difference.after)});
    }
    return table;
}

BarChart costChart(const Comparison& comparison) {
    return chartOf<Money>(comparison, *comparison.row("total_cost"), {comparison.currency()});
}

std::vector<BarChart> comparisonCharts(const Comparison& comparison, const Style& style) {
    std::vector charts{costChart(comparison)};
    for (const AlignedWorkload& aligned : comparison.workloads) {
        const auto add = [&]<class Typed>(Typed /*kind*/, const char* id, const char* check = "") {
            const ComparedRow* row = comparison.row(id, aligned.name);
            const auto known = [](const ComparedValue& entry) { return entry.value.has_value(); };
            const auto something = [](const ComparedValue& entry) {
                return entry.value && entry.value != MeasuredValue(0);
            };
            const bool shown =
                row && std::ranges::count_if(row->values, known) > 1 && std::ranges::any_of(row->values, something);
            if (shown) {
                charts.push_back(chartOf(comparison, *row, style, commonNeed<Typed>(comparison, aligned, check)));
            }
            return shown;
        };
        add(ByteRate(), "read", "read");
        add(ByteRate(), "write", "write");
        add(ByteRate(), "degraded_read");
        add(Bytes(), "capacity", "capacity");
        add(Seconds(), "duration", "deadline");
        if (!add(Share(), "after.gpu_utilization")) {
            add(Share(), "gpu_utilization");
        }
        add(Seconds(), "after.step_time");
        add(Money(), "cost_per_job");
    }
    return charts;
}

Proposal comparisonDocument(Comparison comparison, const QDate& date, bool binarySizes) {
    bool pricesHidden = false;
    bool discountsShown = true;
    for (const ComparedDesign& entry : comparison.designs) {
        pricesHidden = pricesHidden || entry.design.proposal->hidePrices == true;
        const bool hasDeal = hasDiscount(entry.design) || entry.result.cost.hasDeal;
        discountsShown = discountsShown && (!hasDeal || showsDiscounts(*entry.design.proposal));
    }
    const bool telling = !pricesHidden && !discountsShown && showsTwoDeals(comparison);
    pricesHidden = pricesHidden || telling;
    std::erase_if(comparison.warnings, [&](const ComparisonWarning& one) { return one.id == "deals" && pricesHidden; });
    const QString& baseline = comparison.designs[comparison.baseline].name;
    Proposal document{.title = phrase("Comparison of %1 designs", comparison.designs.size()),
                      .date = dateText(date),
                      .summary = {recommendationOf(comparison)},
                      .kind = phrase("Storage designs side by side"),
                      .paper = comparison.designs[comparison.baseline].design.proposal->paper.value_or(Paper::A4),
                      .style = {comparison.currency(), binarySizes, pricesHidden},
                      .compares = true};
    if (telling) {
        document.forAuthor = phrase("Prices are left out: the designs buy like hardware on different terms, so their "
                                    "totals would give a discount away. Give them the same deal to show prices.");
    }
    document.slides = slidesOf(comparison, document.style);
    if (comparison.workloadsOf) {
        document.summary.emplace_back(Paragraph{
            phrase("All are judged under the workloads of “%1”.", comparison.designs[*comparison.workloadsOf].name)});
    }
    if (!comparison.warnings.empty()) {
        Table warnings{.title = phrase("The figures may not be like for like"), .columns = {{}}};
        for (const ComparisonWarning& warning : comparison.warnings) {
            warnings.add({{.text = warning.text, .mark = Mark::Caution}});
        }
        document.summary.emplace_back(warnings);
    }
    Table ranking = rankingTable(comparison, pricesHidden);
    if (comparison.best) {
        ranking.rows.front().note = {}; // The recommendation has just said it.
    }
    const auto charts = mapped<Blocks>(comparisonCharts(comparison, document.style), std::identity());
    if (pricesHidden) {
        takeOutPrices(comparison);
    }
    document.summary.emplace_back(ranking);

    Blocks figures{Paragraph{.text = phrase("The differences under the figures are from the baseline, “%1”.", baseline),
                             .withNext = true}};
    for (const RowGroup& group : comparison.groups) {
        figures.emplace_back(figureTable(comparison, group));
    }
    Drawings drawings;
    Blocks differences{Paragraph{.text = phrase("The baseline is “%1”.", baseline), .withNext = true}};
    for (size_t index = 0; ComparedDesign & entry : comparison.designs) {
        keepDealPrivate(entry.differences, discountsShown);
        drawings.drawings.push_back({entry.name, subjectOf(entry.design, entry.result)});
        const Table table = differenceTable(comparison, index);
        if (index++ == comparison.baseline) {
            continue;
        }
        if (table.rows.empty()) {
            differences.insert(differences.end(), {Heading{table.title}, Paragraph{table.lead}});
        } else {
            differences.emplace_back(table);
        }
    }
    document.sections = {{phrase("Figures"), figures, "figures"},
                         {phrase("Charts"), charts, "charts"},
                         {phrase("Diagrams"), {drawings}, "diagrams"},
                         {phrase("What differs"), differences, "differences"}};
    if (pricesHidden) {
        hidePrices(document);
    }
    return document;
}

} // namespace millrace::report
