#pragma once

#include "core/result/rack_plan.h"
#include "core/result/result.h"

namespace millrace::report {

/// The result of `racks --json`. Its keys are a promise to users' scripts: add to them, never change them.
QByteArray racksJson(const Result& result, const RackPlan& plan);

} // namespace millrace::report
