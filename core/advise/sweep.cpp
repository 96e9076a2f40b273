#include "core/advise/sweep.h"

#include "core/base/digits.h"
#include "core/base/phrase.h"
#include "core/edit/owned_growth.h"
#include "core/solve/solve.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace millrace {
namespace {

std::set<double> valuesOf(const SweepOrder& order) {
    constexpr double mostSteps = 24;
    const auto [from, to] = std::minmax(order.range.from, order.range.to);
    std::set<double> values{from, to};
    if (order.present.number >= from && order.present.number <= to) {
        values.insert(order.present.number);
    }
    if (from == to) {
        return values;
    }
    const double least = (to - from) / mostSteps;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    const double lead = least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10;
    const double step = std::max(lead * decade, order.whole ? 1.0 : 0.0);
    for (int index = 0; index <= mostSteps; ++index) {
        // Through its digits, so that three tenths is 0.3.
        if (const double value = QString::number((std::ceil(from / step) + index) * step, 'g', 12).toDouble();
            value < to) {
            values.insert(value);
        }
    }
    return values;
}

} // namespace

QString TypedNumber::text() const {
    return shortestDigits(number) + unit;
}

std::optional<TypedNumber> typedNumberIn(const QString& text) {
    static const QRegularExpression pattern(R"(^(\d+(?:\.\d+)?)( [^\d\s=]+)?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? std::optional(TypedNumber{match.captured(1).toDouble(), match.captured(2)})
                            : std::nullopt;
}

SweepRange usualRange(double present, bool whole) {
    if (whole) {
        return {present <= 8 ? std::min(present, 1.0) : std::floor(present / 4), std::max(3 * present, 12.0)};
    }
    return present > 0 ? SweepRange{present / 4, 3 * present} : SweepRange{0, 100};
}

Outcome<std::vector<SweepPoint>> sweep(Design design, const CatalogSnapshot& stock, const SweepOrder& order,
                                       const std::stop_token& stop) {
    // As for any edit, a measurement then carries over as a ratio.
    recordBasis(design);
    design.alternatives.clear();
    std::vector<SweepPoint> points;
    QString refusal;
    for (const double value : valuesOf(order)) {
        if (stop.stop_requested()) {
            return Failure(phrase("The sweep was cancelled."));
        }
        Design tried = design;
        const TypedNumber input{value, order.present.unit};
        const Outcome<> assigned = order.assign(tried, {input.text()});
        Outcome<> set = assigned ? complete(tried, stock) : assigned;
        if (set && !buyWhatIsAdded(design, tried).isEmpty()) {
            set = complete(tried, stock);
        }
        if (!set) {
            refusal = set.error();
            continue;
        }
        const Result result = solve(tried, {.failures = false, .today = order.today});
        SweepPoint& point = points.emplace_back(
            input, result.verdict, result.summary,
            std::ranges::find(result.checks, CheckKind::Buildable, &Check::kind)->status == Status::Pass);
        for (const Headline& cell : headlinesFor(result, order.workload)) {
            point.figures[cell.id] = headlineFigure(result, order.workload, cell.id);
        }
    }
    return points.empty() ? Outcome<std::vector<SweepPoint>>(Failure(refusal)) : points;
}

std::optional<size_t> kneeOf(const std::vector<SweepPoint>& points, const QString& figure) {
    std::vector<size_t> known;
    for (size_t index = 0; index < points.size(); ++index) {
        if (numberOf(points[index].figures.at(figure).value)) {
            known.push_back(index);
        }
    }
    const auto pace = [&](size_t from, size_t to) {
        return std::abs(*numberOf(points[to].figures.at(figure).value) -
                        *numberOf(points[from].figures.at(figure).value)) /
               (points[to].input.number - points[from].input.number);
    };
    for (size_t at = 1; at + 1 < known.size(); ++at) {
        // Against every later point, so that a flat step between two rises is no knee.
        const double before = pace(known.front(), known[at]);
        if (std::ranges::all_of(std::span(known).subspan(at + 1),
                                [&](size_t later) { return pace(known[at], later) < before / 4; })) {
            return known[at];
        }
    }
    return std::nullopt;
}

} // namespace millrace
