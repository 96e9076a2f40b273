#include "core/validate/rollout.h"

#include "core/base/abridged.h"
#include "core/present/wording.h"

namespace millrace::report {

Messages procurementChecklist(const Result& result) {
    const Cost& cost = result.cost;
    if (cost.bill.empty()) {
        return {};
    }
    const bool bought = cost.purchase.value.value_or(Money()) > Money();
    Messages items;
    if (cost.estimated || !cost.unpriced.isEmpty()) {
        items << phrase("A dated quote for every line of the bill that is estimated or has no price.");
    }
    if (std::ranges::any_of(result.platforms, [](const PlatformResult& each) { return each.used && each.managed; })) {
        items << phrase("The provider's current rates, its minimum billing period and its service level.")
              << phrase("Quota in the region, and what it costs to shrink the storage or to move the data out.");
    }
    if (bought) {
        items << phrase("Acceptance and final payment that depend on the acceptance tests.")
              << phrase("Support, spare parts and response times for all %1, and what renewal costs.", cost.term)
              << phrase("Delivery dates, with cables and optics that both ends support.")
              << phrase("The supplier's support for the clients' kernel, adapter firmware, drivers and scheduler.")
              << phrase("Rack space, power and cooling reserved, and a unit on loan for the pilot.");
    }
    return items;
}

std::vector<RolloutPhase> rolloutPhases(const std::vector<Focus>& jobs) {
    if (jobs.empty()) {
        return {};
    }
    int clients = 0;
    Messages rates;
    Messages loading;
    for (const Focus& focus : jobs) {
        const WorkloadResult& job = *focus.workload;
        clients = std::max(clients, job.clients);
        if (const auto read = focus.asked(CheckKind::Read, focus.required<ByteRate>(CheckKind::Read))) {
            rates << (jobs.size() > 1 ? phrase("%1 reads at %2 or more.", job.name, *read)
                                      : phrase("Reads reach %1 or more.", *read));
        }
        if (job.loadTime.value) {
            loading << (jobs.size() > 1 ? phrase("%1 for %2", textOf(job.loadTime), job.name) : textOf(job.loadTime));
        }
    }
    const int pilot = std::clamp(clients / 8, 1, 4);
    return {{phrase("Pilot"),
             phrase("Connect %1 and copy a sample of the data.", counted(pilot, "%1 client", "%1 clients")),
             phrase("The set-up, fabric and one-client checks pass."),
             phrase("Disconnect them. Nothing else has changed.")},
            {phrase("Workload validation"),
             jobs.size() > 1 ? phrase("Run all the tests, and then the workloads themselves.")
                             : phrase("Run all the tests, and then %1 itself.", jobs.front().workload->name),
             phrase("Every acceptance test passes."),
             phrase("Withhold acceptance, and keep the jobs where they run today.")},
            {phrase("Expansion"),
             joined({phrase("Copy all the data, and move the jobs over in groups."),
                     loading.isEmpty()
                         ? Message()
                         : phrase("If the source keeps up, the copy takes at least %1.", listed(abridged(loading)))}),
             joined(Messages{phrase("Checksums match.")} + rates),
             phrase("Point the jobs back at the old copy, which is kept up to date.")},
            {phrase("Cut-over"), phrase("Make this storage the master copy. Keep the old one, read-only."),
             phrase("One whole run ends on time, and a restore has been tried."),
             phrase("Copy back what was written since, and make the old copy writable.")}};
}

} // namespace millrace::report
