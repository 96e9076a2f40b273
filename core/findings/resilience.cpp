#include "core/findings/findings.h"

#include "core/design/workload.h"
#include "core/platforms/rules.h"
#include "core/result/failure_scope.h"

namespace millrace {
namespace {

QString remedyFor(const Model& model, const Outage& outage) {
    const NodeGroup* group = findBy(model.groups, &NodeGroup::id, outage.element);
    if (outage.clientsCutOff > 0) {
        return phrase("Cable each GPU node to two switches, and each switch to two others.");
    }
    if (outage.drive) {
        return phrase("Protect the data with parity or copies.");
    }
    if (!group) {
        return phrase("Give each unit a second cable, to a second switch.");
    }
    return group->is(Kind::Switch) ? phrase("Add a second switch, and cable every storage node to both.")
           : group->onVolumes()    ? phrase("Use pairs of servers with failover, or protect the data across servers.")
           : group->drives ? phrase("Pair the servers on dual-ported shelves, or protect the data across servers.")
                           : phrase("Add a second unit that can take over, or choose a replicated one.");
}

void checkOutages(const Analysis& analysis, const StorageSystem& system, Findings& found) {
    const Outage* slowest = nullptr;
    const Outage* longest = nullptr;
    for (const Outage& outage : analysis.result.failures) {
        if (outage.platform != system.id()) {
            continue;
        }
        if (!outage.available) {
            found.add("single-point-of-failure", Severity::High, {outage.element}, phrase("A single point of failure"),
                      outage.clientsCutOff > 0
                          ? phrase("This one loss cuts %1 off from %2: %3.", gpuNodes(outage.clientsCutOff),
                                   system.name(), outage.what)
                          : phrase("%1 stops after this one loss: %2.", system.name(), outage.what),
                      system.rules->traits().local && !outage.drive
                          ? phrase("Keep the checkpoints, and a copy of the data, on shared storage.")
                          : remedyFor(analysis.model, outage),
                      phrase("On a pilot, cause this loss under load and time the return to service."));
        } else if (outage.readShare && (!slowest || outage.readShare < slowest->readShare)) {
            slowest = &outage;
        }
        if (outage.drive && outage.rebuild && (!longest || outage.rebuild > longest->rebuild)) {
            longest = &outage;
        }
    }
    if (slowest && (slowest->readShare < Share(0.6) || slowest->deadlineHolds == false) &&
        slowest->readShare < Share(0.99)) {
        const bool held = std::ranges::all_of(analysis.model.jobs, [&](const Job& job) {
            return !job.workload->deadline || analysis.of(job).duration.value <= *job.workload->deadline;
        });
        const bool breaks = held && slowest->deadlineHolds == false;
        const bool starves = std::ranges::any_of(analysis.model.jobs, [&](const Job& job) {
            const WorkloadResult& figures = analysis.of(job);
            return job.system == &system && figures.mostRead.value &&
                   *figures.mostRead.value * *slowest->readShare < figures.pace.value;
        });
        const NodeGroup* group = findBy(analysis.model.groups, &NodeGroup::id, slowest->element);
        const bool striped = !slowest->drive && group && (group->paired || group->controllers() > 1);
        found.add("degraded-speed", breaks || starves ? Severity::Medium : Severity::Low, {slowest->element},
                  phrase("One failure leaves %1 of the speed", *slowest->readShare),
                  phrase("%1 lost: reads from %2 fall to %3 of their peak until it is back.", slowest->what,
                         system.name(), *slowest->readShare) +
                      (striped ? phrase(" Its partner does the work of both, and striped reads wait for it, "
                                        "however many units there are.")
                               : QString()) +
                      (starves ? phrase(" That is below the job's pace.") : QString()) +
                      (breaks                           ? phrase(" Left like that, the run misses its deadline.")
                       : slowest->deadlineHolds == true ? phrase(" The deadline would still hold.")
                                                        : QString()),
                  phrase("Keep spare parts on site, or size for the degraded speed."),
                  phrase("Repeat the bandwidth test during this failure."));
    }
    if (longest && *longest->rebuild > unit::day) {
        const auto* store =
            findBy(system.stores, [](const DataGroup& one) { return one.group->id(); }, longest->element);
        const bool ontoOneDrive = store && system.across == Across::Drives && store->spares == 0;
        found.add("long-rebuild", Severity::Medium, {longest->element}, phrase("A rebuild takes %1", *longest->rebuild),
                  phrase("After the loss of a drive, %1 runs with less protection for %2.", system.name(),
                         *longest->rebuild) +
                      (ontoOneDrive ? phrase(" With no distributed spare, one drive's write speed sets that time.")
                                    : QString()),
                  phrase("Use distributed spares, narrower stripes or smaller drives."),
                  phrase("Pull a drive under load, and time the rebuild."));
    }
}

void checkStandby(const StorageSystem& system, Findings& found) {
    if (system.platform->pairing != Pairing::ActivePassive) {
        return;
    }
    int present = 0;
    for (const NodeGroup* group : system.dataGroups()) {
        present += group->paired || group->controllers() > 1 ? group->units * group->controllers() : 0;
    }
    if (present > 1) {
        found.add("idle-standby", Severity::Low, {system.id()}, phrase("Half of each pair stands by"),
                  phrase("In active/passive pairs, %1 of the %2 data servers of %3 serve nothing until a "
                         "partner fails. They cost as much as the others, and add no speed.",
                         present / 2, present, system.name()),
                  phrase("Run the pairs active/active, unless the speed must stay the same after a failure."),
                  phrase("Fail over under load: an idle server can have faults that nobody has seen."),
                  Fix{phrase("Use active/active"), {{system.id(), "pairing"}}});
    }
}

void checkCopies(const StorageSystem& system, Findings& found) {
    for (const NodeGroup* group : system.dataGroups()) {
        if (group->part.replicated == false) {
            found.add(
                "no-second-copy", Severity::High, {group->id()}, phrase("It keeps no second copy"),
                phrase("%1 does not replicate. When a server behind it fails, the files on that server are lost.",
                       group->name()),
                phrase("Keep the dataset's master copy and the checkpoints elsewhere, or choose a replicated tier."),
                phrase("Time a reload of the dataset from its master copy."));
        }
    }
}

} // namespace

void findResilienceRisks(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : systemsThatMatter(analysis)) {
        checkOutages(analysis, system, found);
        checkStandby(system, found);
        checkCopies(system, found);
        if (system.onAppliances() && system.dataUnits() == 1) {
            const NodeGroup& array = *system.stores.front().group;
            found.add("single-failure-domain", Severity::Medium, {array.id()}, phrase("One failure domain"),
                      phrase("All of %1 is in one %2. Its controllers cover for each other, but an upgrade, a "
                             "firmware fault or a power cut reaches them all.",
                             system.name(), array.name()),
                      phrase("Keep a second copy of the data and the last checkpoint elsewhere."),
                      phrase("Fail a controller under load."));
        }
    }
}

} // namespace millrace
