#pragma once

#include "core/base/outcome.h"
#include "core/report/proposal.h"

namespace millrace::report {

enum class Format { Pdf, Docx, Html, Pptx, Xlsx, Csv, Drawio, Svg, Png };

struct FileFormat {
    Format format = Format::Pdf;
    QString suffix;
    QString name;
    QString holds;            ///< A sentence.
    QString templateFilter{}; ///< Where it takes a firm's template: "*.docx *.dotx".
};

/// With `comparison`, only those that one can be written in.
std::vector<FileFormat> fileFormats(bool comparison = false);

/// By the extension of the name.
Outcome<FileFormat> formatOf(const QString& path, bool comparison = false);

/// Writes the file in the format that its name asks for, or leaves the old file as it was.
/// Needs a QApplication, but no display.
Outcome<> exportFile(const Proposal& proposal, const QString& path, const QString& firmsTemplate = {});

/// The template that the user last chose in the window for this format; empty for none.
QString rememberedTemplate(const FileFormat& format);
void rememberTemplate(const FileFormat& format, const QString& path);

} // namespace millrace::report
