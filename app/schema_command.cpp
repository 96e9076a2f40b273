#include "app/command.h"
#include "core/design/schema.h"

namespace millrace {

Command schemaCommand() {
    const auto run = [](const QStringList& /*arguments*/, const QCommandLineParser& /*options*/) {
        print(designSchema());
        return Exit(Ran);
    };
    return {"schema", "", "Prints the JSON Schema of the design file.", {}, run, 0, 0};
}

} // namespace millrace
