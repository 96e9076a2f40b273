#pragma once

#include "core/analysis/analysis.h"

namespace millrace {

/// Every requirement against what is available. The result must have all its figures, failures and structural findings.
std::vector<Check> checksOf(const Analysis& analysis, const std::vector<JobProgress>& expected);

Check powerCheck(const Cost& cost, Watts spare);
Check rackSpaceCheck(const Cost& cost, Count spare);

struct NeedVerdict {
    Status status;
    QString reason;
    QStringList elements{};
};

/// Every unit has a place within the racks' limits, and every cable reaches.
Check rackFitCheck(const RackPlan& plan);
/// The result must have its racks.
NeedVerdict outlastsRacks(const Analysis& analysis, const StorageSystem& system);

/// Of the `needs` of one workload, and that its clients can share the data.
std::vector<Check> needChecksOf(const Analysis& analysis, const Job& job);

/// Capacity, files, growth and wear, on the job's platform and on its checkpoints'.
std::vector<Check> spaceChecksOf(const Analysis& analysis, const Job& job);

/// The checks that gather the findings which mean that the design will not do its job.
std::vector<Check> findingChecksOf(const Analysis& analysis);

} // namespace millrace
