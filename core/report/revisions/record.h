#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"
#include "core/result/result.h"

/// What a revision keeps of a proposal that was sent, and reading it back.
namespace millrace::report {

/// The program's version and a digest of its loss factors: "0.1.0+3fa9c2d1".
QString modelVersion();

/// The headline figures, and a copy of what they were solved from.
Revision revisionOf(const Design& design, const Result& result, const QString& name, const QString& date);

/// The design as it was solved for the revision; none in a revision from elsewhere.
std::optional<Design> designIn(const Revision& revision);

/// Worded, since a figure has changed only if it reads differently.
struct RecordedFigure {
    QString key;
    QString label;
    QString subject; ///< The workload's name.
    QString text;
    QString range;
    Mark mark = Mark::None;
    bool price = false;
    bool unverified = false;
    bool known = true;
};

/// Empty for a revision from elsewhere.
std::vector<RecordedFigure> figuresIn(const Revision& revision, const Style& style);
/// What a revision of this result would hold.
std::vector<RecordedFigure> figuresIn(const Result& result, const Style& style);

} // namespace millrace::report
