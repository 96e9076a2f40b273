#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// The design's workloads and phases on as many GPUs in a cloud, with no storage yet. GPU nodes that are off the bill
/// stay off it, so that the two totals compare.
Outcome<Design> briefInCloud(const Design& design, const CatalogSnapshot& stock, Cloud cloud);

} // namespace millrace
