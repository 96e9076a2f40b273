#include "core/analysis/failures.h"

#include "core/design/workload.h"
#include "core/flow/peak.h"
#include "core/model/durability.h"
#include "core/model/symmetry_classes.h"
#include "core/platforms/rules.h"
#include "core/result/failure_scope.h"

namespace millrace {
namespace {

struct ReadWriteRates {
    std::optional<ByteRate> read;
    std::optional<ByteRate> write;
};

ReadWriteRates peakOf(const Model& model, const StorageSystem& system, const Fabric& fabric,
                      const Placement& placement) {
    const PeakThroughput peak(model, system, fabric, placement);
    return {peak.expected({.direction = Direction::Read}), peak.expected({.direction = Direction::Write})};
}

std::optional<Share> shareOf(std::optional<ByteRate> left, std::optional<ByteRate> before) {
    // Losing a slow unit can raise the pace of the rest, but nobody plans on a failure for speed.
    return left && before ? std::optional(std::min(*left / *before, unit::whole)) : std::nullopt;
}

class Sweep {
public:
    Sweep(const Analysis& analysis, const Fabric& healthy) : analysis_(analysis), model_(analysis.model) {
        for (const StorageSystem& system : model_.systems) {
            const Placement& placement = analysis.placements[system.index];
            healthy_.push_back(placement.available ? peakOf(model_, system, healthy, placement) : ReadWriteRates());
            dependants_.push_back(dependantsOf(system));
            served_.push_back(clientsServed(system, healthy, placement));
        }
    }

    std::vector<Outage> run() {
        const SymmetryClasses twins = symmetryClassesOf(model_);
        for (const NodeGroup& group : model_.groups) {
            if (neverFails(group) || group.part.kind > Kind::Service) {
                continue;
            }
            lose(lossOf(group), twins.ofGroup[group.index]);
            if (group.drives && !group.drives->neverFail()) {
                lose({Fault::Of::Drive, group.index}, twins.ofGroup[group.index]);
            }
        }
        for (const CableBundle& wire : model_.wires) {
            if (!neverFails(*wire.from) || !neverFails(*wire.to)) {
                lose({Fault::Of::Cable, wire.index}, twins.ofWire[wire.index]);
            }
        }
        return std::move(outages_);
    }

    DegradedState after(Fault fault) const {
        DegradedState left{.fabric = Fabric(model_, fault), .offers = analysis_.offers};
        left.placements.reserve(model_.systems.size());
        for (const StorageSystem& system : model_.systems) {
            PlatformOffer& offer = left.offers[system.index];
            offer.placement = &left.placements.emplace_back(place(system, left.fabric));
            if (affects(fault, system)) {
                left.outages.push_back(named(outageOf(system, left.fabric, *offer.placement, offer), fault));
            }
        }
        if (std::ranges::any_of(model_.jobs, [](const Job& job) { return job.workload->deadline.has_value(); })) {
            judgeDeadlines(left.outages, Run(model_, left.fabric, left.offers).progress(Outlook::Expected));
        }
        return left;
    }

private:
    /// Whether the fault is anywhere in the platform, on the way to it or among its clients.
    bool concerns(const StorageSystem& system, Fault fault) const {
        const auto& path = analysis_.paths[system.index];
        const std::vector<const NodeGroup*> own = system.allGroups();
        const auto isOwn = [&](const NodeGroup* group) { return std::ranges::find(own, group) != own.end(); };
        if (fault.of == Fault::Of::Cable) {
            const CableBundle& wire = model_.wires[fault.index];
            return std::ranges::find(path, &wire) != path.end() || isOwn(wire.from) || isOwn(wire.to);
        }
        const NodeGroup& group = model_.groups[fault.index];
        if (fault.of == Fault::Of::Drive) {
            return system.platform->data.contains(group.id()) || system.platform->metadata.contains(group.id());
        }
        // A switch may lie only on the way to the metadata servers.
        return isOwn(&group) || group.is(Kind::Switch) ||
               std::ranges::any_of(path, [&](const CableBundle* wire) { return wire->touches(group); });
    }

    bool affects(Fault fault, const StorageSystem& system) const {
        return analysis_.placements[system.index].available && concerns(system, fault);
    }

    Outage named(Outage outage, Fault fault) const {
        outage.element =
            fault.of == Fault::Of::Cable ? model_.wires[fault.index].link->id : model_.groups[fault.index].id();
        outage.what = describeFault(model_, fault);
        return outage;
    }

    void lose(Fault fault, int twin) {
        const auto [known, fresh] = solved_.try_emplace({fault.of, twin});
        if (fresh &&
            std::ranges::any_of(model_.systems, [&](const StorageSystem& system) { return affects(fault, system); })) {
            known->second = after(fault).outages;
        }
        for (const Outage& outage : known->second) {
            outages_.push_back(named(outage, fault));
        }
    }

    /// The last client, or its only cable, is a lost client and not a failed platform.
    bool losesOnlyClients(const StorageSystem& system, Fault fault) const {
        const auto isClient = [&](const NodeGroup& group) {
            return group.is(Kind::Compute) && !system.platform->allNodes().contains(group.id());
        };
        if (fault.of != Fault::Of::Cable) {
            return isClient(model_.groups[fault.index]);
        }
        return isClient(*model_.wires[fault.index].from) || isClient(*model_.wires[fault.index].to);
    }

