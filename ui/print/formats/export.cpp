#include "ui/print/formats/export.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/presentation.h"
#include "core/report/spreadsheet/bill.h"
#include "core/report/spreadsheet/workbook.h"
#include "ui/print/formats/html.h"
#include "ui/print/formats/pictures.h"
#include "ui/print/pdf.h"

#include <QImage>

namespace millrace::report {
namespace {

Outcome<QByteArray> bytesOf(Format format, const Proposal& proposal) {
    const auto& [design, result] = proposal.subject;
    if (format <= Format::Html && !design.proposal->logo.isEmpty() && QImage::fromData(proposal.logo).isNull()) {
        return Failure(phrase("The proposal's logo is not a PNG or JPEG picture. Choose another, or remove it."));
    }
    switch (format) {
    case Format::Pdf:
        return pdfOf(proposal);
    case Format::Html:
        return htmlOf(proposal);
    case Format::Xlsx:
        return xlsxOf(workbookOf(proposal), proposal.title, proposal.author, proposal.paper);
    case Format::Csv:
        return billCsv(proposal);
    case Format::Svg:
    case Format::Png:
        break;
    }
    const Picture diagram = diagramPicture(design, result, proposal.style);
    if (!diagram.paint) {
        return Failure(phrase("the design is empty, so there is no diagram."));
    }
    return format == Format::Png ? pngOf(diagram) : svgOf(diagram, proposal.title).toUtf8();
}

} // namespace

std::vector<FileFormat> fileFormats() {
    return {{Format::Pdf, "pdf", phrase("PDF document"), phrase("The whole proposal, in pages.")},
            {Format::Html, "html", phrase("Web page"), phrase("The same content as one page, in one file.")},
            {Format::Xlsx, "xlsx", phrase("Workbook"), phrase("The bill with live sums, results, risks and plan.")},
            {Format::Csv, "csv", phrase("Bill of the purchase"), phrase("What is bought once, without monthly fees.")},
            {Format::Svg, "svg", phrase("Diagram as vectors"), phrase("The diagram alone, to edit or enlarge.")},
            {Format::Png, "png", phrase("Diagram as a picture"), phrase("The diagram alone, for slides.")}};
}

Outcome<Format> formatOf(const QString& path) {
    QStringList suffixes;
    for (const FileFormat& each : fileFormats()) {
        suffixes << u'.' + each.suffix;
        if (path.endsWith(suffixes.last(), Qt::CaseInsensitive)) {
            return each.format;
        }
    }
    return Failure(phrase("%1: the name must end in %2 or %3.", path, suffixes.first(suffixes.size() - 1).join(", "),
                          suffixes.last()));
}

Outcome<> exportFile(const Proposal& proposal, const QString& path) {
    const Outcome<Format> format = formatOf(path);
    if (!format) {
        return Failure(format.error());
    }
    const Outcome<QByteArray> bytes = bytesOf(*format, proposal);
    return bytes ? writeFile(path, *bytes) : Failure(phrase("%1: %2", path, bytes.error()));
}

} // namespace millrace::report
