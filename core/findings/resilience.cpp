#include "core/findings/findings.h"

namespace millrace {
namespace {

QString remedyFor(const Model& model, const Outage& outage) {
    const auto group = std::ranges::find(model.groups, outage.element, &Group::id);
    if (outage.drive) {
        return phrase("Protect the data with parity or copies.");
    }
    if (group == model.groups.end()) {
        return phrase("Give each unit a second cable, to a second switch.");
    }
    return group->is(Kind::Switch) ? phrase("Add a second switch, and cable every storage node to both.")
           : group->drives ? phrase("Pair the servers on dual-ported shelves, or protect the data across servers.")
                           : phrase("Add a second unit that can take over, or choose a replicated one.");
}

void checkOutages(const Analysis& analysis, const System& system, Findings& found) {
    const Outage* slowest = nullptr;
    const Outage* longest = nullptr;
    for (const Outage& outage : analysis.result.failures) {
        if (outage.platform != system.id()) {
            continue;
        }
        if (!outage.available) {
            found.push_back({"single-point-of-failure",
                             Severity::High,
                             {outage.element},
                             phrase("A single point of failure"),
                             phrase("%1 stops after this one loss: %2.", system.name(), outage.what),
                             remedyFor(analysis.model, outage)});
        } else if (outage.readShare && (!slowest || outage.readShare < slowest->readShare)) {
            slowest = &outage;
        }
        if (outage.rebuild && (!longest || outage.rebuild > longest->rebuild)) {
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
        const auto group = std::ranges::find(analysis.model.groups, slowest->element, &Group::id);
        const bool striped =
            !slowest->drive && group != analysis.model.groups.end() && (group->paired || group->controllers() > 1);
        found.push_back({"degraded-speed",
                         breaks || starves ? Severity::Medium : Severity::Low,
                         {slowest->element},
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
                         phrase("Repeat the bandwidth test during this failure.")});
    }
    if (longest && *longest->rebuild > unit::day) {
        found.push_back({"long-rebuild",
                         Severity::Medium,
                         {longest->element},
                         phrase("A rebuild takes %1", *longest->rebuild),
                         phrase("After the loss of a drive, %1 runs with less protection for %2.", system.name(),
                                *longest->rebuild),
                         phrase("Use distributed spares, narrower stripes or smaller drives."),
                         phrase("Pull a drive under load, and time the rebuild.")});
    }
}

} // namespace

void findResilienceRisks(const Analysis& analysis, Findings& found) {
    for (const System& system : analysis.model.systems) {
        if (!analysis.matters(system)) {
            continue;
        }
        checkOutages(analysis, system, found);
        if (system.onAppliances() && system.dataUnits() == 1) {
            const Group& array = *system.stores.front().group;
            found.push_back({"single-failure-domain",
                             Severity::Medium,
                             {array.id()},
                             phrase("One failure domain"),
                             phrase("All of %1 is in one %2. Its controllers cover for each other, but an upgrade, a "
                                    "firmware fault or a power cut reaches them all.",
                                    system.name(), array.name()),
                             phrase("Keep a second copy of the data and the last checkpoint elsewhere."),
                             phrase("Fail a controller under load.")});
        }
    }
}

} // namespace millrace
