#include "core/report/advice_exhibits.h"

#include "core/compare/qualities.h"
#include "core/design/node.h"
#include "core/present/wording.h"

#include <cmath>

namespace millrace::report {
namespace {

constexpr size_t risksShown = 4;

/// A variant whose lead is in the other list stands by itself.
std::map<QString, QString> leadsAmong(const std::vector<Option>& options) {
    std::map<QString, QString> leads;
    for (const Option& option : options) {
        if (const Option* lead = findBy(options, &Option::key, option.variantOf); lead && lead->variantOf.isEmpty()) {
            leads[option.key] = lead->key;
        }
    }
    return leads;
}

Cell nameCell(const Option& option) {
    return {.text = option.name, .note = option.makeUp, .strong = true};
}

QString placeOf(const Option& option, const Advice& advice) {
    const bool winner = !advice.candidates.empty() && advice.candidates.front().key == option.key;
    return winner        ? phrase("recommended")
           : option.tied ? phrase("tied on price")
           : option.levelWith.contains(advice.candidates.empty() ? QString() : advice.candidates.front().vendor)
               ? phrase("level on price")
           : option.onFrontier ? phrase("on the frontier")
                               : QString();
}

/// The checks that keep it from passing, which need not include the one with the least margin.
QString causeOf(const Result& result) {
    QStringList titles;
    for (const Check& check : result.checks) {
        if (check.status != Status::Pass) {
            titles << (check.status == Status::Unknown ? phrase("%1 unknown", check.title) : check.title);
        }
    }
    titles.removeDuplicates();
    return titles.isEmpty() ? QString() : phrase("cause: %1", titles.join(", "));
}

Cell standingCell(const Option& option, const Advice& advice) {
    Cell cell = verdictCell(option.result.verdict);
    cell.note = causeOf(option.result);
    if (cell.note.isEmpty()) {
        cell.note = placeOf(option, advice);
    } else {
        cell.text = joined({cell.text, placeOf(option, advice)}, ", ");
    }
    return cell;
}

/// Or what keeps it out of the contest on price.
Cell chanceCell(const Option& option) {
    if (option.result.verdict != Verdict::Pass) {
        return verdictCell(option.result.verdict);
    }
    if (!option.chanceCheapest) {
        return option.survives
                   ? Cell{phrase("self-built")}
                   : Cell{.text = phrase("one failure"), .note = phrase("can stop it"), .mark = Mark::Caution};
    }
    const Share percent(std::round(option.chanceCheapest->value() * 100) / 100);
    return {percent > Share() ? Message(percent) : phrase("under 1 %"), phrase("chance")};
}

std::vector<Fact> figuresOf(const Option& option, const Advice& advice) {
    const Result& result = option.result;
    std::vector<Fact> figures;
    for (const WorkloadResult& job : result.workloads) {
        const auto headlines = result.headlines.find(job.id);
        if (headlines == result.headlines.end()) {
            continue;
        }
        for (const Headline& headline : headlines->second) {
            if (headline.id != "cost" && headline.value.holdsQuantity()) {
                figures.push_back(
                    {.label = result.workloads.size() > 1 ? phrase("%1, %2", headline.title, job.name) : headline.title,
                     .value = flagged(headline.value, headline.working.unverified()),
                     .note = headline.note,
                     .mark = headline.status ? markOf(*headline.status) : Mark::None});
            }
        }
    }
    if (option.sized) {
        const Cell total = costCell(option);
        figures.push_back({.label = costTitle(advice),
                           .value = flagged(total.text, result.cost.total.working.unverified()),
                           .note = total.note});
        const auto addCost = [&]<class Typed>(const Message& label, const Figure<Typed>& figure, bool whole) {
            if (figure.value > Typed()) {
                figures.push_back({.label = label, .value = whole ? textOf(figure) : phrase("≥ %1", textOf(figure))});
            }
        };
        addCost(phrase("GPU time wasted"), Figure<Money>{result.idleCost()}, true);
        addCost(phrase("Purchase"), result.cost.purchase, result.cost.unpriced.isEmpty());
        addCost(phrase("Fees and staff"), result.cost.monthly, result.cost.unpriced.isEmpty());
        addCost(phrase("Support over the term"), result.cost.support, result.cost.unpriced.isEmpty());
        addCost(phrase("Energy over the term"), result.cost.energy, result.cost.unknownPower.isEmpty());
        addCost(phrase("Added power"), result.cost.power, result.cost.unknownPower.isEmpty());
        if (result.cost.rackUnits > 0) {
            figures.push_back(
                {.label = phrase("Added rack units"),
                 .value = phrase(result.cost.unknownSize.isEmpty() ? "%1" : "≥ %1", result.cost.rackUnits)});
        }
    }
    return figures;
}

std::vector<Cell> checkLines(const Result& result) {
    std::vector<Check> checks = result.checks;
    std::ranges::stable_sort(checks, {}, &Check::status);
    return mapped<std::vector<Cell>>(checks, [&](const Check& check) {
        const WorkloadResult* job = result.workloads.size() > 1 ? findById(result.workloads, check.workload) : nullptr;
        return Cell{phrase("%1: %2", job ? phrase("%1, %2", check.title, job->name) : check.title, outcomeOf(check)),
                    check.reason, markOf(check.status), true};
    });
}

OptionSheet::Part risksOf(const Result& result) {
    const size_t all = result.findings.size();
    OptionSheet::Part part{all > risksShown ? phrase("Top %1 of %2 risks", risksShown, all) : phrase("Risks")};
    for (const Finding& finding : std::span(result.findings).first(std::min(all, risksShown))) {
        part.lines.push_back({finding.title, finding.message, markOf(finding.severity), true});
    }
    return part;
}

Cell changedCost(const std::optional<Money>& cost, const std::optional<Money>& present) {
    if (!cost) {
        return {.text = phrase("cannot pass"), .mark = Mark::Bad};
    }
    if (present <= Money()) {
        return {*cost};
    }
    const Share change(std::round(((*cost / *present).value() - 1) * 100) / 100);
    return {*cost, change > Share()   ? phrase("%1 more", change)
                   : change < Share() ? phrase("%1 less", change * -1)
                                      : phrase("about the same")};
}

} // namespace

Cell verdictCell(Verdict verdict) {
    return {.text = labelOf(verdict), .mark = markOf(verdict)};
}

Cell costCell(const Option& option) {
    const Cost& cost = option.result.cost;
    if (!option.sized) {
        return {phrase("not priced"), phrase("no size is enough")};
    }
    if (!cost.unpriced.isEmpty()) {
        return {cost.total.value > Money() ? phrase("≥ %1", *cost.total.value) : unknownText(),
                counted(cost.unpriced.size(), "%1 item unpriced", "%1 items unpriced")};
    }
    return {.text = textOf(cost.total.value), .note = rangeOf(cost.total), .strong = true};
}

Cell marginCell(const Option& option) {
    if (!option.margin) {
        return {unknownText()};
    }
    const Share margin(std::floor((option.margin->value() * 1000) + 1e-6) / 1000);
    return {marginOf({.margin = margin, .status = margin < Share() ? Status::Fail : Status::Pass}),
            option.tightest.title};
}

Message costTitle(const Advice& advice) {
    const std::vector<Option>& options = advice.candidates.empty() ? advice.rejected : advice.candidates;
    if (options.empty()) {
        return phrase("Cost");
    }
    const Seconds term = options.front().result.cost.term;
    return term >= unit::year ? phrase("%1-year cost", (term / unit::year).value()) : phrase("Cost over %1", term);
}

OptionTable shortlistTable(const Advice& advice) {
    const bool wastes = std::ranges::any_of(
        advice.candidates, [](const Option& option) { return option.place > 0 && option.result.idleCost() > Money(); });
    OptionTable list;
    list.table.columns = {{phrase("Design")}, {costTitle(advice), true, 0.2}};
    if (wastes) {
        list.table.columns.push_back({phrase("GPUs idle"), true, 0.14});
    }
    list.table.columns.push_back({phrase("Cheapest"), true, 0.15});
    for (const Option& option : advice.candidates) {
        if (option.place == 0) {
            continue;
        }
        Row& row = list.table.add(
            {{.text = phrase("%1. %2", option.place, option.name), .note = option.chooseWhen, .strong = true},
             costCell(option)});
        if (const auto idle = option.result.idleCost(); wastes) {
            row.cells.push_back(idle ? Cell{*idle, phrase("%1 in all", *idle + *option.result.cost.total.value)}
                                     : Cell{unknownText()});
        }
        row.cells.push_back(chanceCell(option));
        row.elements = {option.key};
    }
    return list;
}

OptionTable candidateTable(const Advice& advice) {
    OptionTable list{.leads = leadsAmong(advice.candidates)};
    const bool caused =
        std::ranges::any_of(advice.candidates, [](const Option& option) { return !causeOf(option.result).isEmpty(); });
    list.table.columns = {{phrase("Design")},
                          {phrase("Verdict"), false, caused ? 0.248 : 0.155},
                          {costTitle(advice), true, 0.2},
                          {phrase("Least margin"), true, 0.17}};
    for (const Option& option : advice.candidates) {
        Row& row =
            list.table.add({nameCell(option), standingCell(option, advice), costCell(option), marginCell(option)});
        row.elements = {option.key};
    }
    return list;
}

OptionTable rejectedTable(const Advice& advice) {
    OptionTable list{.leads = leadsAmong(advice.rejected)};
    list.table.columns = {{phrase("Option")}, {phrase("Why not"), false, 0.44}, {costTitle(advice), true, 0.2}};
    for (const Option& option : advice.rejected) {
        const Cell reasons{.text = joined(mapped<Messages>(option.objections, &Objection::text)), .mark = Mark::Bad};
        list.table.add({nameCell(option), reasons, costCell(option)}).elements = {option.key};
    }
    return list;
}

const Option* findOption(const Advice& advice, const QString& key) {
    const Option* candidate = findBy(advice.candidates, &Option::key, key);
    return candidate ? candidate : findBy(advice.rejected, &Option::key, key);
}

OptionSheet sheetOf(const Option& option, const Advice& advice) {
    OptionSheet sheet{.standing = verdictCell(option.result.verdict), .figures = figuresOf(option, advice)};
    sheet.standing.text = joined({sheet.standing.text, placeOf(option, advice)}, ", ");
    if (!option.objections.empty()) {
        sheet.standing = {.text = phrase("Rejected"), .mark = Mark::Bad};
    }
    sheet.reasons.push_back({joined({option.chooseWhen, option.why})});
    for (const Quality& quality : option.qualities) {
        const bool known = !quality.value.isEmpty();
        sheet.qualities.push_back({.label = quality.label,
                                   .value = known ? flagged(quality.value, quality.source.unverified()) : unknownText(),
                                   .known = known});
    }
    OptionSheet::Part premises{phrase("It takes for granted")};
    for (const QString& premise : option.premises) {
        premises.lines.push_back({.text = premise, .mark = Mark::Note});
    }
    sheet.parts = {premises, risksOf(option.result), {phrase("Requirements"), checkLines(option.result)}};
    std::erase_if(sheet.parts, [](const OptionSheet::Part& part) { return part.lines.empty(); });
    const auto anyFlagged = [](const auto& facts) { return std::ranges::any_of(facts, isFlagged, &Fact::value); };
    sheet.legend = joined({anyFlagged(sheet.figures) || anyFlagged(sheet.qualities) ? daggerLegend() : QString(),
                           option.sized ? option.result.cost.basis : QString()});
    return sheet;
}

std::vector<Cell> briefLines(const Design& design, const Result& result) {
    auto lines = mapped<std::vector<Cell>>(result.workloads, [](const WorkloadResult& job) {
        return Cell{.text = job.name, .note = job.summary(), .strong = true};
    });
    QStringList owned;
    for (const NodeResult& shown : result.nodes) {
        if (const Node* node = findById(design.nodes, shown.id); node && node->isOwned()) {
            owned << shown.title;
        }
    }
    if (!owned.isEmpty()) {
        lines.push_back({.text = phrase("Owned, and so not priced"), .note = owned.join('\n'), .strong = true});
    }
    if (design.servesAWorkload()) {
        lines.push_back({phrase("As drawn"), result.summary, markOf(result.verdict), true});
    }
    return lines;
}

Table sensitivityTable(const std::vector<Sensitivity>& inputs, const Advice& advice) {
    Table table{.columns = {{phrase("Input")},
                            {phrase("Cost with it halved"), true, 0.25},
                            {phrase("Cost with it doubled"), true, 0.25}}};
    const Option* winner = inputs.empty() ? nullptr : findBy(advice.candidates, &Option::key, inputs.front().key);
    if (!winner) {
        return table;
    }
    table.lead = phrase("%1 costs %2 as the brief stands. Here it is sized afresh with one input changed.",
                        winner->name, costCell(*winner).text);
    const std::optional<Money> total = winner->result.cost.total.value;
    const std::optional<Money> present = inputs.front().unchanged ? inputs.front().unchanged : total;
    if (present && total && *present != *total) {
        table.lead = phrase("%1 costs %2 within the budget, and %3 when sized without one. Here it is sized without "
                            "one, with one input changed.",
                            winner->name, costCell(*winner).text, *present);
    }
    for (const Sensitivity& input : inputs) {
        table.add({{.text = input.input, .note = input.value, .strong = true},
                   changedCost(input.halved, present),
                   changedCost(input.doubled, present)});
    }
    return table;
}

Messages crossoverSentences(const std::vector<Sensitivity>& inputs) {
    Messages sentences;
    for (const Sensitivity& input : inputs) {
        sentences << mapped<Messages>(input.crossovers, &Sensitivity::Crossover::text);
    }
    return sentences.isEmpty() ? Messages{phrase("No other option takes the lead at any value that was tried.")}
                               : sentences;
}

} // namespace millrace::report
