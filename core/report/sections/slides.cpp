#include "core/report/sections/slides.h"

#include "core/base/abridged.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "core/report/naming.h"
#include "core/report/prices.h"
#include "core/report/sections/sections.h"
#include "core/report/topics/topics.h"

#include <ranges>

namespace millrace::report {
namespace {

constexpr size_t mostRows = 7;
constexpr size_t mostOptions = 4;

/// Cuts a table down to what can be read from the back of a room, and says so.
Message cutShort(Table& table) {
    const size_t more = table.rows.size() - std::min(table.rows.size(), mostRows);
    table.rows.resize(table.rows.size() - more);
    return more > 0 ? phrase("The proposal lists %1 more.", more) : QString();
}

Slide needSlide(const Design& design, const Result& result) {
    Table table = needsTable(design, result);
    if (table.rows.size() == 1) {
        Table upright{.columns = {{.heading = table.rows.front().cells.front().text, .share = 0.3}, {.share = 0.7}}};
        for (size_t column = 1; column < table.columns.size(); ++column) {
            const Cell& cell = table.rows.front().cells[column];
            upright.add(
                {{.text = table.columns[column].heading, .strong = true}, {joined({cell.text, cell.note}, ", ")}});
        }
        table = upright;
    }
    const Message caption = cutShort(table);
    return {phrase("What the storage must do"), table, caption};
}

/// The drawing is too fine for a slide, so this gives it as GPU nodes, switches and platforms.
Paths overviewOf(const Design& design, const Result& result) {
    constexpr size_t mostPlatforms = 3;
    constexpr qsizetype mostLines = 4;
    const auto titlesOf = [&](Kind kind) {
        Messages titles;
        for (const NodeResult& node : result.nodes) {
            titles << (node.kind == kind ? Messages{node.title} : Messages());
        }
        return abridged(titles, mostLines);
    };
    const std::vector<Focus> platforms = platformFocuses(result);
    const auto rows = static_cast<int>(std::min(platforms.size(), mostPlatforms));
    Paths paths{.boxes = {{phrase("GPU nodes"), titlesOf(Kind::Compute), 0, 0, rows, Tone::Faint}}};
    if (const Messages switches = titlesOf(Kind::Switch); !switches.isEmpty()) {
        paths.boxes.push_back({phrase("Network"), switches, 1, 0, rows, Tone::Faint});
    }
    const size_t last = paths.boxes.size() - 1;
    for (int row = 0; row < rows; ++row) {
        const PlatformResult& platform = *platforms[row].platform;
        const auto nodes = mapped<Messages>(findById(design.platforms, platform.id)->allNodes(),
                                            [&](const QString& id) { return nodeTitles(result, {id}); });
        paths.rows << labelOf(platform.transport);
        paths.boxes.push_back({platform.name,
                               abridged(nodes, mostLines) << phrase("%1 usable", textOf(platform.capacity.usable)),
                               static_cast<int>(last) + 1, row, 1, Tone::Strong});
        paths.arrows.push_back({last, paths.boxes.size() - 1, row,
                                phrase("Reads %1\nWrites %2", expectedText(platform.read.expected),
                                       expectedText(platform.write.expected))});
        if (last > 0) {
            paths.arrows.push_back({0, last, row});
        }
    }
    return paths;
}

Slide verdictSlide(const Design& design, const Result& result) {
    const Recommendation advice = recommendationFor(design, result);
    const Blocks blocks = mainRequirementBlocks(design, result);
    const Table* checks = blocks.empty() ? nullptr : std::get_if<Table>(blocks.data());
    Table table = checks ? *checks : Table{.columns = {{}}, .rows = {{{{result.summary}}}}};
    std::ranges::stable_partition(table.rows, [](const Row& row) { return row.cells.back().mark != Mark::Good; });
    for (Row& row : table.rows) {
        row.note = {};
        row.cells.front().text = joined({row.cells.front().text, row.cells.front().note}, ": ");
        std::ranges::for_each(row.cells, [](Cell& cell) { cell.note = {}; });
    }
    const Message more = cutShort(table);
    // A slide has room for a few lines. A longer summary is for the speaker.
    constexpr qsizetype longestShown = 200;
    const QString own = design.proposal->summary.simplified();
    const bool shown = own.size() <= longestShown;
    return {advice.headline, table, joined({shown ? own : QString(), advice.sentence, table.lead, more}),
            shown ? QString() : design.proposal->summary};
}

Slide complianceSlide(const Result& result) {
    std::vector<Compliance> all = result.requirements;
    std::ranges::stable_sort(all, {}, &Compliance::status);
    constexpr size_t mostShown = 5;
    const bool cut = all.size() > mostShown;
    all.resize(std::min(all.size(), mostShown));
    return {phrase("Your requirements"), complianceTable(all, result),
            joined({complianceSentence(result), cut ? phrase("The proposal answers each one.") : QString()})};
}

Slide costSlide(const Result& result, bool hidePrices) {
    const Cost& cost = result.cost;
    if (hidePrices) {
        const Blocks blocks = unpricedBillBlocks(result);
        Table table = blocks.empty() ? Table() : std::get<Table>(blocks.back());
        const Message more = cutShort(table);
        return {phrase("What is bought"), table,
                joined({blocks.empty() ? Message() : std::get<Paragraph>(blocks.front()).text, more})};
    }
    std::vector<CostShare> shares = cost.breakdown;
    std::ranges::sort(shares, std::greater(), &CostShare::overTerm);
    Table table{.columns = {{.heading = phrase("Item"), .share = 0.6}, {phrase("Over %1", cost.term), true, 0.4}}};
    for (const CostShare& share : shares) {
        if (share.overTerm > Money()) {
            table.add({{labelOf(share.group)}, {share.overTerm}});
        }
    }
    if (!table.rows.empty()) {
        table.add({{phrase(cost.unpriced.isEmpty() ? "Total" : "Total of what has a price")}, {textOf(cost.total)}})
            .total = true;
    }
    return {phrase("What it costs"), table, costSentence(result)};
}

Slide nextStepsSlide(const Result& result, const Plan& plan) {
    Table table{.columns = {{.share = 0.25}, {.share = 0.75}}};
    const auto add = [&](const char* step, const Message& work) {
        table.add({{.text = phrase("%1. %2", table.rows.size() + 1, phrase(step)), .strong = true}, {work}});
    };
    if (result.verdict == Verdict::Fail) {
        add("Mend the design", phrase("Order nothing while it fails on %1.", result.failsOn));
    } else if (result.verdict != Verdict::Pass) {
        add("Settle", phrase("Close the open points in the verdict before committing."));
    }
    if (result.cost.estimated || !result.cost.unpriced.isEmpty()) {
        add("Quote", phrase("Replace each estimated or missing price with a dated quote."));
    }
    add("Pilot", phrase("Connect a few clients, and copy a sample of the data."));
    if (const auto tests =
            std::ranges::count_if(plan, [](const ValidationStep& step) { return !step.acceptance.isEmpty(); });
        tests > 0) {
        add("Accept", counted(tests, "Run the acceptance test, whose mark is your requirement.",
                              "Run the %1 acceptance tests, whose marks are your requirements."));
    }
    add("Move over", phrase("Move the jobs in groups, and keep the old copy until a whole run has ended."));
    return {phrase("Next steps"), table};
}

void dropEmptySlides(std::vector<Slide>& slides) {
    std::erase_if(slides, [](const Slide& slide) {
        const auto* table = std::get_if<Table>(&slide.content);
        return table && table->rows.empty();
    });
}

} // namespace

std::vector<Slide> slidesOf(const Design& design, const Result& result, const Alternatives& alternatives,
                            const Plan& plan) {
    const Presentation& asked = *design.proposal;
    const auto wanted = [&](const char* key) { return !asked.omit.contains(key); };
    std::vector<Slide> slides;
    if (wanted("workload")) {
        slides.push_back(needSlide(design, result));
    }
    if (wanted("design") && !result.platforms.empty()) {
        slides.push_back({phrase("The design"), overviewOf(design, result),
                          phrase("%1. The rates are expected peaks.", capitalised(storageInWords(design, result))),
                          makeUpLines(design, result).join(u'\n')});
    }
    slides.push_back(verdictSlide(design, result));
    if (wanted("compliance") && !result.requirements.empty()) {
        slides.push_back(complianceSlide(result));
    }
    if (const auto chart = limitChart(result, 6); chart && wanted("performance")) {
        slides.push_back({phrase("What limits the reads"), *chart, readLimitSentence(result)});
    }
    if (const auto& comparison = alternatives.comparison) {
        std::vector<size_t> order = ownFirst(*comparison);
        order.resize(std::min(order.size(), mostOptions));
        const bool doubtful = !comparison->warnings.empty();
        slides.push_back(
            {phrase("Options side by side"), optionTable(*comparison, order, {asked.hidePrices == true, true}),
             joined({phrase("Each was solved under the same workloads, term and limits."),
                     doubtful ? phrase("They may not be like for like; the proposal says why.") : QString()}),
             joined(mapped<Messages>(comparison->warnings, &ComparisonWarning::text))});
    }
    if (wanted("cost")) {
        slides.push_back(costSlide(result, asked.hidePrices == true));
    }
    if (wanted("risks")) {
        const Table risks = mainRiskTable(design, result, 3);
        slides.push_back({risks.title, risks});
    }
    if (wanted("rollout") && !result.platforms.empty()) {
        slides.push_back(nextStepsSlide(result, plan));
    }
    dropEmptySlides(slides);
    return slides;
}

std::vector<Slide> slidesOf(const Comparison& comparison, const Style& style) {
    constexpr size_t mostCharts = 4;
    const Recommendation advice = recommendationOf(comparison);
    Table ranking = rankingTable(comparison, style.hidePrices);
    std::ranges::for_each(ranking.rows, [](Row& row) { row.note = {}; });
    const Message warnings = joined(mapped<Messages>(comparison.warnings, &ComparisonWarning::text));
    std::vector<Slide> slides{
        {advice.headline, ranking,
         joined({advice.sentence, warnings.isEmpty() ? QString() : phrase("The figures may not be like for like.")}),
         warnings}};
    for (size_t first = 0; first < comparison.ranking.size(); first += mostOptions) {
        const auto some =
            std::span(comparison.ranking).subspan(first, std::min(mostOptions, comparison.ranking.size() - first));
        slides.push_back({phrase("Side by side"), optionTable(comparison, some, {style.hidePrices, true, false})});
    }
    for (BarChart& chart : comparisonCharts(comparison, style) | std::views::take(mostCharts)) {
        const Message title = std::exchange(chart.title, {});
        slides.push_back({title, chart});
    }
    return slides;
}

} // namespace millrace::report
