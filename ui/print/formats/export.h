#pragma once

#include "core/base/outcome.h"
#include "core/report/proposal.h"

namespace millrace::report {

enum class Format { Pdf, Html, Xlsx, Csv, Svg, Png };

struct FileFormat {
    Format format = Format::Pdf;
    QString suffix;
    QString name;
    QString holds; ///< A sentence.
};

std::vector<FileFormat> fileFormats();

/// By the extension of the name.
Outcome<Format> formatOf(const QString& path);

/// Writes the file in the format that its name asks for, or leaves the old file as it was.
/// Needs a QApplication, but no display.
Outcome<> exportFile(const Proposal& proposal, const QString& path);

} // namespace millrace::report
