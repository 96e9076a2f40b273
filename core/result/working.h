#pragma once

#include "core/base/phrase.h"
#include "core/result/figure.h"

/// Short ways to write a figure's working.
namespace millrace {

using Steps = std::vector<Step>;

/// A figure that another rests on passes on its doubts.
template <class Typed>
std::optional<Source> doubtIn(const Figure<Typed>& figure) {
    std::optional<Source> weakest;
    for (const Step& step : figure.working.steps) {
        if (step.source && step.source->unverified() && (!weakest || step.source->grade > weakest->grade)) {
            weakest = Source{step.source->grade};
        }
    }
    return weakest;
}

template <class Value>
Step given(const char* label, const Value& value, std::optional<Source> source = {}) {
    return {phrase(label), asText(value), {}, std::move(source)};
}

template <class Value>
Step times(const char* label, const Value& value, std::optional<Source> source = {}) {
    return {phrase(label), "× " + asText(value), {}, std::move(source)};
}

template <class Value>
Step over(const char* label, const Value& value, std::optional<Source> source = {}) {
    return {phrase(label), "÷ " + asText(value), {}, std::move(source)};
}

template <class Value>
Step plus(const char* label, const Value& value, std::optional<Source> source = {}) {
    return {phrase(label), "+ " + asText(value), {}, std::move(source)};
}

template <class Value>
Step total(const Message& label, const Value& value, const Message& note = {}) {
    return {label, asText(value), note, std::nullopt, true};
}

/// A figure whose working is these steps, ending in its value.
template <class Typed>
Figure<Typed> worked(Typed value, const Message& label, Steps steps, const Message& formula = {}) {
    steps.push_back(total(label, value));
    return {.value = value, .working = {formula, std::move(steps)}};
}

/// The same, carrying on from an earlier figure.
template <class Typed, class Earlier>
Figure<Typed> worked(Typed value, const Message& label, const Figure<Earlier>& earlier, const Steps& steps) {
    Steps all = earlier.working.steps;
    all.insert(all.end(), steps.begin(), steps.end());
    return worked(value, label, std::move(all));
}

template <class Typed>
Figure<Typed> unknown(const Message& why) {
    return {.working = {why}};
}

/// Gives a figure its range, and notes it under the last step.
template <class Typed>
void setRange(Figure<Typed>& figure, Typed one, Typed other) {
    if (!figure.value || (one == *figure.value && other == *figure.value)) {
        return;
    }
    figure.low = std::min({one, other, *figure.value});
    figure.high = std::max({one, other, *figure.value});
    if (!figure.working.steps.empty()) {
        figure.working.steps.back().note = phrase("likely %1 to %2", *figure.low, *figure.high);
    }
}

} // namespace millrace
