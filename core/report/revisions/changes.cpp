#include "core/report/revisions/changes.h"

#include "core/base/phrase.h"
#include "core/compare/differences.h"
#include "core/design/foreign_prices.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/solve/solve.h"

namespace millrace::report {
namespace {

using RecordedFigures = std::vector<RecordedFigure>;

struct Waypoint {
    Cause cause;
    RecordedFigures figures;
};

/// The notes that an edit leaves on a measurement do not make it another one.
Measurement asTaken(Measurement measurement) {
    measurement.untie();
    return measurement;
}

/// The measurements of `old` as they would stand in `design`.
std::vector<Measurement> carriedMeasurements(Design old, const Design& design) {
    recordBasis(old);
    std::vector<Measurement> carried;
    for (const Measurement& measurement : old.measurements) {
        if (const Measurement* kept = findBy(design.measurements, asTaken, asTaken(measurement))) {
            carried.push_back(*kept);
        } else if (findById(design.platforms, measurement.platform)) {
            carried.push_back(measurement);
        }
    }
    return carried;
}

/// The quotes of `old`, as far as `design` still has what they cover.
std::vector<Quote> carriedQuotes(Design old, const Design& design) {
    recordBasis(old);
    adoptCurrency(old, design.site->currency);
    const QStringList ids = design.elementIds();
    std::vector<Quote> carried;
    for (Quote quote : old.quotes) {
        const bool lost = quote.covers.removeIf([&](const QString& id) { return !ids.contains(id); }) > 0;
        if (!lost || !quote.covers.isEmpty()) {
            carried.push_back(std::move(quote));
        }
    }
    return carried;
}

std::vector<Waypoint> wayFrom(const ComparedDesign& old, const Design& design, const Result& result,
                              const QString& today, const Style& style) {
    Design edited = design;
    edited.measurements = carriedMeasurements(old.design, design);
    Design quoted = edited;
    edited.quotes = carriedQuotes(old.design, design);
    const auto figuresOf = [&](const Design& step) {
        return step == design ? figuresIn(result, style)
                              : figuresIn(solve(step, {.failures = false, .today = today}), style);
    };
    return {{Cause::Model, figuresIn(old.result, style)},
            {Cause::Edit, figuresOf(edited)},
            {Cause::Quote, figuresOf(quoted)},
            {Cause::Measurement, figuresIn(result, style)}};
}

std::optional<RecordedFigure> figureWith(const QString& key, const RecordedFigures& figures) {
    const RecordedFigure* found = findBy(figures, &RecordedFigure::key, key);
    return found ? std::optional(*found) : std::nullopt;
}

FigureChange changeOf(const QString& key, const RecordedFigures& before, const std::vector<Waypoint>& way) {
    FigureChange change{figureWith(key, before), figureWith(key, way.back().figures)};
    QString text = change.before.value_or(RecordedFigure{}).text;
    if (text == change.after.value_or(RecordedFigure{}).text) {
        return change;
    }
    for (const Waypoint& point : way) {
        const QString next = figureWith(key, point.figures).value_or(RecordedFigure{}).text;
        if (std::exchange(text, next) != next) {
            change.moves.push_back({point.cause, next});
        }
    }
    return change;
}

} // namespace

bool Changes::any() const {
    return !differences.empty() ||
           std::ranges::any_of(figures, [](const FigureChange& figure) { return !figure.moves.empty(); });
}

Changes changesSince(const Revision& revision, const Design& design, const Result& result, const QString& today,
                     bool binarySizes) {
    const Style style{design.currency(), binarySizes};
    const RecordedFigures before = figuresIn(revision, style);
    if (before.empty()) {
        return {};
    }
    Changes changes;
    std::vector<Waypoint> way{{Cause::Unrecorded, figuresIn(result, style)}};
    if (const std::optional<Design> copy = designIn(revision)) {
        const ComparedDesign old{.design = *copy, .result = solve(*copy, {.failures = false, .today = today})};
        way = wayFrom(old, design, result, today, style);
        changes.differences = differencesBetween(old, {.design = design, .result = result});
        changes.designKnown = true;
    }
    QStringList keys = mapped<QStringList>(way.back().figures, &RecordedFigure::key) +
                       mapped<QStringList>(before, &RecordedFigure::key);
    keys.removeDuplicates();
    changes.figures =
        mapped<std::vector<FigureChange>>(keys, [&](const QString& key) { return changeOf(key, before, way); });
    return changes;
}

Outcome<bool> repeatsRevision(const QString& name, const Design& design, const Result& result, const QString& today) {
    if (!findBy(design.revisions, &Revision::name, name)) {
        return false;
    }
    if (design.revisions.back().name == name) {
        const Changes changes = changesSince(design.revisions.back(), design, result, today);
        if (changes.designKnown && !changes.any()) {
            return true;
        }
    }
    return Failure(
        phrase("revision “%1” is recorded already, for an earlier state of the design. Choose another name.", name));
}

} // namespace millrace::report
