#pragma once

#include "core/report/topics/scale.h"

namespace millrace::report {

struct Duration {
    Message label;
    const Figure<Seconds>& time;
    Tone tone = Tone::Plain;
};

/// A bar for each that is known, against the limit of a check if one is given.
inline Exhibit durationChart(const Message& title, std::initializer_list<Duration> durations,
                             const Check* check = nullptr) {
    Seconds longest;
    for (const Duration& each : durations) {
        longest = std::max(longest, each.time.value.value_or(Seconds()));
    }
    if (longest <= Seconds()) {
        return {};
    }
    const Scale<Seconds> scale = scaleFor(longest);
    BarChart chart{.title = title, .unit = scale.unit};
    for (const Duration& each : durations) {
        if (each.time.value) {
            addWhisker(chart.bars.emplace_back(Bar{.label = each.label,
                                                   .span = {0, scale(*each.time.value)},
                                                   .text = textOf(each.time),
                                                   .tone = each.tone,
                                                   .working = each.time.working}),
                       each.time, scale);
        }
    }
    if (const Seconds* limit = check ? std::get_if<Seconds>(&check->limit) : nullptr; limit && *limit < longest * 8) {
        chart.threshold = {scale(*limit), phrase("within %1", *limit)};
    }
    return chart;
}

} // namespace millrace::report
