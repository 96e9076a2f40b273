#pragma once

#include "core/result/result.h"

namespace millrace {

/// Only the result's figures and checks count, so it serves for a requirement that is not in the design yet.
Compliance complianceOf(const Requirement& requirement, const Result& result);

/// Notes how each requirement stands, and adds a check of them all, so that one that is open holds back the verdict.
void addCompliance(Result& result, const Design& design);

} // namespace millrace
