#pragma once

#include "core/advise/advisor.h"
#include "core/advise/search/brief.h"

namespace millrace {

/// Its phases change only the GPU nodes, the fabric and the workloads. What storage they add is for the advisor to say.
Design withDemandAlone(Design design);

/// Takes options that were sized for the last phase of `demand`, and puts off what the earlier phases can do without.
/// Spines and everything else that is cabled to stay, so that no phase has to undo another.
void spreadOverPhases(std::vector<Option>& options, const Design& demand, const Brief& brief,
                      const AdviseOptions& settings);

} // namespace millrace
