#pragma once

#include "core/analysis/analysis.h"

namespace millrace {

/// Solves one platform alone, on the healthy fabric, and appends its placement, path and offer to the analysis and
/// its figures to the result. Both must have room reserved, since offers point into them.
void addPlatform(Analysis& analysis, Result& result, const StorageSystem& system, const Fabric& fabric);

/// Puts the peaks after a loss in place of the healthy ones.
void degradePeaks(PlatformResult& figures, const StorageSystem& system, const Fabric& fabric,
                  const PlatformOffer& offer);

} // namespace millrace
