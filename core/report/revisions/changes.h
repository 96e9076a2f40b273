#pragma once

#include "core/compare/comparison.h"
#include "core/report/revisions/record.h"

namespace millrace::report {

/// In the order in which they are applied to the old figures. `Unrecorded`: the revision holds no copy of its design.
enum class Cause { Model, Edit, Quote, Measurement, Unrecorded };

struct FigureChange {
    struct Move {
        Cause cause = Cause::Edit;
        QString to; ///< The figure with this cause and those before it.
    };

    std::optional<RecordedFigure> before; ///< One of the two is missing where a workload was added or removed.
    std::optional<RecordedFigure> after;
    std::vector<Move> moves; ///< Empty if the figure reads as it did.
};

struct Changes {
    std::vector<FigureChange> figures; ///< Empty if the revision holds none that can be read.
    std::vector<Difference> differences;
    bool designKnown = false;

    bool any() const;
};

/// Solves the revision's design again, then adds the edits, the quotes and the measurements in turn, and notes which
/// of these moves each figure. `today` is as in `SolveOptions`.
Changes changesSince(const Revision& revision, const Design& design, const Result& result, const QString& today,
                     bool binarySizes = false);

/// Whether a proposal of this name is the latest revision once more, say in another format. It fails for a name that
/// stands for other figures already.
Outcome<bool> repeatsRevision(const QString& name, const Design& design, const Result& result, const QString& today);

} // namespace millrace::report
