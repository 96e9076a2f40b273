#pragma once

#include "core/base/outcome.h"
#include "core/design/records.h"
#include "core/report/proposal.h"

/// A proposal's place among the design's revisions.
namespace millrace::report {

struct ChangeSection {
    QString title;
    Blocks blocks;    ///< Empty for a design without revisions.
    QString revision; ///< For the title block of a proposal that records none.
};

/// What changed since the latest revision.
ChangeSection changeSection(const Design& design, const Result& result, const QDate& date, bool binarySizes = false);

struct IssuedProposal {
    Proposal proposal;
    std::optional<Revision> revision; ///< To add to the design once the proposal is written.
};

/// The proposal as the revision `name`, or as none for an empty name. The latest revision may be issued again while
/// nothing has changed; any other name that is taken fails.
Outcome<IssuedProposal> issueOf(const Design& design, const Result& result, const QDate& date, const QString& name,
                                bool binarySizes = false);

/// "B" after "A", "4" after "3"; never one that is taken.
QString nextRevisionName(const Design& design);

} // namespace millrace::report
