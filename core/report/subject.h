#pragma once

#include "core/result/result.h"

namespace millrace::report {

/// A design and its result, as a document shows them.
struct Subject {
    Design design;
    Result result;
};

/// The text with "[withheld]" for each sum.
QString withheld(const QString& text);

/// Where the design hides its prices, the sums in all that the user typed are withheld, and the design is solved again:
/// a name that is cut, wrapped or drawn later can then show no part of one. `today` is as in `SolveOptions`.
Subject subjectOf(const Design& design, const Result& result, const QString& today = {});

} // namespace millrace::report
