#include "app/command.h"
#include "core/design/design_file.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

Exit runSave(const QStringList& arguments, const QCommandLineParser& options) {
    const Outcome<QString> output = outputPath(options);
    const Outcome<Design> design =
        output ? loadDesign(arguments.first(), catalogForCommands()) : Failure(output.error());
    const Outcome<> saved = design ? saveWithBasis(*design, *output) : Failure(design.error());
    return saved ? Exit(Ran) : Failure(saved.error());
}

} // namespace

Command saveCommand() {
    const char* purpose = "Writes a design as the window saves it, with its parts inside.";
    return {"save", "FILE -o OUT", purpose, {outputOption()}, runSave};
}

} // namespace millrace
