#pragma once

#include "core/model/model.h"
#include "core/result/platform_result.h"

namespace millrace {

/// The work of restoring full protection, beside the jobs.
struct Rebuild {
    Seconds time;
    Share ofDrives; ///< Of the time of those that take part.
    Share ofLinks;  ///< Of the data units' cables.
};

/// After the loss of one drive of the store, or of so many whole units. None without protection or ratings, and none
/// for units whose data has nowhere to go until they are replaced. `linksLeft` is of all the data units' cables.
std::optional<Rebuild> rebuildOf(const Model& model, const StorageSystem& system, const DataGroup& store,
                                 const Protection& protection, int lostUnits = 0, Share linksLeft = unit::whole);

/// The chance that, within a year, one group of drives loses more than its redundancy inside one repair.
Share annualLoss(const Protection& protection, Seconds mtbf, Seconds repair);

/// The platform's protection beside the usual others that would fit, safest first.
std::vector<Durability> rankLayouts(const Model& model, const StorageSystem& system);

} // namespace millrace
