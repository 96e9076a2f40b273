#include "core/report/sweep_chart.h"

#include "core/base/phrase.h"
#include "core/report/topics/scale.h"

namespace millrace::report {
namespace {

/// What one of the axis's unit is in base units, and its name.
std::pair<double, QString> axisFor(const AnyQuantity& largest, const Style& style) {
    return std::visit(
        [&]<class Typed>(Typed typical) -> std::pair<double, QString> {
            if constexpr (requires { scaleFor(typical, style); }) {
                const auto scale = scaleFor(typical, style);
                return {scale.one.value(), scale.unit};
            } else {
                return {1, {}};
            }
        },
        largest);
}

QString passingText(const std::vector<SweepPoint>& points) {
    QStringList runs;
    for (auto first = points.begin();
         (first = std::ranges::find(first, points.end(), Verdict::Pass, &SweepPoint::verdict)) != points.end();) {
        const auto end =
            std::find_if(first, points.end(), [](const SweepPoint& point) { return point.verdict != Verdict::Pass; });
        runs << (end - first == 1 ? phrase("at %1", first->input.text())
                                  : phrase("from %1 to %2", first->input.text(), std::prev(end)->input.text()));
        first = end;
    }
    return runs.isEmpty() ? phrase("The design passes at none of these values.")
                          : phrase("Of these values, the design passes %1.", listed(runs));
}

Message kneeText(const std::vector<SweepPoint>& points, std::optional<size_t> knee, const QString& figure) {
    if (!knee) {
        const bool flat = std::ranges::all_of(points, [&](const SweepPoint& point) {
            return point.figures.at(figure).value == points.front().figures.at(figure).value;
        });
        return flat ? phrase("This figure does not move with it.") : phrase("There is no knee in this range.");
    }
    const HeadlineFigure& at = points[*knee].figures.at(figure);
    const Message& limit = points[*knee + 1].figures.at(figure).limit;
    return joined({phrase("The knee is at %1, with %2.", points[*knee].input.text(), Message(at.value)),
                   limit.isEmpty() ? QString() : phrase("Beyond it the limit is: %1.", limit)});
}

} // namespace

LineChart sweepChart(const std::vector<SweepPoint>& points, const QString& input, const TypedNumber& present,
                     const QString& figure, const Style& style) {
    AnyQuantity largest;
    for (const SweepPoint& point : points) {
        largest = std::max(largest, point.figures.at(figure).value);
    }
    const auto [one, unit] = axisFor(largest, style);
    const auto knee = kneeOf(points, figure);
    LineChart chart{.acrossUnit = joined({input, present.unit.trimmed()}, ", "),
                    .upUnit = unit,
                    .needLabel = figure == "cost"       ? phrase("budget")
                                 : figure == "deadline" ? phrase("deadline")
                                                        : phrase("need")};
    for (size_t index = 0; index < points.size(); ++index) {
        const SweepPoint& point = points[index];
        const HeadlineFigure& shown = point.figures.at(figure);
        if (const auto value = numberOf(shown.value)) {
            chart.points.push_back({point.input.number,
                                    *value / one,
                                    {*numberOf(shown.low) / one, *numberOf(shown.high) / one},
                                    numberOf(shown.need).transform([&](double need) { return need / one; }),
                                    point.buildable,
                                    joined({point.input == present ? phrase("now") : QString(),
                                            knee == index ? phrase("knee") : QString()},
                                           ", ")});
        }
    }
    chart.summary = joined({chart.points.empty() ? phrase("This figure is not known at any of these values.")
                                                 : kneeText(points, knee, figure),
                            passingText(points)});
    return chart;
}

} // namespace millrace::report
