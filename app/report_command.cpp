#include "app/command.h"
#include "core/design/design_file.h"
#include "core/solve/solve.h"
#include "core/text/phrase.h"
#include "ui/report/pdf.h"

namespace millrace {
namespace {

Exit run(const QStringList& arguments, const QCommandLineParser& options) {
    const Outcome<QString> output = outputPath(options);
    if (output && !output->endsWith(".pdf", Qt::CaseInsensitive)) {
        return Failure(phrase("%1: the proposal is written as PDF, so the name must end in .pdf.", *output));
    }
    const Outcome<Design> design = output ? loadDesign(arguments.first(), stockForCommands()) : Failure(output.error());
    const Outcome<> written =
        design ? exportProposal(*design, solve(*design, {.today = today()}), *output) : Failure(design.error());
    return written ? Exit(Ran) : Failure(written.error());
}

} // namespace

Command reportCommand() {
    return {"report", "FILE -o OUT.pdf", "Writes the proposal.", {outputOption()}, 1, 1, true, run};
}

} // namespace millrace
