#include "app/command.h"
#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/report/solved_design.h"
#include "core/solve/solve.h"
#include "core/validate/kit/kit.h"

namespace millrace {
namespace {

Exit runKit(const QStringList& arguments, const QCommandLineParser& options) {
    const QString folder = options.value("output");
    if (folder.isEmpty()) {
        return Failure(phrase("name the folder to write with -o DIR."));
    }
    const Outcome<Design> design = loadDesign(arguments.first(), catalogForCommands());
    if (!design) {
        return Failure(design.error());
    }
    const report::Kit kit = report::kitFor(*design, solve(*design, {.today = today()}));
    if (kit.empty()) {
        return Failure(
            phrase("%1: no workload reaches a storage platform, so there is nothing to test.", arguments.first()));
    }
    const Outcome<> written = report::writeKit(kit, folder);
    return written ? Exit(Ran) : Failure(written.error());
}

} // namespace

Command kitCommand() {
    const QCommandLineOption output({"o", "output"}, phrase("The folder to write."), "DIR");
    return {"kit", "FILE -o DIR", "Writes the validation plan as scripts that run.", {output}, runKit};
}

} // namespace millrace
