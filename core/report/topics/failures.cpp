#include "core/report/topics/topics.h"
#include "core/report/wording.h"

#include <cmath>

namespace millrace::report {
namespace {

/// The table lists the rest.
constexpr size_t mostBars = 8;
constexpr double percent = 100;

Working workingOf(const Outage& outage) {
    Working working{
        phrase("The design is solved again without this part, and its peak is set against the healthy one.")};
    working.steps.push_back({phrase("Still available"), outage.available ? phrase("yes") : phrase("no")});
    if (outage.available) {
        working.steps.push_back({phrase("Share of reads left"), textOf(outage.readShare)});
        working.steps.push_back({phrase("Share of writes left"), textOf(outage.writeShare)});
    }
    if (outage.rebuild) {
        working.steps.push_back({phrase("Rebuild"), format(*outage.rebuild)});
    }
    return working;
}

/// Worst first.
std::vector<Outage> outagesOf(const Focus& focus) {
    std::vector<Outage> outages;
    std::ranges::copy_if(focus.result.failures, std::back_inserter(outages),
                         [&](const Outage& outage) { return outage.platform == focus.platform->id; });
    std::ranges::sort(outages, {}, [](const Outage& outage) {
        return std::tuple(outage.available, outage.readShare.value_or(unit::whole).value(), outage.what);
    });
    return outages;
}

BarChart speedChart(const std::vector<Outage>& outages) {
    BarChart chart{.title = outages.size() > mostBars ? phrase("Read speed after the %1 worst failures", mostBars)
                                                      : phrase("Read speed after each failure"),
                   .unit = phrase("% of the healthy peak"),
                   .threshold = Threshold{percent, phrase("healthy")}};
    for (const Outage& outage : std::span(outages).first(std::min(outages.size(), mostBars))) {
        const bool late = outage.deadlineHolds == false;
        const QString left = late ? phrase("%1, deadline missed", textOf(outage.readShare)) : textOf(outage.readShare);
        chart.bars.push_back({.label = outage.what,
                              .span = {0, outage.available ? outage.readShare.value_or(Share()).value() * percent : 0},
                              .text = outage.available ? left : phrase("storage stops"),
                              .tone = !outage.available ? Tone::Failed
                                      : late            ? Tone::Limit
                                                        : Tone::Plain,
                              .element = outage.element,
                              .working = workingOf(outage)});
    }
    return chart;
}

Table outageTable(const std::vector<Outage>& outages) {
    const bool deadline =
        std::ranges::any_of(outages, [](const Outage& each) { return each.deadlineHolds.has_value(); });
    const bool rebuild = std::ranges::any_of(outages, [](const Outage& each) { return each.rebuild.has_value(); });
    Table table{.title = phrase("What is left after each failure"),
                .columns = {{phrase("Lost")}, {phrase("Storage")}, {phrase("Reads"), true}, {phrase("Writes"), true}}};
    if (rebuild) {
        table.columns.push_back({phrase("Rebuild"), true});
    }
    if (deadline) {
        table.columns.push_back({phrase("Deadline")});
    }
    for (const Outage& outage : outages) {
        Row row{.cells = {{outage.what},
                          outage.available ? Cell{.text = phrase("Stays up"), .mark = Mark::Good}
                                           : Cell{.text = phrase("Stops"), .mark = Mark::Bad},
                          {outage.available ? textOf(outage.readShare) : QString()},
                          {outage.available ? textOf(outage.writeShare) : QString()}},
                .elements = {outage.element},
                .working = workingOf(outage)};
        if (rebuild) {
            row.cells.push_back({outage.rebuild ? format(*outage.rebuild) : QString()});
        }
        if (deadline) {
            row.cells.push_back(!outage.deadlineHolds   ? Cell{}
                                : *outage.deadlineHolds ? Cell{.text = phrase("Holds"), .mark = Mark::Good}
                                                        : Cell{.text = phrase("Missed"), .mark = Mark::Caution});
        }
        table.rows.push_back(row);
    }
    return table;
}

QString summaryOf(const PlatformResult& platform, const std::vector<Outage>& outages) {
    const auto stops = std::ranges::count(outages, false, &Outage::available);
    QStringList sentences{phrase("Each kind of unit, cable and drive is lost in turn.")};
    sentences << (stops == 0 ? phrase("%1 stays up through every one.", platform.name)
                             : phrase("%1 stops in %2 of these %3 cases.", platform.name, stops, outages.size()));
    const auto worst = std::ranges::find(outages, true, &Outage::available);
    if (worst != outages.end() && worst->readShare && *worst->readShare < unit::whole) {
        sentences << phrase("The worst that it survives leaves %1 of its read speed.", *worst->readShare);
    }
    if (std::ranges::any_of(outages, [](const Outage& each) { return each.deadlineHolds.has_value(); })) {
        sentences << phrase("The deadline is judged as if the failure were never mended.");
    }
    return joined(sentences);
}

/// Only the order of magnitude means anything.
QString chanceText(const std::optional<Share>& chance) {
    if (!chance) {
        return unknownText();
    }
    const double odds = 1 / std::max(chance->value(), 1e-300);
    if (odds < 10) {
        return format(*chance);
    }
    return odds > 1e9 ? phrase("under 1 in a billion")
                      : phrase("about 1 in %1", Count(std::pow(10, std::round(std::log10(odds)))));
}

Table layoutTable(std::vector<Durability> layouts) {
    std::ranges::sort(layouts, {},
                             [](const Durability& each) { return each.annualLoss.value_or(Share(2)).value(); });
    Table table{.title = phrase("Protection layouts, safest first: a ranking, not a promise"),
                .columns = {{phrase("Layout")},
                            {phrase("Share of raw kept"), true},
                            {phrase("Rebuild of a drive"), true},
                            {phrase("Chance of loss in a year"), true}}};
    for (const Durability& layout : layouts) {
        const QString chance = chanceText(layout.annualLoss);
        table.rows.push_back(
            {.cells = {{.text = layout.chosen ? phrase("%1 (this design)", layout.protection) : layout.protection,
                        .strong = layout.chosen},
                       {format(layout.efficiency)},
                       {textOf(layout.rebuild)},
                       {chance}},
             .working = statedFact(phrase("Chance of loss in a year"), chance,
                                   phrase("Assumes that drives fail independently. Real ones fail together, so use "
                                          "this only to rank layouts."))
                            .working});
    }
    return table;
}

} // namespace

Topic failuresTopic(const Focus& focus) {
    if (!focus.platform) {
        return {.whyEmpty =
                    phrase("Add a storage platform to see what is left when a unit, a cable or a drive fails.")};
    }
    const PlatformResult& platform = *focus.platform;
    const std::vector<Outage> outages = outagesOf(focus);
    Topic topic{.subject = platform.name};
    if (outages.empty()) {
        topic.whyEmpty = platform.managed && platform.clients > 0
                             ? phrase("%1 is a managed service: its provider handles failures.", platform.name)
                             : phrase("Cable %1 to the GPU nodes to see what is left after a failure.", platform.name);
        return topic;
    }
    topic.aspects.push_back(
        {.name = phrase("Speed"), .summary = summaryOf(platform, outages), .exhibit = speedChart(outages)});
    topic.aspects.push_back({.name = phrase("Details"), .exhibit = outageTable(outages)});
    if (!platform.layouts.empty()) {
        topic.aspects.push_back(
            {.name = phrase("Protection"), .exhibit = layoutTable(platform.layouts), .inProposal = false});
    }
    return topic;
}

} // namespace millrace::report
