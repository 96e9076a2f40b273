#pragma once

#include "core/validate/plan.h"

/// Tool runs, spelled for a shell.
namespace millrace::report {

/// Under each mount point. It holds the folders "dataset" and "checkpoints".
inline constexpr const char* testFolder = "millrace-test";

/// Unquoted: `${TARGET:?}/millrace-test/dataset`.
QString pathIn(const QString& variable, const QString& name = {});
/// The words that are not empty, on one line.
QString shellWords(QStringList words);

QString quoted(const QString& words);

/// What comes before a command to preload this library; empty for none.
QString preloading(const QString& library);
QString launcherFor(bool slurm, int clients, int perClient);
/// Any tool but fio, with its options and paths, but without a launcher.
QString programLine(const ToolRun& run, bool quick);
/// fio's options as a job file has them, "rw=read".
QStringList fioOptions(const ToolRun& run, bool quick);
/// The runs of one step, as a person would type them.
QString commandOf(const std::vector<ToolRun>& runs);

/// The runs of these steps on one platform; without a platform, all of them.
std::vector<ToolRun> runsOf(const Plan& steps, const QString& platform = {});
/// What runs on one platform leave on one client's volume, or on the whole of a shared one.
Bytes spaceFor(const std::vector<ToolRun>& runs);
/// The most files and folders that they have there at once.
Count filesFor(const std::vector<ToolRun>& runs);

/// Any text without line breaks or control characters.
QString oneLine(const QString& text);

} // namespace millrace::report
