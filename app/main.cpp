#include "app/command.h"
#include "core/base/operating_system.h"
#include "core/base/phrase.h"
#include "ui/window/launch.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <iostream>

namespace millrace {
namespace {

int refuse(const QString& message) {
    std::cerr << "millrace: " << message.toStdString() << '\n';
    return BadInput;
}

QString usageOf(const Command& command) {
    return phrase("millrace %1 %2", command.name, command.usage);
}

QString helpFor(const std::vector<Command>& commands) {
    constexpr int column = 30;
    QString help = phrase("Plans storage for AI clusters.") + "\n\n" +
                   QString("  millrace [FILE...]").leftJustified(column) + phrase("Opens the window.") + u'\n';
    for (const Command& command : commands) {
        help += "  " + usageOf(command) + u'\n' + QString(column, u' ') + phrase(command.purpose) + u'\n';
    }
    return help + u'\n' +
           phrase("Exit status: 0 it ran; 1 with --strict, the design fails or is incomplete; 2 bad input.") + u'\n';
}

int runCommand(const Command& command, int argc, char** argv) {
    // Qt would read options such as -style from the arguments, so it is given none.
    int none = 1;
    std::optional<QTemporaryDir> runtime;
    if (command.paints) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
            qputenv("XDG_RUNTIME_DIR", runtime.emplace().path().toLocal8Bit()); // Else Qt warns on standard error.
        }
    }
    const std::unique_ptr<QCoreApplication> application =
        command.paints ? std::make_unique<QApplication>(none, argv) : std::make_unique<QCoreApplication>(none, argv);
    QStringList words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words),
                   [](const char* word) { return QString::fromLocal8Bit(word); });

    QCommandLineParser parser;
    parser.addOptions({command.options.begin(), command.options.end()});
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(words)) {
        return refuse(phrase("%1 Usage: %2", parser.errorText(), usageOf(command)));
    }
    if (parser.isSet("help")) {
        QString help = usageOf(command) + "\n\n" + phrase(command.purpose) + u'\n';
        for (const QCommandLineOption& option : command.options) {
            help += QString("  --" + option.names().last() + u' ' + option.valueName()).leftJustified(24) +
                    option.description() + u'\n';
        }
        print(help.toUtf8());
        return Ran;
    }
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() < command.leastArguments || arguments.size() > command.mostArguments) {
        return refuse(phrase("usage: %1", usageOf(command)));
    }
    const Exit exit = command.run(arguments, parser);
    if (!std::cout.flush()) {
        return refuse(phrase("the output cannot be written."));
    }
    return exit ? *exit : refuse(exit.error());
}

int run(int argc, char** argv) {
    surviveFileSizeLimit();
    QCoreApplication::setApplicationName("Millrace");
    QCoreApplication::setApplicationVersion(MILLRACE_VERSION);
    const std::vector commands{solveCommand(),   saveCommand(),    reportCommand(),  requirementsCommand(),
                               kitCommand(),     racksCommand(),   importCommand(),  adviseCommand(),
                               compareCommand(), resultsCommand(), catalogCommand(), schemaCommand()};
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    QStringList names;
    for (const Command& command : commands) {
        if (first == command.name) {
            return runCommand(command, argc, argv);
        }
        names << command.name;
    }
    if (first == "--help" || first == "-h" || first == "--version") {
        print(first == "--version" ? "millrace " MILLRACE_VERSION "\n" : helpFor(commands).toUtf8());
        return Ran;
    }
    if (first.startsWith("--") || (!first.isEmpty() && !first.startsWith(u'-') && !QFileInfo::exists(first))) {
        return refuse(
            phrase("'%1' is neither a command nor a file.%2 See millrace --help.", first, suggestion(first, names)));
    }
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("millrace");
    return runWindow(QCoreApplication::arguments().mid(1));
}

} // namespace
} // namespace millrace

int main(int argc, char** argv) {
    return millrace::run(argc, argv);
}
