#pragma once

#include "core/validate/benchmark.h"
#include "core/validate/verification.h"

namespace millrace {

/// What importing a benchmark did to a design.
struct ImportReport {
    int added = 0;
    Verdict before = Verdict::Incomplete;
    Result after;
    std::vector<Verification> verifications;
    QStringList leftOut; ///< Why each doubtful measurement was not added.
    Messages failed;
};

/// The result of `results --json`. Its keys are a promise to users' scripts: add to them, never change them.
QByteArray benchmarkJson(const Benchmark& benchmark, const std::optional<ImportReport>& imported);

} // namespace millrace
