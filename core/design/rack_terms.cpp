#include "core/design/rack_terms.h"

#include "core/design/design.h"
#include "core/design/node.h"
#include "core/design/site.h"
#include "core/design/workload.h"

namespace millrace {

bool plansRacks(const Design& design) {
    return design.site->rack != RackTerms{} ||
           std::ranges::any_of(design.nodes, [](const Node& node) { return !node.pins.empty(); }) ||
           std::ranges::any_of(design.workloads, [](const Workload& job) { return job.has(Need::NoRackFailure); });
}

void askForRacks(Design& design) {
    if (!plansRacks(design)) {
        design.site->rack.units = usualRackUnits;
    }
}

} // namespace millrace
