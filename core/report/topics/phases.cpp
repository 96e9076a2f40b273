#include "core/present/wording.h"
#include "core/report/bill_lines.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

#include <cmath>
#include <ranges>

namespace millrace::report {
namespace {

Table overview(const Result& result) {
    Table table{.columns = {{phrase("Phase")},
                            {phrase("From")},
                            {phrase("GPUs"), true},
                            {phrase("Safe to fill"), true},
                            {phrase("Power by then"), true},
                            {phrase("Its purchase"), true},
                            {phrase("Result")}}};
    for (const PhaseResult& phase : result.phases) {
        const Message space = joined(
            mapped<Messages>(phase.spaces,
                             [&](const PhaseResult::Space& each) {
                                 const Message safe = textOf(each.capacity.safe);
                                 return phase.spaces.size() > 1
                                            ? phrase("%1: %2", findById(result.platforms, each.platform)->name, safe)
                                            : safe;
                             }),
            "\n");
        const bool unpriced = std::ranges::any_of(phase.bill, &BillLine::unpriced);
        Row& row = table.add(
            {{.text = phase.name, .strong = true},
             {phase.date},
             {formatInteger(phase.gpus)},
             {space},
             {result.cost.unknownPower.isEmpty() ? Message(phase.power) : phrase("at least %1", phase.power)},
             {unpriced ? phrase("at least %1", phase.purchase) : flagged(phase.purchase, result.cost.estimated)},
             {.text = labelOf(phase.verdict), .mark = markOf(phase.verdict), .strong = true}});
        row.note = phase.verdict == Verdict::Pass ? QString() : phase.summary;
    }
    return table;
}

/// Month by month, for data that grows within a phase.
Exhibit spaceChart(const Result& result, const PlatformResult& platform, const Style& style) {
    Bytes most;
    for (const PhaseResult& phase : result.phases) {
        const auto* space = findBy(phase.spaces, &PhaseResult::Space::platform, platform.id);
        if (!space || !space->capacity.safe.value || space->capacity.held <= Bytes()) {
            return {};
        }
        most = std::max(most, *space->capacity.safe.value);
    }
    const Scale<Bytes> size = scaleFor(most, style);
    StepChart chart{.title = phrase("%1: data against capacity", platform.name),
                    .unit = size.unit,
                    .timeUnit = phrase("years"),
                    .traces = {{phrase("Safe to fill")}, {phrase("Data")}}};
    for (const PhaseResult& phase : result.phases) {
        const Capacity& capacity = findBy(phase.spaces, &PhaseResult::Space::platform, platform.id)->capacity;
        const double growth = (capacity.heldLater / capacity.held).value();
        const double years = (phase.length / unit::year).value();
        const int steps = growth > 1 ? std::clamp(static_cast<int>(years * 12), 1, 120) : 1;
        const double from = (phase.start / unit::year).value();
        for (int step = 0; step < steps; ++step) {
            chart.steps.push_back({from + (years * step / steps), from + (years * (step + 1) / steps)});
            chart.traces[1].levels.push_back(size(capacity.held * std::pow(growth, (step + 1.0) / steps)));
            chart.traces[0].levels.push_back(size(*capacity.safe.value));
        }
    }
    return chart;
}

Table billOf(const PhaseResult& phase) {
    Table table{.title = phrase("What %1 adds", phase.name),
                .columns = {{phrase("Item")}, {phrase("Quantity"), true}, {phrase("Amount"), true}}};
    for (const PrintedLine& printed : printedBill({.bill = phase.bill})) {
        const BillLine& line = printed.line;
        const Message amount = !line.amount   ? Message(line.unpriced() ? unknownText() : QString())
                               : recurs(line) ? Message(*line.amount)
                                              : inFull(line.amount->amount);
        table
            .add({{line.name},
                  {formatInteger(line.quantity)},
                  {flagged(amount, line.amount && line.source.unverified())}})
            .elements = printed.elements;
    }
    return table;
}

} // namespace

Topic phasesTopic(const Focus& focus) {
    const Result& result = focus.result;
    if (result.phases.empty()) {
        return {.whyEmpty = phrase("The design has no later phase.")};
    }
    Topic topic{
        .aspects = {
            {.name = phrase("Overview"),
             .summary = phrase(
                 "The design grows in %1 phases. Each is checked as a whole, with the ports and limits that it needs.",
                 result.phases.size()),
             .exhibit = overview(result)}}};
    for (const PlatformResult& platform : result.platforms) {
        if (Exhibit chart = spaceChart(result, platform, focus.style); chart.index() > 0) {
            topic.aspects.push_back({.name = platform.name, .exhibit = std::move(chart)});
        }
    }
    for (const PhaseResult& phase : result.phases | std::views::drop(1)) {
        if (!phase.bill.empty()) {
            topic.aspects.push_back({.name = phrase("Bill of %1", phase.name), .exhibit = billOf(phase)});
        }
    }
    return topic;
}

} // namespace millrace::report
