#include "core/report/sections/sections.h"
#include "core/report/wording.h"

namespace millrace::report {
namespace {

Table findingTable(const Result& result) {
    Table table{.columns = {{phrase("Severity")}, {phrase("Risk")}, {phrase("Remedy")}}};
    for (const Finding& risk : result.findings) {
        table.rows.push_back(
            {.cells = {{.text = labelOf(risk.severity), .mark = markOf(risk.severity)},
                       {.text = risk.title, .note = risk.message, .strong = true},
                       {risk.remedy, risk.test.isEmpty() ? QString() : phrase("Test: %1", risk.test)}}});
    }
    return table;
}

bool anyNeeds(const Design& design, Need need) {
    return std::ranges::any_of(design.workloads, [&](const Workload& workload) {
        return std::ranges::find(workload.needs, need) != workload.needs.end();
    });
}

/// What a drawing cannot show.
class Confirmations {
public:
    Confirmations(const Design& design, const Result& result) : design_(design) {
        for (const Focus& focus : platformFocuses(result)) {
            addPlatform(*focus.platform);
        }
        addSite(result.cost);
        addOperations();
    }

    const Table& table() const { return table_; }

private:
    void add(const QString& subject, const QString& text) {
        if (std::ranges::none_of(table_.rows, [&](const Row& row) { return row.cells.back().text == text; })) {
            table_.rows.push_back({.cells = {{.text = subject, .strong = true}, {text}}});
        }
    }

    void addPlatform(const PlatformResult& platform) {
        add(phrase("Compatibility"),
            platform.transport == Transport::Rdma
                ? phrase("The clients' kernel, RDMA driver and adapter firmware are ones that %1 supports.",
                         platform.name)
                : phrase("The clients' kernel and drivers are ones that %1 supports.", platform.name));
        if (anyNeeds(design_, Need::Kubernetes)) {
            add(phrase("Kubernetes"),
                phrase("The CSI driver for %1 is installed. A test claim binds, and a pod on every worker writes to it "
                       "and reads it back.",
                       platform.csiDriver.isEmpty() ? platform.name
                                                    : phrase("%1 (%2)", platform.name, platform.csiDriver)));
        }
        if (anyNeeds(design_, Need::Slurm)) {
            add(phrase("Slurm"),
                phrase("A node that cannot reach %1 is drained before it takes a job.", platform.name));
        }
        if (platform.presents == Presents::Volumes) {
            add(phrase("Volumes"), phrase("Zoning or host lists let only the intended clients see each volume, and no "
                                          "two mount one for writing. Multipath and queue depth are tuned."));
        }
    }

    void addSite(const Cost& cost) {
        if (design_.site.cloud == Cloud::Oci) {
            add(phrase("Compartment"), phrase("The cluster, its node pool and the storage are in one compartment, or "
                                              "policies let them reach each other."));
        }
        if (design_.site.cloud) {
            add(phrase("Quotas"), phrase("The account's limits allow these services where the clients run."));
        } else if (cost.power.value.value_or(Watts()) > Watts()) {
            add(phrase("Power and cooling"),
                cost.unknownPower.isEmpty()
                    ? phrase("The hall can supply another %1 and remove %2.", *cost.power.value, cost.heat)
                    : phrase("The hall can supply and cool another %1, and the parts whose power is not known.",
                             *cost.power.value));
        }
    }

    void addOperations() {
        if (anyNeeds(design_, Need::Encryption)) {
            add(phrase("Encryption"), phrase("Encryption is on at rest and in flight, the keys have an owner, and the "
                                             "tests run with it on."));
        }
        if (anyNeeds(design_, Need::MultiTenant)) {
            add(phrase("Tenants"),
                phrase("Each tenant has its own namespace, access roles (RBAC), quota and QoS limit."));
        }
        add(phrase("Backup"), phrase("Snapshots, replication or a backup cover what cannot be made again, and a "
                                     "restore has been tried. None of this is in the capacity or the cost."));
        add(phrase("Monitoring"), phrase("Throughput, latency and fill are charted for each namespace beside GPU "
                                         "utilization, and alerts reach a named person."));
    }

    const Design& design_;
    Table table_{.title = phrase("To confirm: what a drawing cannot show"), .columns = {{}, {}}};
};

} // namespace

Blocks riskBlocks(const Design& design, const Result& result) {
    Blocks blocks;
    if (!result.findings.empty()) {
        blocks.emplace_back(findingTable(result));
    }
    if (!result.platforms.empty()) {
        blocks.emplace_back(Confirmations(design, result).table());
    }
    return blocks;
}

} // namespace millrace::report
