#pragma once

#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"

namespace millrace {

/// The bytes of the file.
Outcome<QByteArray> pdfOf(const report::Proposal& proposal);

/// The same pages, for a preview. They hold all that they paint.
std::vector<report::Picture> pagesOf(const report::Proposal& proposal);

/// Writes a `comparisonDocument`, or leaves the old file as it was. Needs a QApplication, but no display.
Outcome<> exportComparison(const report::Proposal& document, const QString& path);

} // namespace millrace
