#pragma once

#include "core/base/outcome.h"
#include "core/report/proposal.h"
#include "ui/print/formats/pictures.h"

namespace millrace::report {

/// `firmsTemplate` is the path of a .docx or .dotx file, or empty.
Outcome<QByteArray> docxOf(const Proposal& proposal, const QString& firmsTemplate);

/// The same with a .pptx or .potx file.
Outcome<QByteArray> pptxOf(const Proposal& proposal, const QString& firmsTemplate);

/// What the slides hold, for a preview.
std::vector<Picture> slidePictures(const Proposal& proposal);

} // namespace millrace::report
