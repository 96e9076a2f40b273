#pragma once

#include "core/validate/bench.h"

/// The parts of the validation plan. Each adds only the steps that apply.
namespace millrace {

using Steps = std::vector<ValidationStep>;

void addFabricChecks(Steps& steps, const Bench& data);
void addReadTests(Steps& steps, const Bench& data);
void addWriteTests(Steps& steps, const Bench& data, const Bench& checkpoints);
void addMetadataTests(Steps& steps, const Bench& data);
void addLatencyTests(Steps& steps, const Bench& data);

} // namespace millrace
