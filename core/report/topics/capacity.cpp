#include "core/present/wording.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

namespace millrace::report {
namespace {

Fact sizeFact(const Message& label, const Figure<Bytes>& size) {
    Fact fact = factOf(label, size);
    if (size.value) {
        fact.note = joined({inOtherUnits(*size.value), fact.note}, ", ");
    }
    return fact;
}

Exhibit waterfall(const Capacity& capacity, const Style& style) {
    if (capacity.waterfall.empty()) {
        return {};
    }
    const Scale<Bytes> scale = scaleFor(capacity.waterfall.front().size, style);
    BarChart chart{.title = capacity.waterfall.size() > 1 ? phrase("From raw capacity to what is safe to fill")
                                                          : phrase("What is safe to fill"),
                   .unit = scale.unit};
    Bytes level;
    for (const CapacityBar& step : capacity.waterfall) {
        const Bytes before = level;
        level = step.loss ? level - step.size : step.size;
        chart.bars.push_back({.label = step.label,
                              .span = step.loss ? Span{scale(level), scale(before)} : Span{0, scale(level)},
                              .text = step.loss ? phrase("less %1", step.size) : inBothUnits(step.size),
                              .tone = step.loss ? Tone::Faint : Tone::Plain,
                              .working = capacity.usable.working});
    }
    chart.bars.back().tone = Tone::Strong;
    chart.bars.back().working = capacity.safe.working;
    if (capacity.required.value > Bytes()) {
        chart.threshold = {scale(*capacity.required.value), phrase("needs %1", *capacity.required.value)};
    }
    return chart;
}

Exhibit demandChart(const Capacity& capacity, const Style& style) {
    const Bytes required = *capacity.required.value;
    const Scale<Bytes> scale = scaleFor(required, style);
    BarChart chart{.title = phrase("What the space is needed for"), .unit = scale.unit};
    Bytes level;
    for (const CapacityBar& part : capacity.demand) {
        chart.bars.push_back({.label = part.label,
                              .span = {scale(level), scale(level + part.size)},
                              .text = inBothUnits(part.size),
                              .working = capacity.required.working});
        level += part.size;
    }
    chart.bars.push_back({.label = phrase("Required"),
                          .span = {0, scale(required)},
                          .text = inBothUnits(required),
                          .tone = Tone::Strong,
                          .working = capacity.required.working});
    return chart;
}

Aspect supply(const Focus& focus) {
    const PlatformResult& platform = *focus.platform;
    const Capacity& capacity = platform.capacity;
    const QString reduction = phrase("%1:1", capacity.dataReduction);
    Aspect aspect{.name = phrase("Available"), .exhibit = waterfall(capacity, focus.style)};
    aspect.facts.push_back(sizeFact(phrase("Safe to fill"), capacity.safe));
    if (const Check* check = focus.livesHere() ? focus.check(CheckKind::Capacity) : nullptr) {
        aspect.facts.push_back(requirementFact(phrase("Required"), *check));
    }
    aspect.facts.push_back(sizeFact(phrase("Usable"), capacity.usable));
    if (capacity.raw.value) {
        aspect.facts.push_back(sizeFact(phrase("Raw"), capacity.raw));
    }
    aspect.facts.push_back(statedFact(phrase("Data reduction"), reduction,
                                      phrase("Compression and deduplication count only as far as the design states.")));
    if (capacity.stranded > Bytes()) {
        aspect.facts.push_back(statedFact(phrase("Stranded"), inBothUnits(capacity.stranded),
                                          phrase("Installed, but out of reach of the protection layout.")));
        aspect.facts.back().mark = Mark::Caution;
    }
    aspect.facts.push_back(factOf(phrase("Most files it can hold"), capacity.files));

    if (!capacity.safe.value) {
        aspect.summary = capacity.safe.working.formula;
        return aspect;
    }
    aspect.summary = joined(
        {phrase(capacity.dataReduction == 1 ? "%1 can safely hold %2, without counting on data reduction."
                                            : "%1 can safely hold %2, with data reduction taken as %3.",
                platform.name, flagged(inBothUnits(*capacity.safe.value), capacity.safe.working.unverified()),
                reduction),
         capacity.required.value > Bytes() ? phrase("The data needs %1 with its headroom.", *capacity.required.value)
                                           : QString(),
         platform.protection.isEmpty() ? QString() : phrase("Protection is %1.", platform.protection),
         capacity.stranded > Bytes() ? phrase("Another %1 is installed but cannot be reached.", capacity.stranded)
                                     : QString()});
    return aspect;
}

Aspect demand(const Capacity& capacity, const Style& style) {
    Aspect aspect{
        .name = phrase("Required"), .heading = phrase("What the data needs"), .exhibit = demandChart(capacity, style)};
    aspect.place = capacity.runsOutIn.value ? Aspect::Place::Body : Aspect::Place::Appendix;
    aspect.facts.push_back(sizeFact(phrase("Required, with headroom"), capacity.required));
    aspect.summary = phrase("With headroom, the data needs %1.", inBothUnits(*capacity.required.value));
    if (capacity.runsOutIn.value) {
        Fact runsOut = factOf(phrase("Runs out in"), capacity.runsOutIn);
        runsOut.note = joined({capacity.runsOutOn, runsOut.note}, ", ");
        aspect.facts.push_back(runsOut);
        aspect.summary +=
            " " + (capacity.runsOutOn.isEmpty() ? phrase("At the stated growth, space runs out in %1.", runsOut.value)
                                                : phrase("At the stated growth, space runs out in %1, on %2.",
                                                         runsOut.value, capacity.runsOutOn));
    }
    addIfKnown(aspect.facts, phrase("Written each day"), capacity.writtenDaily);
    addIfKnown(aspect.facts, phrase("Drives wear out in"), capacity.driveLife);
    return aspect;
}

} // namespace

Topic capacityTopic(const Focus& focus) {
    if (!focus.platform) {
        return {.whyEmpty =
                    phrase("Add a storage platform with drives to see how much of its raw capacity is usable.")};
    }
    Topic topic{.subject = focus.platform->name, .aspects = {supply(focus)}};
    if (focus.platform->capacity.required.value > Bytes()) {
        topic.aspects.push_back(demand(focus.platform->capacity, focus.style));
    }
    return topic;
}

} // namespace millrace::report
