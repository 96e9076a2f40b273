#pragma once

#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"

namespace millrace {

struct Comparison;

/// The bytes of the file.
Outcome<QByteArray> pdfOf(const report::Proposal& proposal);

/// The same pages, for a preview. They hold all that they paint.
std::vector<report::Picture> pagesOf(const report::Proposal& proposal);

/// Writes the proposal, or leaves the old file as it was. Needs a QApplication, but no display.
Outcome<> exportProposal(const Design& design, const Result& result, const QString& path);

/// The same for a comparison.
Outcome<> exportComparison(const Comparison& comparison, const QString& path);

} // namespace millrace
