#pragma once

#include "core/result/platform_result.h"

/// What the plan and the kit read from a platform's `setup`.
namespace millrace::report {

/// When an instruction is carried out. Its command tells.
enum class Timing {
    SetUp,
    Folder, ///< It names "$TARGET/dataset" or "$TARGET/checkpoints", and gives that folder its layout.
    AsRoot, ///< The same, for one that needs root.
    Files   ///< It names "$FILE", and is run once the tests have written theirs. Its purpose is the pass mark.
};

/// With `variable` in place of TARGET.
std::vector<Instruction> instructionsOf(const PlatformResult& platform, Timing timing, const QString& variable);

/// The variables of its mount points, each once for every share of the traffic that it takes.
QStringList mountsOf(const PlatformResult& platform, const QString& variable);

/// What follows `-o` in its first `mount` command, unless that names a host's own ports.
QStringList mountOptionsOf(const PlatformResult& platform);

} // namespace millrace::report
