#include "core/validate/setup_lines.h"

#include "core/validate/commands.h"

#include <QRegularExpression>

namespace millrace::report {
namespace {

Timing timingOf(const Instruction& instruction) {
    if (instruction.command.contains("\"$FILE\"")) {
        return Timing::Files;
    }
    if (instruction.command.contains("$TARGET/")) {
        return instruction.asRoot ? Timing::AsRoot : Timing::Folder;
    }
    return Timing::SetUp;
}

} // namespace

std::vector<Instruction> instructionsOf(const PlatformResult& platform, Timing timing, const QString& variable) {
    std::vector<Instruction> found;
    for (Instruction instruction : platform.setup) {
        if (timingOf(instruction) == timing) {
            // Each endpoint may be a file system of its own, with a test folder to lay out.
            QStringList mounts =
                instruction.command.contains("$TARGET/") ? mountsOf(platform, variable) : QStringList(variable);
            mounts.removeDuplicates();
            QStringList commands;
            for (const QString& mount : mounts) {
                commands << QString(instruction.command)
                                .replace("$TARGET/", pathIn(mount) + '/')
                                .replace("$TARGET", '$' + mount);
            }
            instruction.command = commands.join(u'\n');
            found.push_back(std::move(instruction));
        }
    }
    return found;
}

QStringList mountsOf(const PlatformResult& platform, const QString& variable) {
    QStringList mounts;
    for (const QString& ending : platform.access.mounts) {
        mounts << variable + ending;
    }
    return mounts;
}

QStringList mountOptionsOf(const PlatformResult& platform) {
    static const QRegularExpression options(R"(^mount .*?-o ([\w=,.]+) )");
    for (const Instruction& instruction : platform.setup) {
        if (const auto match = options.match(instruction.command); match.hasMatch()) {
            return match.captured(1).split(u',');
        }
    }
    return {};
}

} // namespace millrace::report
