#pragma once

#include "core/model/model.h"
#include "core/result/platform_result.h"

namespace millrace {

/// To restore full protection after one drive of the store is lost. None without protection or ratings.
std::optional<Seconds> rebuildTime(const Model& model, const StorageSystem& system, const DataGroup& store,
                                   const Protection& protection);

/// The chance that, within a year, one group of drives loses more than its redundancy inside one repair.
Share annualLoss(const Protection& protection, Seconds mtbf, Seconds repair);

/// The platform's protection beside the usual others that would fit, safest first.
std::vector<Durability> rankLayouts(const Model& model, const StorageSystem& system);

} // namespace millrace