    /// By group: the compute nodes that run a workload on the platform; without any, all of them.
    std::vector<bool> dependantsOf(const StorageSystem& system) const {
        std::vector<bool> dependants(model_.groups.size());
        for (const NodeGroup& group : model_.groups) {
            dependants[group.index] = !system.used && group.is(Kind::Compute);
        }
        for (const Job& job : model_.jobs) {
            for (const NodeGroup* client : job.clients) {
                if (job.system == &system || job.checkpointSystem == &system) {
                    dependants[client->index] = true;
                }
            }
        }
        return dependants;
    }

    bool dependsOn(const NodeGroup& group, const StorageSystem& system) const {
        return dependants_[system.index][group.index];
    }

    int clientsServed(const StorageSystem& system, const Fabric& fabric, const Placement& placement) const {
        int served = 0;
        for (const int client : placement.clients) {
            const Fabric::Vertex& vertex = fabric.vertices()[client];
            served += dependsOn(*vertex.group, system) ? vertex.members : 0;
        }
        return served;
    }

    /// A job is restarted without a node that fails by itself, or on its own cable, but not without many.
    int clientsCutOff(const StorageSystem& system, const Fabric& fabric, const Placement& placement) const {
        const Fault fault = fabric.fault();
        const bool own = fault.of == Fault::Of::Cable ? dependsOn(*model_.wires[fault.index].from, system) ||
                                                            dependsOn(*model_.wires[fault.index].to, system)
                                                      : dependsOn(model_.groups[fault.index], system);
        const int lost = served_[system.index] - clientsServed(system, fabric, placement);
        return own && lost <= 1 ? 0 : std::max(lost, 0);
    }

    Outage outageOf(const StorageSystem& system, const Fabric& fabric, const Placement& placement,
                    PlatformOffer& offer) const {
        const Fault fault = fabric.fault();
        Outage outage{.platform = system.id(),
                      .drive = fault.of == Fault::Of::Drive,
                      .controller = fault.of == Fault::Of::Controller,
                      .available = placement.available};
        if (fault.of != Fault::Of::Cable) {
            const NodeGroup& group = model_.groups[fault.index];
            const auto store = std::ranges::find(system.stores, &group, &DataGroup::group);
            if (outage.drive && store == system.stores.end()) {
                outage.available = outage.available && group.drivesPerUnit() > 1; // Metadata drives are mirrored.
            } else if (outage.drive) {
                const bool ownCopy = system.rules->traits().local && system.outlastsANode() && system.dataUnits() > 1;
                outage.available = outage.available && (store->protection.redundancy > 0 || ownCopy);
                outage.rebuild = rebuildTime(model_, system, *store, store->protection);
            } else if (group.paired && group.units % 2 == 1 && system.across != Across::Servers) {
                outage.available = false; // The last unit has no partner.
            }
        }
        if (!outage.available && losesOnlyClients(system, fault)) {
            outage.available = true;
            return outage;
        }
        outage.clientsCutOff = outage.available ? clientsCutOff(system, fabric, placement) : 0;
        outage.available = outage.available && outage.clientsCutOff == 0;
        if (!outage.available) {
            outage.readShare = outage.writeShare = Share();
            return outage;
        }
        const ReadWriteRates left = peakOf(model_, system, fabric, placement);
        outage.readShare = shareOf(left.read, healthy_[system.index].read);
        outage.writeShare = shareOf(left.write, healthy_[system.index].write);
        offer.read.peak = offer.read.peak * outage.readShare.value_or(unit::whole);
        offer.write.peak = offer.write.peak * outage.writeShare.value_or(unit::whole);
        return outage;
    }

    void judgeDeadlines(std::span<Outage> outages, const std::vector<JobProgress>& progress) const {
        for (Outage& outage : outages) {
            for (const Job& job : model_.jobs) {
                const WorkloadResult& healthy = analysis_.of(job);
                if (job.workload->deadline && healthy.duration.value &&
                    (healthy.platform == outage.platform || healthy.checkpointPlatform == outage.platform)) {
                    const auto duration = progress[job.index].duration;
                    outage.deadlineHolds = outage.deadlineHolds != false && outage.available && duration &&
                                           *duration <= *job.workload->deadline * (1 + 1e-9);
                }
            }
        }
    }

    const Analysis& analysis_;
    const Model& model_;
    std::vector<ReadWriteRates> healthy_;
    std::vector<std::vector<bool>> dependants_;
    std::vector<int> served_;
    std::map<std::pair<Fault::Of, int>, std::vector<Outage>> solved_;
    std::vector<Outage> outages_;
};

} // namespace

std::vector<Outage> sweepFailures(const Analysis& analysis, const Fabric& healthy) {
    return Sweep(analysis, healthy).run();
}

Fault lossOf(const NodeGroup& group) {
    return {group.controllers() > 1 ? Fault::Of::Controller : Fault::Of::Unit, group.index};
}

QString describeFault(const Model& model, Fault fault) {
    if (fault.of == Fault::Of::Cable) {
        return phrase("One cable of the %1", model.wires[fault.index].name());
    }
    const NodeGroup& group = model.groups[fault.index];
    return fault.of == Fault::Of::Drive        ? phrase("One drive of %1", group.title())
           : fault.of == Fault::Of::Controller ? phrase("One controller of %1", group.title())
                                               : phrase(group.units > 1 ? "One of %1" : "%1", group.title());
}

DegradedState degradedStateOf(const Analysis& analysis, const Fabric& healthy, Fault fault) {
    return Sweep(analysis, healthy).after(fault);
}

} // namespace millrace
