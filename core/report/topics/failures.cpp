#include "core/present/wording.h"
#include "core/report/topics/topics.h"
#include "core/result/failure_scope.h"
#include "core/result/rack_plan.h"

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
        working.steps.push_back({phrase("Rebuild"), *outage.rebuild});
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
    // A deadline that is missed anyway says nothing about a failure.
    if (const Check* deadline = focus.check(CheckKind::Deadline); deadline && deadline->status == Status::Fail) {
        for (Outage& outage : outages) {
            outage.deadlineHolds.reset();
        }
    }
    return outages;
}

BarChart speedChart(const std::vector<Outage>& outages) {
    BarChart chart{.title = outages.size() > mostBars ? phrase("Read speed after the %1 worst failures", mostBars)
                                                      : phrase("Read speed after each failure"),
                   .unit = phrase("% of the healthy peak"),
                   .threshold = Threshold{percent, phrase("healthy")}};
    for (const Outage& outage : std::span(outages).first(std::min(outages.size(), mostBars))) {
        const bool late = outage.deadlineHolds == false;
        const Message left = late ? phrase("%1, deadline missed", textOf(outage.readShare)) : textOf(outage.readShare);
        chart.bars.push_back({.label = outage.what,
                              .span = {0, outage.available ? outage.readShare.value_or(Share()).value() * percent : 0},
                              .text = outage.available           ? left
                                      : outage.clientsCutOff > 0 ? phrase("cuts off %1", gpuNodes(outage.clientsCutOff))
                                                                 : phrase("storage stops"),
                              .tone = !outage.available ? Tone::Failed
                                      : late            ? Tone::Limit
                                                        : Tone::Plain,
                              .element = outage.element,
                              .working = workingOf(outage)});
    }
    return chart;
}

auto whatIsLeftBy(const Outage& outage) {
    const auto rounded = [](auto quantity) { return toThreeDigits(quantity.value()); };
    return std::tuple(outage.available, outage.clientsCutOff, outage.readShare.transform(rounded),
                      outage.writeShare.transform(rounded), outage.rebuild.transform(rounded), outage.deadlineHolds);
}

/// Nodes that are drawn singly fail alike by the hundred. Of many rows with one outcome, the first few stand for all.
std::vector<Outage> withLikeOnesAbridged(const std::vector<Outage>& outages) {
    constexpr qsizetype mostAlike = 12;
    constexpr qsizetype examples = 4;
    std::map<decltype(whatIsLeftBy({})), qsizetype> alike;
    auto seen = alike;
    for (const Outage& outage : outages) {
        ++alike[whatIsLeftBy(outage)];
    }
    std::vector<Outage> kept;
    for (const Outage& outage : outages) {
        const qsizetype count = alike[whatIsLeftBy(outage)];
        const qsizetype place = seen[whatIsLeftBy(outage)]++;
        if (count <= mostAlike || place <= examples) {
            kept.push_back(outage);
        }
        if (count > mostAlike && place == examples) {
            kept.back().what = phrase("%1 more with the same outcome", count - examples);
            kept.back().element.clear();
        }
    }
    return kept;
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
    for (const Outage& outage : withLikeOnesAbridged(outages)) {
        const QString stoppage =
            outage.clientsCutOff > 0 ? phrase("Cuts off %1", gpuNodes(outage.clientsCutOff)) : phrase("Stops");
        Row& row = table.add({{outage.what},
                              outage.available ? Cell{.text = phrase("Stays up"), .mark = Mark::Good}
                                               : Cell{.text = stoppage, .mark = Mark::Bad},
                              {outage.available ? textOf(outage.readShare) : QString()},
                              {outage.available ? textOf(outage.writeShare) : QString()}});
        row.elements = {outage.element};
        row.working = workingOf(outage);
        if (rebuild) {
            row.cells.push_back({outage.rebuild ? Message(*outage.rebuild) : QString()});
        }
        if (deadline) {
            row.cells.push_back(!outage.deadlineHolds   ? Cell{}
                                : *outage.deadlineHolds ? Cell{.text = phrase("Holds"), .mark = Mark::Good}
                                                        : Cell{.text = phrase("Missed"), .mark = Mark::Caution});
        }
    }
    return table;
}

/// Racks that leave the same share one row.
Table domainTable(const Focus& focus) {
    std::vector<Outage> outages;
    std::vector<std::vector<int>> racks;
    const RackPlan* plan = focus.result.racks.get();
    for (const Outage& outage : focus.result.domainFailures) {
        if (outage.platform != focus.platform->id) {
            continue;
        }
        const bool ofRack = outage.domain == Outage::Domain::Rack;
        auto like = std::ranges::find_if(outages, [&](const Outage& other) {
            return ofRack && other.domain == outage.domain && whatIsLeftBy(other) == whatIsLeftBy(outage);
        });
        if (like == outages.end()) {
            like = outages.insert(like, outage);
            racks.emplace_back();
        }
        if (std::vector<int>& ids = racks[like - outages.begin()]; ofRack) {
            ids.push_back(static_cast<int>(findById(plan->racks, outage.element) - plan->racks.data()));
            like->what = ids.size() > 1 ? phrase("Any one rack of %1", rackNames(*plan, ids)) : outage.what;
        }
    }
    std::ranges::stable_sort(outages, {},
                             [](const Outage& outage) { return std::pair(outage.available, outage.readShare); });
    Table table = outageTable(outages);
    table.title = plan ? phrase("What is left without a whole shelf, appliance or rack")
                       : phrase("What is left without a whole shelf or appliance");
    return table;
}

