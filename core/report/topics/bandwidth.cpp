#include "core/present/wording.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

#include <cmath>

namespace millrace::report {
namespace {

/// Stages with more than this many times what matters are drawn broken.
constexpr double widestRatio = 8;
/// More would push the limit out of the tab.
constexpr size_t mostStages = 10;

/// Reads or writes of one platform.
struct Direction {
    QString name;
    QString heading;
    QString title;
    const Throughput& peak;
    const Throughput* workload; ///< Null where none moves data this way.
    const Check* check;
    std::optional<ByteRate> need; ///< Of the storage.
    const Figure<OpRate>& iops;
    bool degraded;

    const Throughput& path() const { return workload && workload->expected.value ? *workload : peak; }
};

bool isStage(const std::optional<Stage>& wanted, const Stage& stage) {
    return wanted && wanted->element == stage.element && wanted->label == stage.label;
}

Bar stageBar(const Stage& stage, const Direction& direction, const Scale<ByteRate>& scale) {
    const Throughput& path = direction.path();
    Bar bar{.label = stage.label,
            .span = {0, scale(stage.carries)},
            .text = flagged(stage.carries, stage.working.unverified()),
            .element = stage.element};
    bar.working = stage.working;
    if (isStage(path.limit, stage)) {
        bar.tone = Tone::Limit;
        bar.text = phrase("%1, first limit", bar.text);
        bar.working = path.expected.working;
    } else if (isStage(path.nextLimit, stage)) {
        bar.text = phrase("%1, next limit", bar.text);
    }
    return bar;
}

Exhibit stageChart(const Direction& direction) {
    const Throughput& path = direction.path();
    if (!path.expected.value || path.stages.empty()) {
        return {};
    }
    const std::optional<ByteRate>& need = direction.need;
    const ByteRate matters = std::max(*path.expected.value, need.value_or(ByteRate()));
    const Scale<ByteRate> scale = scaleFor(matters);
    BarChart chart{.title = direction.title, .unit = scale.unit, .cutAt = scale(matters) * widestRatio};
    for (const Stage& stage : path.stages) {
        if (std::isfinite(stage.carries.value())) {
            chart.bars.push_back(stageBar(stage, direction, scale));
        }
    }
    if (chart.bars.size() > mostStages) {
        chart.title = phrase("%1: the %2 tightest", chart.title, mostStages);
        keepShortest(chart.bars, mostStages);
    }
    if (need) {
        chart.threshold = {scale(*need), phrase("needs %1", *need)};
    }
    return chart;
}

std::vector<Fact> factsOf(const Direction& direction) {
    std::vector<Fact> facts;
    if (direction.workload) {
        facts.push_back(expectedFact(phrase("Available to the workload"), direction.workload->expected));
    }
    if (direction.check) {
        facts.push_back(requirementFact(phrase("Required"), *direction.check));
    }
    if (direction.degraded) {
        return facts; // The platform's own figures are those of the healthy design.
    }
    facts.push_back(expectedFact(phrase("Peak, for large files"), direction.peak.expected));
    const Working& working = direction.peak.expected.working;
    facts.push_back({.label = phrase("Ceiling, by the ratings"),
                     .value = flagged(textOf(direction.peak.ceiling), direction.peak.ceiling && working.unverified()),
                     .working = working,
                     .known = direction.peak.ceiling.has_value()});
    facts.push_back(expectedFact(phrase("Random 4 KiB IOPS"), direction.iops));
    return facts;
}

Message rateSentence(const Direction& direction) {
    const Figure<ByteRate>& expected = direction.path().expected;
    if (!expected.value) {
        return direction.check ? direction.check->reason
                               : phrase("The rate is not known. %1", expected.working.formula);
    }
    if (&direction.path() == &direction.peak) {
        return phrase("From all its clients at once, the platform peaks at %1.", expectedWithRange(expected));
    }
    return direction.need
               ? phrase("%3 must reach %1, and the path carries %2.", *direction.need, expectedWithRange(expected),
                        direction.heading)
               : phrase("%2 have no target, and the path carries %1.", expectedWithRange(expected), direction.heading);
}

Aspect aspectOf(const Direction& direction) {
    return {.name = direction.name,
            .heading = direction.heading,
            .summary = joined({rateSentence(direction), limitSentence(direction.path())}),
            .exhibit = stageChart(direction),
            .facts = factsOf(direction)};
}

Aspect readAspect(const Focus& focus) {
    const bool reads = focus.readsHere();
    Aspect aspect = aspectOf({.name = phrase("Read"),
                              .heading = phrase("Reads"),
                              .title = phrase("The read path, stage by stage"),
                              .peak = focus.platform->read,
                              .workload = reads ? &focus.workload->readPath : nullptr,
                              .check = reads ? focus.check(CheckKind::Read) : nullptr,
                              .need = reads ? focus.readsFromStorage() : std::nullopt,
                              .iops = focus.platform->readIops,
                              .degraded = !focus.result.lost.isEmpty()});
    if (reads && focus.workload->mostRead.value > focus.workload->readPath.expected.value) {
        aspect.facts.insert(aspect.facts.begin() + 1,
                            expectedFact(phrase("With its caches"), focus.workload->mostRead));
    }
    return aspect;
}

Aspect writeAspect(const Focus& focus) {
    const PlatformResult& target = *focus.writeTarget();
    const bool writes = focus.workload && uses(*focus.workload, focus.platform->id);
    Aspect aspect =
        aspectOf({.name = phrase("Write"),
                  .heading = phrase("Writes"),
                  .title = &target == focus.platform ? phrase("The write path, stage by stage")
                                                     : phrase("The write path to %1", target.name),
                  .peak = target.write,
                  .workload = writes && focus.workload->writePath.expected.value ? &focus.workload->writePath : nullptr,
                  .check = writes ? focus.check(CheckKind::Write) : nullptr,
                  .need = writes ? focus.required<ByteRate>(CheckKind::Write) : std::nullopt,
                  .iops = target.writeIops,
                  .degraded = !focus.result.lost.isEmpty()});
    const bool idle = focus.workload && !focus.workload->checkpointSize.value && !focus.check(CheckKind::Write);
    aspect.place = idle ? Aspect::Place::Appendix : aspect.place;
    return aspect;
}

} // namespace

void keepShortest(std::vector<Bar>& bars, size_t most) {
    auto ends = mapped<std::vector<double>>(bars, [](const Bar& bar) { return bar.span.to; });
    std::ranges::sort(ends);
    const double last = ends[std::min(most, ends.size()) - 1];
    auto surplus = std::ranges::upper_bound(ends, last) - ends.begin() - static_cast<std::ptrdiff_t>(most);
    std::erase_if(bars, [&](const Bar& bar) { return bar.span.to == last ? surplus-- > 0 : bar.span.to > last; });
}

Message limitSentence(const Throughput& path) {
    if (!path.limit || !path.expected.value) {
        return {};
    }
    const QString& first = path.limit->inSentence;
    return path.nextLimit ? phrase("It is limited by %1, and next by %2, at %3.", first, path.nextLimit->inSentence,
                                   path.nextLimit->carries)
                          : phrase("It is limited by %1.", first);
}

Topic bandwidthTopic(const Focus& focus) {
    if (!focus.platform) {
        return {.whyEmpty = phrase("Add a storage platform and cable it to the GPU nodes to see what each stage of "
                                   "the path can carry.")};
    }
    if (focus.readsHere() && !focus.result.lost.isEmpty() && !focus.workload->readPath.expected.value &&
        !focus.workload->writePath.expected.value) {
        return {.whyEmpty = phrase("%1 is lost, so %2 moves no data. End the failure to see the healthy path.",
                                   focus.result.lost, focus.workload->name)};
    }
    Topic topic{.subject = focus.pathName(), .aspects = {readAspect(focus), writeAspect(focus)}};
    if (const auto record = trackRecordAspect(*focus.platform)) {
        topic.aspects.push_back(*record);
    }
    return topic;
}

} // namespace millrace::report
