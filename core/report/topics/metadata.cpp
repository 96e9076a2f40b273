#include "core/present/wording.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

namespace millrace::report {
namespace {

struct Rate {
    QString label;
    const Figure<OpRate>& figure;
};

Exhibit rateChart(const std::vector<Rate>& rates, const Check* check) {
    const OpRate* need = check ? std::get_if<OpRate>(&check->limit) : nullptr;
    OpRate largest = need ? *need : OpRate();
    for (const Rate& rate : rates) {
        largest = std::max(largest, rate.figure.value.value_or(OpRate()));
    }
    const Scale<OpRate> scale = scaleFor(largest);
    BarChart chart{.title = phrase("File operations, with their range"), .unit = scale.unit};
    for (const auto& [label, figure] : rates) {
        if (figure.value) {
            Bar bar{.label = label,
                    .span = {0, scale(*figure.value)},
                    .text = expectedText(figure),
                    .working = figure.working};
            addWhisker(bar, figure, scale);
            chart.bars.push_back(bar);
        }
    }
    if (chart.bars.empty()) {
        return {};
    }
    if (need) {
        chart.bars.insert(chart.bars.begin(), {.label = phrase("Opens required"),
                                               .span = {0, scale(*need)},
                                               .text = *need,
                                               .tone = Tone::Strong,
                                               .working = check->working});
    }
    return chart;
}

} // namespace

Topic metadataTopic(const Focus& focus) {
    if (!focus.platform) {
        return {.whyEmpty = phrase("Add a storage platform to see how fast it opens files and answers small reads.")};
    }
    const PlatformResult& platform = *focus.platform;
    const Check* opens = focus.readsHere() ? focus.check(CheckKind::Metadata) : nullptr;
    const Check* latency = focus.readsHere() ? focus.check(CheckKind::Latency) : nullptr;

    std::vector<Rate> rates;
    if (focus.readsHere() && focus.workload->opens.value) {
        rates.push_back({phrase("Opens available"), focus.workload->opens});
    }
    rates.push_back({phrase("Stats"), platform.stat});
    rates.push_back({phrase("Creates"), platform.create});

    Aspect aspect{.name = phrase("Metadata"), .exhibit = rateChart(rates, opens)};
    if (opens) {
        aspect.facts.push_back(requirementFact(phrase("Opens required"), *opens));
    }
    aspect.facts.push_back(expectedFact(phrase("Time to open a file"), platform.openLatency));
    aspect.facts.push_back(expectedFact(phrase("Small read, mean"), platform.meanLatency));
    aspect.facts.push_back(expectedFact(phrase("Small read, p99"), platform.p99Latency));
    if (latency) {
        aspect.facts.back().mark = markOf(latency->status);
        aspect.facts.back().note = joined({outcomeOf(*latency), aspect.facts.back().note}, "; ");
    }
    for (const Rate& rate : rates) {
        aspect.facts.push_back(expectedFact(rate.label, rate.figure));
    }
    const bool modelled = platform.stat.value && platform.stat.basis == Basis::Modelled;
    const bool timed = platform.meanLatency.value && platform.p99Latency.value;
    aspect.summary = joined(
        {opens ? opens->reason : QString(),
         modelled ? phrase("Published metadata rates scatter by an order of magnitude, so the range is wide until it "
                           "is measured.")
                  : QString(),
         timed ? phrase("Under this load a small read takes %1 on average, and 99 in 100 finish within %2 (p99).",
                        expectedInWords(platform.meanLatency), expectedInWords(platform.p99Latency))
               : QString(),
         latency ? latency->reason : QString()});
    return {.subject = focus.pathName(), .aspects = {aspect}};
}

} // namespace millrace::report
