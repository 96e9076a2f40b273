#include "core/analysis/checks.h"
#include "core/base/abridged.h"
#include "core/design/workload.h"
#include "core/platforms/rules.h"
#include "core/result/failure_scope.h"

#include <ranges>

namespace millrace {
namespace {

NeedVerdict passesIf(bool holds, const QString& yes, const QString& no) {
    return {holds ? Status::Pass : Status::Fail, holds ? yes : no};
}

QString withScope(const QString& reason, const StorageSystem& system) {
    const std::vector<const NodeGroup*> groups = system.allGroups();
    const QString scope = neverLost(
        std::ranges::any_of(groups, [](const NodeGroup* group) { return group->drives && group->drives->shelf; }),
        std::ranges::any_of(groups, [](const NodeGroup* group) { return group->controllers() > 1; }));
    return scope.isEmpty() ? reason : reason + u' ' + scope;
}

NeedVerdict survivesFailures(const Analysis& analysis, const StorageSystem& system) {
    if (!analysis.placements[system.index].available) {
        return {Status::Unknown, phrase("%1 cannot be reached even without a failure.", system.name())};
    }
    QStringList fatal;
    QStringList elements;
    for (const NodeGroup* group : system.dataGroups()) {
        if (group->part.replicated == false) {
            fatal << phrase("a server behind %1, which keeps no second copy", group->name());
            elements << group->id();
        }
    }
    for (const Outage& outage : analysis.result.failures) {
        if (outage.platform == system.id() && !outage.available) {
            fatal << (outage.clientsCutOff > 0 ? phrase("%1, for %2", outage.what, gpuNodes(outage.clientsCutOff))
                                               : outage.what);
            elements << outage.element;
        }
    }
    fatal.removeDuplicates();
    if (!fatal.isEmpty()) {
        return {
            Status::Fail,
            withScope(phrase("Losing any of these stops %1: %2.", system.name(), abridged(fatal).join("; ")), system),
            elements};
    }
    return {Status::Pass,
            withScope(phrase("%1 goes on after the loss of any one unit, drive or cable.", system.name()), system)};
}

NeedVerdict meets(const Analysis& analysis, const StorageSystem& system, Need need) {
    const PlatformTraits& traits = system.rules->traits();
    const bool offered = std::ranges::find(system.profile.meets, need) != system.profile.meets.end();
    if (need == Need::NoSingleFailure) {
        return survivesFailures(analysis, system);
    }
    if (need == Need::NoRackFailure) {
        return outlastsRacks(analysis, system);
    }
    if (need == Need::Managed) {
        return passesIf(traits.managed, phrase("The provider runs %1.", system.name()),
                        phrase("%1 has to be run by your own staff.", system.name()));
    }
    if (need == Need::ScaleDown && traits.managed) {
        return passesIf(
            std::ranges::all_of(system.dataGroups(),
                                [](const NodeGroup* group) { return group->part.canShrink == true; }),
            phrase("%1 can be made smaller again.", system.name()),
            phrase(std::ranges::any_of(system.dataGroups(),
                                       [](const NodeGroup* group) { return group->part.canShrink == false; })
                       ? "%1 cannot be made smaller."
                       : "%1 is not known to shrink.",
                   system.name()));
    }
    if (need == Need::Gpudirect && offered && !traits.local) {
        const bool rdma = system.transport == Transport::Rdma &&
                          std::ranges::all_of(analysis.paths[system.index], [](const CableBundle* wire) {
                              const Network network = wire->cabling.network;
                              return (network == Network::Roce || network == Network::Infiniband) &&
                                     runs(wire->from->part, network) && runs(wire->to->part, network);
                          });
        return passesIf(
            rdma, phrase("%1 supports it, and RDMA runs the whole way.", system.name()),
            system.transport == Transport::Rdma
                ? phrase("It needs RoCE or InfiniBand the whole way to %1, and some links or ports do not run them.",
                         system.name())
                : phrase("It needs RDMA, and %1 runs over %2 here.", system.name(), labelOf(system.transport)));
    }
    return passesIf(offered, phrase("The catalog lists it for %1; confirm it for the version on offer.", system.name()),
                    phrase("The catalog does not list it for %1.", system.name()));
}

/// Weights can be copied to each node. A cache that is to be shared cannot.
std::optional<NeedVerdict> sharingOfFleet(const Job& job) {
    const Inference& inference = job.workload->inference;
    const Presents presents = job.system->rules->presents(*job.system);
    if (presents == Presents::Objects && inference.loader != Loader::Parallel) {
        return NeedVerdict{Status::Fail,
                           phrase("A standard loader opens files, and %1 serves objects.", job.system->name())};
    }
    if (!job.serving->wantsCache || inference.kvCache.shared == false || job.clientUnits <= 1) {
        return std::nullopt;
    }
    return passesIf(presents != Presents::Volumes, phrase("All %1 nodes see the same KV cache.", job.clientUnits),
                    phrase("The KV cache is to be shared, and on %1 no node sees another's.", job.system->name()));
}

std::optional<NeedVerdict> sharing(const Job& job) {
    if (job.workload->work() != Work::Training) {
        return job.serving ? sharingOfFleet(job) : std::nullopt;
    }
    const Dataset& data = job.workload->dataset;
    const StorageSystem& system = *job.system;
    const Presents presents = system.rules->presents(system);
    if (presents == Presents::Objects && data.access != Access::Object) {
        return NeedVerdict{Status::Fail, phrase("The workload opens files, and %1 serves objects.", system.name())};
    }
    if (job.clientUnits <= 1) {
        return std::nullopt;
    }
    const Sharing mode = data.sharing.value_or(Sharing::Shared);
    if (presents != Presents::Volumes) {
        return NeedVerdict{Status::Pass, phrase("All %1 clients see the same data.", job.clientUnits)};
    }
    const bool local = system.rules->traits().local;
    return passesIf(mode != Sharing::Shared && (!local || mode != Sharing::ReadOnlyVolume),
                    phrase("The %1 clients need no shared file system. %2.", job.clientUnits, labelOf(mode)),
                    phrase(local ? "%1 clients need the same data, and cannot see each other's drives. Partition it, "
                                   "or keep a copy on each."
                                 : "%1 clients need one file system, and block volumes are not one. Use a read-only "
                                   "volume, partition the data, or copy it.",
                           job.clientUnits));
}

/// On volumes each node writes and reads back only its own files.
std::optional<NeedVerdict> unsharedCheckpoints(const Job& job) {
    const StorageSystem& system = *job.checkpointSystem;
    if (!job.checkpointSize || job.clientUnits <= 1 || system.rules->presents(system) != Presents::Volumes) {
        return std::nullopt;
    }
    if (job.checkpointFiles < job.clientUnits || job.workload->checkpoint.restore == Restore::Full) {
        return NeedVerdict{
            Status::Fail,
            phrase("On %1 no node sees another's files, so a checkpoint can be neither shared nor restored in full.",
                   system.name())};
    }
    if (&system == job.system && job.workload->dataset.sharing == Sharing::ReadOnlyVolume) {
        return NeedVerdict{Status::Marginal,
                           phrase("The dataset's volume is read-only, so each node needs a volume of its own for "
                                  "checkpoints, and must get the same one after a restart.")};
    }
    return std::nullopt;
}

} // namespace

std::vector<Check> needChecksOf(const Analysis& analysis, const Job& job) {
    std::vector<Check> checks;
    const auto add = [&](CheckKind kind, const NeedVerdict& judgement) {
        checks.push_back({.kind = kind,
                          .title = labelOf(kind),
                          .status = judgement.status,
                          .reason = judgement.reason,
                          .elements = judgement.elements});
    };
    const std::vector<const StorageSystem*> systems = job.systems();
    const auto* volumes = firstWhere(systems, [&](const StorageSystem* system) {
        return (!system->fronts.empty() || job.workload->work() == Work::Archive) &&
               system->rules->presents(*system) == Presents::Volumes;
    });
    if (volumes) {
        add(CheckKind::Shared, {Status::Fail,
                                phrase("An archive, or a tier behind another, must hold files or objects, and %1 "
                                       "offers only volumes.",
                                       (*volumes)->name()),
                                {(*volumes)->id()}});
    } else if (const auto shared = sharing(job)) {
        const auto checkpoints = unsharedCheckpoints(job);
        add(CheckKind::Shared, checkpoints && checkpoints->status < shared->status ? *checkpoints : *shared);
    }
    for (const Need need : job.workload->needs) {
        if (need == Need::NoRackFailure && !analysis.result.racks) {
            continue;
        }
        NeedVerdict worst = meets(analysis, *job.system, need);
        for (const StorageSystem* system : systems | std::views::drop(1)) {
            const NeedVerdict next = meets(analysis, *system, need);
            if (next.status < worst.status && (!isOfClients(need) || system == job.checkpointSystem)) {
                worst = next;
            } else if (need <= Need::NoRackFailure && worst.status == Status::Pass) {
                worst.reason += u' ' + next.reason;
            }
        }
        add(checkKindOf(need), worst);
    }
    return checks;
}

} // namespace millrace
