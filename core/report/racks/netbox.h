#pragma once

#include "core/base/files.h"
#include "core/design/design.h"
#include "core/result/rack_plan.h"
#include "core/result/result.h"

namespace millrace::report {

/// The CSV files that NetBox imports, numbered in the order that it needs them: a cable can join only interfaces that
/// exist, and those need their devices. Units without a place are left out, with their cables.
std::vector<OutputFile> netboxFiles(const Design& design, const Result& result, const RackPlan& plan);

/// It never replaces a file that the user has edited.
Outcome<> writeForNetbox(const Design& design, const Result& result, const RackPlan& plan, const QString& folder);

} // namespace millrace::report
