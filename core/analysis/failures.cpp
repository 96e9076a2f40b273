#include "core/analysis/failures.h"

#include "core/analysis/domain_faults.h"
#include "core/design/workload.h"
#include "core/flow/peak.h"
#include "core/model/durability.h"
#include "core/model/footprint.h"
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

bool isWholeAppliance(const Model& model, const Fault& fault) {
    return fault.of == Fault::Of::Unit && model.groups[fault.index].controllers() > 1;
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
        symmetry_ = symmetryClassesOf(model_);
        for (const NodeGroup& group : model_.groups) {
            if (neverFails(group) || group.part.kind > Kind::Service) {
                continue;
            }
            lose(lossOf(group), symmetry_.ofGroup[group.index]);
            if (group.drives && !group.drives->neverFail()) {
                lose({Fault::Of::Drive, group.index}, symmetry_.ofGroup[group.index]);
            }
        }
        for (const CableBundle& wire : model_.wires) {
            if (!neverFails(*wire.from) || !neverFails(*wire.to)) {
                lose({Fault::Of::Cable, wire.index}, symmetry_.ofWire[wire.index]);
            }
        }
        return std::exchange(outages_, {});
    }

    std::vector<Outage> runDomains() {
        for (const NodeGroup& group : model_.explained ? std::span(model_.groups) : std::span<const NodeGroup>()) {
            if (hasShelves(group)) {
                lose(lossOfShelf(model_, group), symmetry_.ofGroup[group.index]);
            }
            if (group.controllers() > 1) {
                lose(Fault::ofUnit(group.index), symmetry_.ofGroup[group.index]);
            }
        }
        const RackPlan* plan = analysis_.result.racks.get();
        std::map<std::vector<std::array<int, 3>>, int> alike;
        for (int rack = 0; plan && rack < std::ssize(plan->racks); ++rack) {
            const Fault fault = lossOfRack(model_, *plan, rack);
            lose(fault, alike.try_emplace(likenessOf(model_, fault), rack).first->second);
        }
        return std::exchange(outages_, {});
    }

    DegradedState after(const Fault& fault) const {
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
    bool concerns(const StorageSystem& system, const Fault& fault) const {
        const auto& path = analysis_.paths[system.index];
        const std::vector<const NodeGroup*> own = system.allGroups();
        const auto isOwn = [&](const NodeGroup* group) { return std::ranges::find(own, group) != own.end(); };
        if (fault.of == Fault::Of::Cable) {
            const CableBundle& wire = model_.wires[fault.index];
            return std::ranges::find(path, &wire) != path.end() || isOwn(wire.from) || isOwn(wire.to);
        }
        // A switch may lie only on the way to the metadata servers.
        const auto matters = [&](const NodeGroup& group) {
            return isOwn(&group) || group.is(Kind::Switch) ||
                   std::ranges::any_of(path, [&](const CableBundle* wire) { return wire->touches(group); });
        };
        if (fault.of == Fault::Of::Rack) {
            return std::ranges::any_of(fault.units,
                                       [&](const LostUnit& lost) { return matters(model_.groups[lost.group]); });
        }
        const NodeGroup& group = model_.groups[fault.index];
        if (fault.of == Fault::Of::Drive || fault.of == Fault::Of::Shelf) {
            return system.platform->data.contains(group.id()) || system.platform->metadata.contains(group.id());
        }
        return matters(group);
    }

    bool affects(const Fault& fault, const StorageSystem& system) const {
        return analysis_.placements[system.index].available && concerns(system, fault);
    }

    Outage named(Outage outage, const Fault& fault) const {
        outage.element = fault.of == Fault::Of::Cable  ? model_.wires[fault.index].link->id
                         : fault.of == Fault::Of::Rack ? analysis_.result.racks->racks[fault.index].id
                                                       : model_.groups[fault.index].id();
        outage.what = describeFault(analysis_, fault);
        outage.domain = fault.of == Fault::Of::Rack       ? Outage::Domain::Rack
                        : fault.of == Fault::Of::Shelf    ? Outage::Domain::Shelf
                        : isWholeAppliance(model_, fault) ? Outage::Domain::Appliance
                                                          : Outage::Domain::None;
        return outage;
    }

    void lose(const Fault& fault, int twin) {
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
    bool losesOnlyClients(const StorageSystem& system, const Fault& fault) const {
        const auto isClient = [&](const NodeGroup& group) {
            return group.is(Kind::Compute) && !system.platform->allNodes().contains(group.id());
        };
        if (fault.of == Fault::Of::Rack) {
            return std::ranges::all_of(fault.units,
                                       [&](const LostUnit& lost) { return isClient(model_.groups[lost.group]); });
        }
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
        const Fault& fault = fabric.fault();
        const int lost = served_[system.index] - clientsServed(system, fabric, placement);
        if (fault.of == Fault::Of::Rack) {
            const auto inRack = std::ranges::count_if(fault.units, [&](const LostUnit& unit) {
                return !unit.drivesOnly && dependsOn(model_.groups[unit.group], system);
            });
            return std::max(lost - static_cast<int>(inRack), 0);
        }
        const bool own = fault.of == Fault::Of::Cable ? dependsOn(*model_.wires[fault.index].from, system) ||
                                                            dependsOn(*model_.wires[fault.index].to, system)
                                                      : dependsOn(model_.groups[fault.index], system);
        return own && lost <= 1 ? 0 : std::max(lost, 0);
    }

    Outage outageOf(const StorageSystem& system, const Fabric& fabric, const Placement& placement,
                    PlatformOffer& offer) const {
        const Fault& fault = fabric.fault();
        Outage outage{.platform = system.id(),
                      .drive = fault.of == Fault::Of::Drive,
                      .controller = fault.of == Fault::Of::Controller,
                      .available = placement.available};
        if (placement.rebuild && (outage.drive || outage.available)) {
            outage.rebuild = placement.rebuild->time;
        }
        if (fault.of != Fault::Of::Cable && fault.of < Fault::Of::Shelf) {
            const NodeGroup& group = model_.groups[fault.index];
            const auto store = std::ranges::find(system.stores, &group, &DataGroup::group);
            if (outage.drive && store == system.stores.end()) {
                outage.available = outage.available && group.drivesPerUnit() > 1; // Metadata drives are mirrored.
            } else if (outage.drive) {
                const bool ownCopy = system.rules->traits().local && system.outlastsANode() && system.dataUnits() > 1;
                outage.available = outage.available && (store->protection.redundancy > 0 || ownCopy);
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
        // No check or risk rests on the speed without one client.
        if (!model_.explained && losesOnlyClients(system, fault)) {
            return outage;
        }
        const ReadWriteRates left = peakOf(model_, system, fabric, placement);
        outage.readShare = shareOf(left.read, healthy_[system.index].read);
        outage.writeShare = shareOf(left.write, healthy_[system.index].write);
        for (const auto& [calibration, share] :
             {std::pair(&offer.read, outage.readShare), std::pair(&offer.write, outage.writeShare)}) {
            calibration->peak = calibration->peak * share.value_or(unit::whole);
            // Only the healthy design was measured.
            if (calibration->basis == Basis::Measured && share.value_or(unit::whole) < Share(0.999)) {
                calibration->basis = Basis::Calibrated;
            }
        }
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
    SymmetryClasses symmetry_;
};

} // namespace

FailureSweep sweepFailures(const Analysis& analysis, const Fabric& healthy) {
    Sweep sweep(analysis, healthy);
    return {sweep.run(), sweep.runDomains()};
}

Fault lossOf(const NodeGroup& group) {
    return group.controllers() > 1 ? Fault{Fault::Of::Controller, group.index} : Fault::ofUnit(group.index);
}

QString describeFault(const Analysis& analysis, const Fault& fault) {
    const Model& model = analysis.model;
    if (fault.of == Fault::Of::Rack) {
        return phrase("Rack %1", analysis.result.racks->racks[fault.index].id);
    }
    if (fault.of == Fault::Of::Cable) {
        return phrase("One cable of the %1", model.wires[fault.index].name());
    }
    const NodeGroup& group = model.groups[fault.index];
    if (fault.of == Fault::Of::Shelf || isWholeAppliance(model, fault)) {
        return fault.of == Fault::Of::Shelf ? phrase("One shelf of %1", group.title())
                                            : phrase("One whole %1", group.name());
    }
    return fault.of == Fault::Of::Drive        ? phrase("One drive of %1", group.title())
           : fault.of == Fault::Of::Controller ? phrase("One controller of %1", group.title())
                                               : phrase(group.units > 1 ? "One of %1" : "%1", group.title());
}

DegradedState degradedStateOf(const Analysis& analysis, const Fabric& healthy, const Fault& fault) {
    return Sweep(analysis, healthy).after(fault);
}

} // namespace millrace