QString scopeOf(const Result& result, const std::vector<Outage>& outages) {
    bool shelves = false;
    bool chassis = false;
    for (const Outage& outage : outages) {
        const auto defaults = result.defaults.find(outage.element);
        shelves = shelves || (defaults != result.defaults.end() && defaults->second.contains("drives.enclosure"));
        chassis = chassis || outage.controller;
    }
    return neverLost(shelves, chassis);
}

Message summaryOf(const Result& result, const PlatformResult& platform, const std::vector<Outage>& outages) {
    const auto stops = std::ranges::count(outages, false, &Outage::available);
    Messages sentences{phrase("Each kind of unit, cable and drive is lost in turn.")};
    sentences << (stops == 0 ? phrase("%1 stays up through every one.", platform.name)
                             : phrase(std::ranges::max(outages, {}, &Outage::clientsCutOff).clientsCutOff > 0
                                          ? "%1 is lost to some or all GPU nodes in %2 of these %3 cases."
                                          : "%1 stops in %2 of these %3 cases.",
                                      platform.name, stops, outages.size()));
    sentences << scopeOf(result, outages);
    if (platform.managed) {
        sentences << phrase("The service itself is assumed not to fail; that rests on its provider's service level.");
    }
    const Outage* worst = findBy(outages, &Outage::available, true);
    if (worst && worst->readShare && *worst->readShare < unit::whole) {
        sentences << phrase("The worst that it survives leaves %1 of its read speed.", *worst->readShare);
    }
    if (std::ranges::any_of(outages, [](const Outage& each) { return each.available && each.rebuild; })) {
        sentences << phrase("The speeds hold while a rebuild runs.");
    }
    if (std::ranges::any_of(outages, [](const Outage& each) { return each.deadlineHolds.has_value(); })) {
        sentences << phrase("The deadline is judged as if the failure were never mended.");
    }
    return joined(sentences);
}

/// The chance itself would read as a promise, and only its order of magnitude means anything.
Message relativeRisk(const Durability& layout, const Durability& reference) {
    if (&layout == &reference) {
        return phrase("the yardstick");
    }
    if (layout.annualLoss.value_or(Share()) <= Share() || reference.annualLoss.value_or(Share()) <= Share()) {
        return unknownText();
    }
    const double decades = std::log10((*layout.annualLoss / *reference.annualLoss).value());
    if (std::abs(decades) < 0.5) {
        return phrase("about the same");
    }
    const Count times(std::pow(10, std::min(std::round(std::abs(decades)), 6.0)));
    const Message factor = std::abs(decades) > 6.5 ? phrase("over %1", times) : phrase("about %1", times);
    return decades > 0 ? phrase("%1 times higher", factor) : phrase("%1 times lower", factor);
}

Table layoutTable(std::vector<Durability> layouts) {
    std::ranges::sort(layouts, {}, [](const Durability& each) { return each.annualLoss.value_or(Share(2)).value(); });
    Table table{.title = phrase("Protection layouts, safest first: a ranking, not a promise"),
                .columns = {{phrase("Layout")},
                            {phrase("Share of raw kept"), true},
                            {phrase("Rebuild of a drive"), true},
                            {phrase("Chance of data loss"), true}}};
    const Durability* chosen = findBy(layouts, &Durability::chosen, true);
    for (const Durability& layout : layouts) {
        const Message chance = relativeRisk(layout, chosen ? *chosen : layouts.front());
        table.rows.push_back(
            {.cells = {{.text = layout.chosen ? phrase("%1 (this design)", layout.protection) : layout.protection,
                        .strong = layout.chosen},
                       {layout.efficiency},
                       {textOf(layout.rebuild)},
                       {chance}},
             .working = statedFact(phrase("Chance of data loss"), chance,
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
    topic.aspects.push_back({.name = phrase("Speed"),
                             .summary = summaryOf(focus.result, platform, outages),
                             .exhibit = speedChart(outages)});
    topic.aspects.push_back(
        {.name = phrase("Details"), .exhibit = outageTable(outages), .place = Aspect::Place::Appendix});
    if (Table domains = domainTable(focus); !domains.rows.empty()) {
        topic.aspects.push_back(
            {.name = phrase("Domains"), .exhibit = std::move(domains), .place = Aspect::Place::Appendix});
    }
    if (!platform.layouts.empty()) {
        topic.aspects.push_back({.name = phrase("Protection"),
                                 .exhibit = layoutTable(platform.layouts),
                                 .place = Aspect::Place::WindowOnly});
    }
    return topic;
}

} // namespace millrace::report
