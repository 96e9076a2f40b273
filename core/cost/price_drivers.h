#pragma once

#include "core/result/cost_result.h"

/// Which uncertain prices a line of the bill follows.
namespace millrace {

/// None if the source gives no range.
std::vector<PriceDriver> driversFrom(const Source& source, const QString& name);

std::vector<PriceDriver> driversOf(const Part& part, const Source& source);

/// Where `bySize` of the unit's price is for its terabytes. Most of that is the media, whose price all makers share.
/// The rest, and the controllers, each maker prices by itself.
std::vector<PriceDriver> driversOfAppliance(const Part& appliance, Share bySize);

} // namespace millrace
