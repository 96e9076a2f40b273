#pragma once

#include "core/validate/bench.h"

/// The parts of the validation plan. Each adds only the steps that apply.
namespace millrace::report {

using Plan = std::vector<ValidationStep>;

void addFabricChecks(Plan& steps, const Bench& data);
void addReadTests(Plan& steps, const Bench& data);
void addWriteTests(Plan& steps, const Bench& data, const Bench& checkpoints);
void addMetadataTests(Plan& steps, const Bench& data);
void addLatencyTests(Plan& steps, const Bench& data);

} // namespace millrace::report
