#pragma once

#include "core/base/message.h"
#include "core/base/today.h"
#include "core/design/catalog_snapshot.h"

#include <QCommandLineParser>

namespace millrace {

enum ExitStatus { Ran = 0, NotMet = 1, BadInput = 2 };

/// The exit status, or a message for standard error and the status `BadInput`.
using Exit = Outcome<ExitStatus>;

struct Command {
    const char* name;
    const char* usage;
    const char* purpose;
    std::vector<QCommandLineOption> options;
    Exit (*run)(const QStringList& arguments, const QCommandLineParser& options);
    int leastArguments = 1;
    int mostArguments = 1;
    bool paints = false; ///< Needs fonts and widgets, though no display.
};

Command solveCommand();
Command saveCommand();
Command reportCommand();
Command requirementsCommand();
Command kitCommand();
Command racksCommand();
Command importCommand();
Command adviseCommand();
Command compareCommand();
Command resultsCommand();
Command catalogCommand();
Command schemaCommand();

/// The user's catalog or, with a warning, the shipped one: a read-only home should not stop a script.
CatalogSnapshot catalogForCommands();

/// The value of `-o`.
Outcome<QString> outputPath(const QCommandLineParser& options);
QCommandLineOption outputOption();

QCommandLineOption templateOption();

/// On standard error, so that it is in no output.
void warn(const QString& text);
void print(const QByteArray& text);
void printLines(const Messages& lines, const Currency& currency = {});

} // namespace millrace
