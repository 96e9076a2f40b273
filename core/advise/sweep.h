#pragma once

#include "core/design/catalog_snapshot.h"
#include "core/present/headline_figures.h"

#include <functional>
#include <stop_token>

namespace millrace {

/// A value as it is typed, taken apart: 7.68 and " TB".
struct TypedNumber {
    double number = 0;
    QString unit;

    QString text() const;
    bool operator==(const TypedNumber&) const = default;
};

/// None for a text that is not one number with its unit.
std::optional<TypedNumber> typedNumberIn(const QString& text);

struct SweepRange {
    double from = 0;
    double to = 0;
};

/// A range in which a knee is likely to show.
SweepRange usualRange(double present, bool whole);

struct SweepOrder {
    std::function<Outcome<>(Design&, const QStringList&)> assign; ///< Sets the input from typed text.
    TypedNumber present;
    SweepRange range;
    bool whole = false;
    QString workload;
    QString today;
};

struct SweepPoint {
    TypedNumber input;
    Verdict verdict = Verdict::Incomplete;
    QString summary;
    bool buildable = false;
    std::map<QString, HeadlineFigure> figures; ///< By headline id.
};

/// Solves the design at up to 25 round values and the present one, in rising order. All else stays as drawn. Values
/// that the field refuses are left out; if it refuses all, that is the failure.
Outcome<std::vector<SweepPoint>> sweep(Design design, const CatalogSnapshot& stock, const SweepOrder& order,
                                       const std::stop_token& stop = {});

/// The point beyond which the figure moves at less than a quarter of its pace so far. None if there is no such bend.
std::optional<size_t> kneeOf(const std::vector<SweepPoint>& points, const QString& figure);

} // namespace millrace
