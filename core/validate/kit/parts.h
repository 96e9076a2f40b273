#pragma once

#include "core/validate/kit/kit.h"
#include "core/validate/plan.h"

/// The kinds of file in a kit.
namespace millrace::report {

void addScripts(Kit& kit, const Plan& steps);
void addBatchFiles(Kit& kit, const Result& result, const Plan& steps);
void addManifests(Kit& kit, const Result& result, const Plan& steps);
/// Describes the files that `kit` has by then.
void addReadme(Kit& kit, const Result& result, const Plan& steps);

/// "steps/07-burst.sh"; empty for a step that is done by hand.
QString scriptPath(const Plan& steps, size_t index);

/// A file of resources/kit.
QString shipped(const QString& name);

/// Any text as short comment lines, which a shell, Slurm, fio and YAML all skip.
QString comment(const Message& text);

} // namespace millrace::report
