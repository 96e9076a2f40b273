#pragma once

#include "core/result/result.h"
#include "core/validate/kit/kit.h"

namespace millrace::report {

/// A design and its result, as a document shows them.
struct SolvedDesign {
    Design design;
    Result result;
};

/// Everything has a plain name. Where the design hides its prices, the sums in all that the user typed are withheld,
/// and the design is solved again: a name that is cut, wrapped or drawn later can then show no part of one. `today` is
/// as in `SolveOptions`.
SolvedDesign subjectOf(const Design& design, const Result& result, const QString& today = {});

/// The validation kit, with the names that a proposal would show.
Kit kitFor(const Design& design, const Result& result);

} // namespace millrace::report
