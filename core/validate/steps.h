#pragma once

#include "core/validate/test_bench.h"

/// The parts of the validation plan. Each adds only the steps that apply.
namespace millrace {
struct IoProfile;
}

namespace millrace::report {

/// Of one platform: a bench for each workload that uses it.
using Benches = std::vector<TestBench>;

/// For the benches of all platforms at once, since they share the fabric.
void addFabricChecks(Plan& steps, const Benches& benches);

/// `tests` are those that will follow.
void addSetUp(Plan& steps, const Benches& benches, const Plan& tests);
void addInspection(Plan& steps, const Benches& benches, const Plan& tests);
void addDrills(Plan& steps, const TestBench& bench);
void addCleanUp(Plan& steps, const Benches& benches, const Plan& tests);

void addReadTests(Plan& steps, const TestBench& data);
void addWriteTests(Plan& steps, const TestBench& data, const TestBench& checkpoints);
void addCrowdTest(Plan& steps, const TestBench& data);
void addLatencyTests(Plan& steps, const TestBench& data);
void addProfileTest(Plan& steps, const TestBench& data, const IoProfile& profile);
void addMetadataTests(Plan& steps, const TestBench& data);
/// With DLIO and gdsio, which read as GPUs do.
void addGpuTests(Plan& steps, const TestBench& data);

/// By hand, with the platform's own tools and the real serving engine.
void addTierTests(Plan& steps, const Focus& focus);
void addArchiveTest(Plan& steps, const Focus& focus);
void addServingTests(Plan& steps, const Focus& focus);
void addRestore(Plan& steps, const TestBench& checkpoints);

} // namespace millrace::report
