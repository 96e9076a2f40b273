#pragma once

#include "core/result/platform_result.h"

/// What the plan and the kit read from a platform's `setup`.
namespace millrace::report {

/// With `variable` in place of TARGET.
std::vector<Instruction> instructionsOf(const PlatformResult& platform, Timing timing, const QString& variable);

/// The variables of its mount points, each once for every share of the traffic that it takes.
QStringList mountsOf(const PlatformResult& platform, const QString& variable);

/// Of the first instruction that has any.
QStringList mountOptionsOf(const PlatformResult& platform);

} // namespace millrace::report
