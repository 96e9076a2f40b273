#include "app/command.h"
#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/design/presentation.h"
#include "core/report/revisions/issue.h"
#include "core/report/spreadsheet/internal_workbook.h"
#include "core/solve/solve.h"
#include "ui/print/formats/export.h"

#include <QDate>

namespace millrace {
namespace {

/// The flags hold for this export alone.
Outcome<Design> presented(Design design, const QCommandLineParser& options) {
    if (options.isSet("paper")) {
        const QString paper = options.value("paper").toLower();
        if (paper != keyOf(Paper::A4) && paper != keyOf(Paper::Letter)) {
            return Failure(phrase("--paper: '%1' is neither a4 nor letter.", options.value("paper")));
        }
        design.proposal->paper = paper == keyOf(Paper::A4) ? Paper::A4 : Paper::Letter;
    }
    if (options.isSet("hide-prices")) {
        design.proposal->hidePrices = true;
    }
    for (const report::SectionName& section : report::sectionNames()) {
        if (section.appendix && options.isSet("no-appendices")) {
            design.proposal->omit << section.key;
        }
    }
    if (options.isSet("show-discounts")) {
        if (design.proposal->hidePrices == true) {
            return Failure(phrase("--show-discounts: discounts cannot be shown while prices are hidden."));
        }
        design.proposal->showDiscounts = true;
    }
    return design;
}

Outcome<> writeReport(const QString& path, const QString& output, const QCommandLineParser& options) {
    if (options.isSet("revision") && options.value("revision").trimmed().isEmpty()) {
        return Failure(phrase("--revision: give the revision a name, such as A."));
    }
    Outcome<Design> saved = loadDesign(path, catalogForCommands());
    const Outcome<Design> design = saved ? presented(*saved, options) : saved;
    if (!design) {
        return Failure(design.error());
    }
    const Result result = solve(*design, {.today = today()});
    if (options.isSet("internal")) {
        if (options.isSet("hide-prices") || options.isSet("revision")) {
            return Failure(
                phrase("--internal: the workbook is no proposal, so it has no revision and hides no price."));
        }
        return report::writeInternalWorkbook(*design, result.cost, output);
    }
    const auto issue = report::issueOf(*design, result, QDate::currentDate(), options.value("revision"));
    if (!issue) {
        return Failure(phrase("%1: %2", path, issue.error()));
    }
    if (const Message& remark = issue->proposal.forAuthor; !remark.isEmpty()) {
        warn(render(remark, {design->currency()}));
    }
    if (Outcome<> written = exportFile(issue->proposal, output, options.value("template"));
        !written || !issue->revision) {
        return written;
    }
    saved->revisions.push_back(*issue->revision);
    const Outcome<> recorded = saveWithBasis(*saved, path);
    return recorded
               ? recorded
               : Failure(phrase("%1 was written, but the revision was not recorded. %2", output, recorded.error()));
}

Exit runReport(const QStringList& arguments, const QCommandLineParser& options) {
    const Outcome<QString> output = outputPath(options);
    const Outcome<report::FileFormat> format = output ? report::formatOf(*output) : Failure(output.error());
    const Outcome<> written = format ? writeReport(arguments.first(), *output, options) : Failure(format.error());
    return written ? Exit(Ran) : Failure(written.error());
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .usage = "FILE -o OUT [OPTIONS]",
            .purpose = "Writes the proposal (.pdf, .docx, .pptx, .html, .xlsx), the bill (.csv) or the diagram "
                       "(.drawio, .svg, .png).",
            .options = {outputOption(), templateOption(),
                        QCommandLineOption("no-appendices", phrase("Leaves out the commands and the working.")),
                        QCommandLineOption("paper", phrase("a4 or letter."), "SIZE"),
                        QCommandLineOption("hide-prices", phrase("Leaves out every price.")),
                        QCommandLineOption("show-discounts", phrase("Lists the discounts that are in the prices.")),
                        QCommandLineOption("internal",
                                           phrase("Writes your list, buying and selling prices to an .xlsx instead.")),
                        QCommandLineOption("revision", phrase("Names this proposal, and records its figures in FILE."),
                                           "NAME")},
            .run = runReport,
            .paints = true};
}

} // namespace millrace
