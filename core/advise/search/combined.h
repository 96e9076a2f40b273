#pragma once

#include "core/advise/advisor.h"
#include "core/advise/search/brief.h"

namespace millrace {

/// Whether much of the data is cold. In a cloud that is not always in use, a tier in front pays even if it holds all.
bool tiersPay(const Brief& whole);

/// Options of more than one platform: tiers where much of the data is cold, else a platform for each kind of workload.
std::vector<Option> combinedOptions(const Design& drawn, const Brief& whole, const CatalogSnapshot& stock,
                                    const AdviseOptions& settings, int& designsSolved);

} // namespace millrace
