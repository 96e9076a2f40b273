#include "app/command.h"
#include "core/base/files.h"
#include "core/design/design_file.h"
#include "core/edit/requirement_list.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

Outcome<> addFrom(const QString& table, Design& design, const QString& path) {
    const Outcome<QByteArray> bytes = readFile(table);
    const auto more = bytes ? readRequirements(decodeText(*bytes)) : Failure(bytes.error());
    if (!more) {
        return Failure(bytes ? phrase("%1: %2", table, more.error()) : more.error());
    }
    mergeRequirements(design.requirements, *more);
    const Outcome<> whole = complete(design, catalogForCommands());
    return whole ? saveWithBasis(design, path) : Failure(phrase("%1: %2", table, whole.error()));
}

Exit runRequirements(const QStringList& arguments, const QCommandLineParser& options) {
    Outcome<Design> design = loadDesign(arguments.first(), catalogForCommands());
    if (!design) {
        return Failure(design.error());
    }
    if (const Outcome<> added =
            options.isSet("add") ? addFrom(options.value("add"), *design, arguments.first()) : Outcome<>();
        !added) {
        return Failure(added.error());
    }
    const Result result = solve(*design, {.today = today()});
    Messages lines{result.requirements.empty() ? phrase("The design holds no requirements. Add them with --add.")
                                               : report::complianceSentence(result)};
    for (const Compliance& each : result.requirements) {
        const report::Cell standing = report::standingOf(each);
        lines << QString() << phrase("%1  %2", each.number, each.text.simplified())
              << "    " + joined({phrase("%1.", joined({standing.text, standing.note})),
                                  report::evidenceOf(each, result), each.answer.simplified()});
    }
    if (std::ranges::any_of(lines, report::isFlagged)) {
        lines << QString() << report::daggerLegend();
    }
    printLines(lines, design->currency());
    return Ran;
}

} // namespace

Command requirementsCommand() {
    return {"requirements",
            "FILE [--add TABLE]",
            "Shows how the design stands against each of the customer's requirements.",
            {{"add", phrase("First adds those of a CSV file or a numbered list to FILE."), "TABLE"}},
            runRequirements};
}

} // namespace millrace
