#pragma once

#include "core/present/exhibits.h"
#include "core/result/rack_plan.h"
#include "core/result/result.h"

/// Space, power, heat and weight by rack.
namespace millrace::report {

/// "≥" for a floor, "≤" for a supply's rating.
Message powerText(const Footprint& load);
QString weightText(const Footprint& load);
/// "new", "owned" or "spare room"
QString standingOfRack(const Rack& rack);
/// "3 × DGX H100"
QString contentsText(const RackPlan& plan, const Rack& rack);

/// Racks with the same things at the same heights. `lead` is the one that draws most.
struct LikeRacks {
    std::vector<int> racks;
    int lead = 0;
};
std::vector<LikeRacks> likeRacksOf(const RackPlan& plan);

/// A row for each of the first `most` sets of like racks, and the sum of all.
Table rackTable(const Result& result, const RackPlan& plan, size_t most);

/// How many racks there are, and what is assumed or not known of them.
Message rackSentences(const RackPlan& plan);

} // namespace millrace::report
