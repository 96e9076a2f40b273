#include "core/findings/confirmations.h"

#include "core/base/abridged.h"
#include "core/design/link.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/platforms/registry.h"
#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Confirmations {
public:
    Confirmations(const Design& design, const Result& result) : design_(design), result_(result) {
        const bool anyUsed = std::ranges::any_of(result.platforms, &PlatformResult::used);
        for (const PlatformResult& figures : result.platforms) {
            if (const Platform* platform = findById(design.platforms, figures.id);
                platform && (figures.used || !anyUsed)) {
                platforms_ << figures.id;
                addSoftware(figures);
                addAccess(figures);
                addTransport(*platform, figures);
                addSupport(*platform, figures);
            }
        }
        if (platforms_.isEmpty()) {
            return;
        }
        for (const Workload& workload : design.workloads) {
            addSaveTime(workload);
        }
        if (design.site->cloud) {
            addCloud();
        } else {
            addHall();
        }
        addOperations();
    }

    std::vector<Confirmation> take() { return std::move(items_); }

private:
    void add(const char* id, const QStringList& elements, const QString& subject, const Message& text) {
        items_.push_back({id, elements, subject, text});
    }

    /// Whether a workload needs it; given a platform, one of the workloads that use that.
    bool needs(Need need, const QString& platform = {}) const {
        return std::ranges::any_of(design_.workloads, [&](const Workload& workload) {
            const WorkloadResult* job = findById(result_.workloads, workload.id);
            const bool here =
                platform.isEmpty() || (job && (job->platform == platform || job->checkpointPlatform == platform));
            return here && std::ranges::count(workload.needs, need) > 0;
        });
    }

    bool holdsKind(const Platform& platform, Kind kind) const {
        return std::ranges::any_of(result_.nodes, [&](const NodeResult& node) {
            return node.kind == kind && (platform.data.contains(node.id) || platform.gateways.contains(node.id));
        });
    }

    static bool isLocal(const PlatformResult& figures) {
        return !figures.type.isEmpty() && rulesFor(figures.type).traits().local;
    }

    void addSoftware(const PlatformResult& figures) {
        if (!isLocal(figures)) {
            add("confirm-versions", {figures.id}, phrase("Compatibility"),
                phrase(figures.transport == Transport::Rdma
                           ? "The clients' kernel, RDMA driver and adapter firmware are versions that %1 supports."
                           : "The clients' kernel and drivers are versions that %1 supports.",
                       figures.name));
        }
        if (needs(Need::Gpudirect, figures.id)) {
            add("confirm-gpudirect", {figures.id}, phrase("GPUDirect Storage"),
                phrase("On every GPU node gdscheck -p lists the driver for %1 as supported, and the loader reads "
                       "through cuFile. Otherwise reads pass through host memory, with no error.",
                       figures.name));
        }
        if (needs(Need::Kubernetes, figures.id)) {
            add("confirm-csi", {figures.id}, phrase("Kubernetes"),
                phrase("The CSI driver for %1 is installed. A test claim binds, and a pod on every worker writes to it "
                       "and reads it back.",
                       figures.csiDriver.isEmpty() ? figures.name
                                                   : phrase("%1 (%2)", figures.name, figures.csiDriver)));
        }
        if (needs(Need::Slurm, figures.id)) {
            add("confirm-slurm", {figures.id}, phrase("Slurm"),
                phrase("A node that cannot reach %1 is drained before it takes a job.", figures.name));
        }
    }

    void addAccess(const PlatformResult& figures) {
        if (figures.presents != Presents::Volumes || isLocal(figures)) {
            return;
        }
        add("confirm-zoning", {figures.id}, phrase("Zoning"),
            phrase("Zoning or host lists let only the intended clients see each volume of %1, and no two mount one for "
                   "writing.",
                   figures.name));
        add("confirm-queues", {figures.id}, phrase("Paths and queues"),
            phrase("Multipath uses every path to %1, and the queue depth is tuned at the real I/O size.",
                   figures.name));
    }

    void addTransport(const Platform& platform, const PlatformResult& figures) {
        if (figures.managed || isLocal(figures)) {
            return;
        }
        const QStringList nodes = platform.allNodes();
        const bool roce = std::ranges::any_of(design_.links, [&](const Link& link) {
            const LinkResult* drawn = findById(result_.links, link.id);
            return drawn && drawn->network == Network::Roce && (nodes.contains(link.from) || nodes.contains(link.to));
        });
        if (figures.transport == Transport::Rdma && roce) {
            add("confirm-lossless", {platform.id}, phrase("Lossless fabric"),
                phrase("Every adapter on the way to %1 can run RoCE. PFC, ECN, the traffic class and the MTU are set "
                       "alike on each adapter and switch port.",
                       figures.name));
        } else if (figures.transport == Transport::Tcp) {
            add("confirm-tcp-tuning", {platform.id}, phrase("Network tuning"),
                phrase("Socket buffers, adapter queues and interrupt affinity are tuned on the clients of %1, and "
                       "other traffic leaves it the bandwidth.",
                       figures.name));
        }
    }

    void addSupport(const Platform& platform, const PlatformResult& figures) {
        if (holdsKind(platform, Kind::Server) && !holdsKind(platform, Kind::Appliance)) {
            add("confirm-support", {platform.id}, phrase("Support and staff"),
                phrase("%1 is built from servers, so no one maker answers for it. A support contract and named staff "
                       "cover its upgrades and its failures at night.",
                       figures.name));
        }
    }

    void addSaveTime(const Workload& workload) {
        const WorkloadResult* job = findById(result_.workloads, workload.id);
        const auto timesIt = [&](const Measurement& one) {
            return one.workload == workload.id && one.metric == Metric::CheckpointTime;
        };
        if (job && job->checkpointStall.value && workload.checkpoint.blocking != false &&
            !workload.checkpoint.saveRate && std::ranges::none_of(design_.measurements, timesIt)) {
            add("confirm-save-time", {workload.id}, phrase("Checkpoint time"),
                phrase("The framework of %1 saves as fast as storage takes it, in about %2. Some take several times as "
                       "long, so time a real save.",
                       job->name, *job->checkpointTime.value));
        }
    }

    void addCloud() {
        if (design_.site->cloud == Cloud::Oci) {
            add("confirm-compartment", platforms_, phrase("Compartment"),
                phrase("The cluster, its node pool and the storage are in one compartment, or policies let them reach "
                       "each other."));
        }
        add("confirm-quotas", platforms_, phrase("Quotas"),
            phrase("The account's limits allow these services where the clients run."));
    }

    void addHall() {
        const Cost& cost = result_.cost;
        QStringList nodes;
        for (const Node& node : design_.nodes) {
            const NodeResult* drawn = findById(result_.nodes, node.id);
            if (!node.isOwned() && drawn && drawn->kind != Kind::Service) {
                nodes << node.id;
            }
        }
        const Watts power = cost.power.value.value_or(Watts());
        if (!nodes.isEmpty() && cost.unknownPower.isEmpty() && power > Watts()) {
            add("confirm-power", nodes, phrase("Power and heat"),
                phrase("The hall can supply another %1 and remove %2.", power, cost.heat));
        } else if (!nodes.isEmpty()) {
            add("confirm-power", nodes, phrase("Power and heat"),
                power > Watts()
                    ? phrase("The hall can supply and cool another %1, and the parts whose power is not known.", power)
                    : phrase("The hall can supply and cool the new parts, whose power is not known."));
        }
        QStringList links;
        long long cables = 0;
        for (const Link& link : design_.links) {
            if (const LinkResult* drawn = findById(result_.links, link.id);
                drawn && drawn->ownedCables < drawn->cables) {
                links << link.id;
                cables += drawn->cables;
            }
        }
        if (cables > 0) {
            add("confirm-cabling", links, phrase("Cabling"),
                phrase("Lengths, connectors and transceivers suit both ends of the %1, and the ports are free.",
                       counted(cables, "new cable", "%1 new cables")));
        }
    }

    void addOperations() {
        if (needs(Need::Encryption)) {
            add("confirm-encryption", platforms_, phrase("Encryption"),
                phrase(
                    "Encryption is on at rest and in flight, the keys have an owner, and the tests run with it on."));
        }
        if (needs(Need::MultiTenant)) {
            add("confirm-tenants", platforms_, phrase("Tenants"),
                phrase("Each tenant has its own namespace, access roles (RBAC), quota and QoS limit."));
        }
        QStringList idle;
        for (const PlatformResult& figures : result_.platforms) {
            const Platform* platform = findById(design_.platforms, figures.id);
            if (platform && !platforms_.contains(figures.id) && isOwned(*platform)) {
                idle << figures.name;
            }
        }
        if (!idle.isEmpty()) {
            add("confirm-way-back", platforms_, phrase("A way back"),
                phrase("Data that moves off %1 also stays there until the new storage is accepted, and switching "
                       "back has been tried.",
                       listed(abridged(idle))));
        }
        add("confirm-backup", platforms_, phrase("Backup"),
            phrase("Snapshots, replication or a backup cover what cannot be made again, and a restore has been tried. "
                   "None of this is in the capacity or the cost."));
        add("confirm-monitoring", platforms_, phrase("Monitoring"),
            phrase("Throughput, latency and fill are charted for each namespace beside GPU utilization, and alerts "
                   "reach a named person."));
    }

    bool isOwned(const Platform& platform) const {
        return !platform.data.isEmpty() && std::ranges::all_of(platform.data, [&](const QString& id) {
            const Node* node = findById(design_.nodes, id);
            return node && node->isOwned();
        });
    }

    const Design& design_;
    const Result& result_;
    QStringList platforms_; ///< Those in use. A tick lapses when they are replaced.
    std::vector<Confirmation> items_;
};

} // namespace

std::vector<Confirmation> confirmationsOf(const Design& design, const Result& result) {
    return Confirmations(design, result).take();
}

} // namespace millrace
