#include "ui/print/formats/export.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/node.h"
#include "core/design/presentation.h"
#include "core/report/spreadsheet/bill.h"
#include "core/report/spreadsheet/workbook.h"
#include "ui/print/formats/drawio.h"
#include "ui/print/formats/html.h"
#include "ui/print/formats/pictures.h"
#include "ui/print/office/office.h"
#include "ui/print/pdf.h"

#include <QFileInfo>
#include <QImage>
#include <QSettings>

namespace millrace::report {
namespace {

constexpr auto noDiagram = "the design is empty, so there is no diagram.";

QSettings exportSettings() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "millrace", "export");
}

std::vector<Drawings::Entry> designsIn(const Proposal& proposal) {
    for (const Section& section : proposal.sections) {
        for (const Block& block : section.blocks) {
            if (const auto* all = std::get_if<Drawings>(&block)) {
                return all->drawings;
            }
        }
    }
    return {{proposal.title, proposal.subject}};
}

Outcome<QByteArray> bytesOf(Format format, const Proposal& proposal, const QString& firmsTemplate) {
    const auto& [design, result] = proposal.subject;
    if (format <= Format::Html && !design.proposal->logo.isEmpty() && QImage::fromData(proposal.logo).isNull()) {
        return Failure(phrase("The proposal's logo is not a PNG or JPEG picture. Choose another, or remove it."));
    }
    switch (format) {
    case Format::Pdf:
        return pdfOf(proposal);
    case Format::Docx:
        return docxOf(proposal, firmsTemplate);
    case Format::Pptx:
        return pptxOf(proposal, firmsTemplate);
    case Format::Html:
        return htmlOf(proposal);
    case Format::Xlsx:
        return xlsxOf(workbookOf(proposal), proposal.title, proposal.author, proposal.paper);
    case Format::Csv:
        return billCsv(proposal);
    case Format::Drawio:
        if (proposal.compares || !design.nodes.empty()) {
            return drawioOf(designsIn(proposal), proposal.style);
        }
        return Failure(phrase(noDiagram));
    case Format::Svg:
    case Format::Png:
        break;
    }
    const Picture diagram = diagramPicture(design, result, proposal.style);
    if (!diagram.paint) {
        return Failure(phrase(noDiagram));
    }
    return format == Format::Png ? pngOf(diagram) : svgOf(diagram, proposal.title).toUtf8();
}

} // namespace

std::vector<FileFormat> fileFormats(bool comparison) {
    std::vector<FileFormat> all{
        {Format::Pdf, "pdf", phrase("PDF document"), phrase("The whole proposal, in pages.")},
        {Format::Docx, "docx", phrase("Word document"), phrase("The whole proposal, to edit."), "*.docx *.dotx"},
        {Format::Pptx, "pptx", phrase("Slides"), phrase("The main points, to present."), "*.pptx *.potx"},
        {Format::Html, "html", phrase("Web page"), phrase("The same content as one page, in one file.")},
        {Format::Xlsx, "xlsx", phrase("Workbook"), phrase("The bill with live sums, results, risks and plan.")},
        {Format::Csv, "csv", phrase("Bill of the purchase"), phrase("What is bought once, without monthly fees.")},
        {Format::Drawio, "drawio", phrase("Diagram for draw.io"), phrase("Shapes that stay connected when moved.")},
        {Format::Svg, "svg", phrase("Diagram as vectors"), phrase("The diagram alone, to edit or enlarge.")},
        {Format::Png, "png", phrase("Diagram as a picture"), phrase("The diagram alone, for slides.")}};
    std::erase_if(all, [&](const FileFormat& each) {
        return comparison && each.format > Format::Pptx && each.format != Format::Drawio;
    });
    return all;
}

Outcome<FileFormat> formatOf(const QString& path, bool comparison) {
    QStringList suffixes;
    for (const FileFormat& each : fileFormats(comparison)) {
        suffixes << u'.' + each.suffix;
        if (path.endsWith(suffixes.last(), Qt::CaseInsensitive)) {
            return each;
        }
    }
    return Failure(phrase("%1: the name must end in %2 or %3.", path, suffixes.first(suffixes.size() - 1).join(", "),
                          suffixes.last()));
}

Outcome<> exportFile(const Proposal& proposal, const QString& path, const QString& firmsTemplate) {
    const Outcome<FileFormat> format = formatOf(path, proposal.compares);
    if (!format) {
        return Failure(format.error());
    }
    if (!firmsTemplate.isEmpty() && format->templateFilter.isEmpty()) {
        return Failure(phrase("%1: only .docx and .pptx files take a template.", path));
    }
    if (QFileInfo::exists(firmsTemplate) && QFileInfo(firmsTemplate) == QFileInfo(path)) {
        return Failure(phrase("%1: this is the template, which would be lost. Choose another name.", path));
    }
    const Outcome<QByteArray> bytes = bytesOf(format->format, proposal, firmsTemplate);
    return bytes ? writeFile(path, *bytes) : Failure(phrase("%1: %2", path, bytes.error()));
}

QString rememberedTemplate(const FileFormat& format) {
    return exportSettings().value("templates/" + format.suffix).toString();
}

void rememberTemplate(const FileFormat& format, const QString& path) {
    exportSettings().setValue("templates/" + format.suffix, path);
}

} // namespace millrace::report
