#pragma once

#include "core/solve/solve.h"
#include "tests/support/designs.h"

namespace millrace::test {

/// Fields to change, as "element.key=value", with ";" between the entries of a list and nothing after "=" to unset.
/// Without an element, it is a field of the site.
using Edits = std::initializer_list<const char*>;

Design edited(const Design& design, Edits edits);

/// Round numbers to work with by hand: 32 clients `gpu` of 8 GPUs and 4 servers `oss`, each on one 200 Gb/s InfiniBand
/// cable (`gpu-net`, `oss-net`) to the switch `net`. A server has ten drives of 8 TB that read 7 and write 4 GB/s, in
/// the Lustre `fs` at 8+2 with no spares. The parts `hdd` (16 TB, 0.25 and 0.2 GB/s), `shelf` and `array` (100 TB, 40
/// and 20 GB/s) are there to be used.
Design cluster(Edits edits = {});

/// The same with the workload `job`, which reads 10 TB in files of 1 GB.
Design clusterWithJob(Edits edits = {});

/// `fs` in front of `cold`: one appliance `store` of 5 PB on four cables, measured at 10 GB/s of reads and 5 of writes.
/// The job has 2 PB, of which 100 TB are active, and keeps 50 hourly checkpoints of 10 TB.
Design tieredCluster(Edits edits = {});

/// With the workload `job`, which serves 32 replicas of 140 GB.
Design servingCluster(Edits edits = {});

/// Adds the members of a design file to a design, list by list.
Design plus(Design design, const QByteArray& members, Edits edits = {});

/// With a measurement of the platform `fs`.
Design measured(const Design& design, const QByteArray& metric, const QByteArray& value);

PlatformResult platformOf(const Design& design);
WorkloadResult jobOf(const Design& design);

/// The worst among the checks with this id; none if there are none.
std::optional<Status> statusOf(const Result& result, const QString& check);
const Finding* findingOf(const Result& result, const QString& rule);

} // namespace millrace::test
