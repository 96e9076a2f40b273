#pragma once

#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"

namespace millrace {

/// The bytes of the file.
Outcome<QByteArray> pdfOf(const report::Proposal& proposal);

/// The same pages, for a preview. They hold all that they paint.
std::vector<report::Picture> pagesOf(const report::Proposal& proposal);

} // namespace millrace
