#include "core/validate/setup_lines.h"

#include "core/validate/commands.h"

namespace millrace::report {

std::vector<Instruction> instructionsOf(const PlatformResult& platform, Timing timing, const QString& variable) {
    std::vector<Instruction> found;
    for (Instruction instruction : platform.setup) {
        if (instruction.timing == timing) {
            // Each endpoint may be a file system of its own, with a test folder to lay out.
            QStringList mounts = timing == Timing::Folder || timing == Timing::AsRoot ? mountsOf(platform, variable)
                                                                                      : QStringList(variable);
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
    for (const Instruction& instruction : platform.setup) {
        if (!instruction.mountOptions.isEmpty()) {
            return instruction.mountOptions;
        }
    }
    return {};
}

} // namespace millrace::report
