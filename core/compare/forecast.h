#pragma once

#include "core/design/design.h"
#include "core/result/result.h"

/// What a workload's measurements on today's system would become on another design.
namespace millrace {

/// One workload in one solved design.
struct SolvedJob {
    const Design& design;
    const Result& result;
    QString id;

    const Workload& workload() const;
    const WorkloadResult& figures() const { return *findById(result.workloads, id); }
};

/// The latest, or null.
const Measurement* measurementOf(const SolvedJob& job, Metric metric);

/// Each needs `today` to have that measurement. Where nothing honest can be derived it is unknown, and says why.
Figure<Share> utilizationAfter(const SolvedJob& today, const SolvedJob& after);
Figure<Seconds> stepTimeAfter(const SolvedJob& today, const SolvedJob& after);
Figure<Seconds> inferenceAfter(const SolvedJob& today, const SolvedJob& after);

/// How the figure is derived and what its range covers, for the reader.
QString forecastMethod(Metric metric);

} // namespace millrace
