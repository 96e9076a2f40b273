#include "core/design/site.h"
#include "core/present/wording.h"
#include "core/report/advice_exhibits.h"

#include <cmath>
#include <ranges>

namespace millrace::report {
namespace {

/// Options differ by orders of magnitude, and the choice is among the low ones.
class LogScale {
public:
    /// Its ends are at least `leastRatio` apart, so that close values look close.
    LogScale(const std::vector<double>& values, double leastRatio) {
        const auto [least, most] = std::ranges::minmax(values);
        const double room = std::max(0.06 * std::log(most / least), std::log(leastRatio * least / most) / 2);
        from_ = std::log(least) - room;
        to_ = std::log(most) + room;
    }

    double placeOf(double value) const { return value > 0 ? (std::log(value) - from_) / (to_ - from_) : 0; }

    /// Of ascending values, those that are on the scale and at least `gap` apart.
    template <class Label>
    std::vector<Threshold> ticksAmong(const std::vector<double>& values, double gap, Label label) const {
        std::vector<Threshold> ticks;
        for (const double value : values) {
            if (const double at = placeOf(value);
                at >= 0 && at <= 1 && (ticks.empty() || at - ticks.back().at >= gap)) {
                ticks.push_back({at, label(value)});
            }
        }
        return ticks;
    }

private:
    double from_ = 0;
    double to_ = 1;
};

std::vector<Threshold> costTicks(const LogScale& scale, const Currency& currency) {
    const auto among = [&](std::initializer_list<double> leads) {
        std::vector<double> costs;
        for (int power = 0; power < 13; ++power) {
            for (const double lead : leads) {
                costs.push_back(currency.worthOf(lead * std::pow(10, power)).value());
            }
        }
        return scale.ticksAmong(costs, 0.1, [](double cost) { return Money(cost); });
    };
    const std::vector<Threshold> round = among({1, 2, 5});
    return round.size() >= 3 ? round : among({1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9});
}

std::vector<Threshold> marginTicks(const LogScale& scale) {
    return scale.ticksAmong({1, 1.05, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20, 50, 100}, 0.15, [](double times) {
        return times <= 2 ? Message(Share(std::round((times - 1) * 100) / 100)) : phrase("%1 ×", times);
    });
}

double timesTheNeed(const Option& option) {
    return std::clamp(1 + option.margin->value(), 0.1, 100.0);
}

bool canBePlaced(const Option& option) {
    return option.sized && option.margin && option.result.cost.unpriced.isEmpty() && option.result.cost.total.value;
}

} // namespace

ScatterChart costAgainstMargin(const Advice& advice) {
    const bool rejected = advice.candidates.empty();
    const std::vector<Option>& options = rejected ? advice.rejected : advice.candidates;
    std::vector<double> costs;
    std::vector<double> margins{1, 1.1};
    for (const Option& option : options | std::views::filter(canBePlaced)) {
        const Figure<Money>& total = option.result.cost.total;
        costs.insert(costs.end(), {total.lowest().value(), total.highest().value()});
        margins.push_back(timesTheNeed(option));
    }
    if (costs.empty()) {
        return {.note = phrase("No option has both a price and a margin to plot.")};
    }
    const std::optional<Money> budget = advice.brief.site->budget;
    if (budget && budget->value() < 2 * std::ranges::max(costs)) {
        costs.push_back(budget->value());
    }
    const bool anyFree = std::erase_if(costs, [](double cost) { return cost <= 0; }) > 0;
    const LogScale across(costs.empty() ? std::vector{1.0} : costs, 2);
    const LogScale up(margins, 1.15);
    ScatterChart chart{.across = {costTitle(advice), costTicks(across, advice.brief.currency())},
                       .up = {phrase("Least margin"), marginTicks(up)}};
    if (budget && across.placeOf(budget->value()) <= 1) {
        chart.threshold = {across.placeOf(budget->value()), phrase("budget %1", *budget)};
    }
    for (const Option& option : options | std::views::filter(canBePlaced)) {
        const Figure<Money>& total = option.result.cost.total;
        chart.dots.push_back(
            {.key = option.key,
             .label = option.name,
             .figures = phrase("%1, %2", qualified(total), marginCell(option).text),
             .across = across.placeOf(total.value->value()),
             .up = up.placeOf(timesTheNeed(option)),
             .range = Span{across.placeOf(total.lowest().value()), across.placeOf(total.highest().value())},
             .named = option.onFrontier && option.variantOf.isEmpty(),
             .mark = rejected ? Mark::Bad : markOf(option.result.verdict),
             .tone = option.onFrontier            ? Tone::Strong
                     : option.variantOf.isEmpty() ? Tone::Plain
                                                  : Tone::Faint});
    }
    if (const auto missing = std::ssize(options) - std::ssize(chart.dots); missing > 0) {
        chart.note = phrase("%1 left out for want of a price or a margin", missing);
    }
    if (anyFree) {
        chart.note = joined({chart.note, phrase("%1 stands at the left edge", Money())}, " · ");
    }
    return chart;
}

} // namespace millrace::report
