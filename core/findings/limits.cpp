#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/platforms/rules.h"

/// Limits on speed that more of the obvious hardware would not lift.
namespace millrace {
namespace {

/// The links that limit the path, if they end at one of these groups.
const CableBundle* limitingLinks(const Model& model, const Throughput& path,
                                 const std::vector<const NodeGroup*>& groups) {
    if (!path.limit || path.limit->resource != Resource::Network) {
        return nullptr;
    }
    return firstWhere(model.wires, [&](const CableBundle& one) {
        return one.link->id == path.limit->element &&
               std::ranges::any_of(groups, [&](const NodeGroup* group) { return one.touches(*group); });
    });
}

void checkStorageLinks(const Model& model, const StorageSystem& system, const Throughput& read, Findings& found) {
    const CableBundle* wire = limitingLinks(model, read, system.dataGroups());
    std::optional<ByteRate> behind;
    for (const Stage& stage : read.stages) {
        if (stage.resource == Resource::Drives || stage.resource == Resource::Controller) {
            behind = std::min(behind.value_or(stage.carries), stage.carries);
        }
    }
    if (wire && !system.rules->traits().managed && behind && *behind > read.limit->carries * 1.5) {
        found.add("storage-nic-bound", Severity::Low, {wire->link->id}, phrase("The storage's ports set its speed"),
                  phrase("The %1 carry %2, and the storage behind them could read %3. More drives would add "
                         "capacity, but no speed.",
                         wire->name(), read.limit->carries, *behind),
                  phrase("For more speed, add ports or units, or use faster ports."),
                  phrase("Read the storage ports' counters during the bandwidth test."));
    }
}

void checkClientLinks(const Model& model, const Job& job, const WorkloadResult& figures, Findings& found) {
    const auto required = job.readRequired(figures.pace.value);
    if (!required || !figures.mostRead.value || figures.mostRead.lowest() >= *required) {
        return;
    }
    if (const CableBundle* wire = limitingLinks(model, figures.readPath, job.clients)) {
        const auto& next = figures.readPath.nextLimit;
        found.add("client-nic-bound", Severity::Medium, {job.id(), wire->link->id},
                  phrase("The GPU nodes' ports set the speed"),
                  phrase("%1 needs %2, and the %3 carry %4. Faster storage would not help.", job.name(), *required,
                         wire->name(), figures.readPath.limit->carries) +
                      (next ? phrase(" The next limit is %1, at %2.", next->label, next->carries) : QString()),
                  phrase("Give each GPU node another port or a faster one, or cache the data on it."),
                  phrase("Read from one node alone, and compare the rate with its ports' speed."));
    }
}

void checkProtectionTraffic(const Analysis& analysis, const StorageSystem& system, Findings& found) {
    const Protection protection = system.protection();
    const Throughput& write = analysis.of(system).write;
    const bool written =
        analysis.model.jobs.empty() || std::ranges::any_of(analysis.model.jobs, [&](const Job& job) {
            return job.checkpointSystem == &system && (job.checkpointSize || job.workload->targets.write);
        });
    if (!written || system.across != Across::Servers || protection.redundancy == 0 || system.onAppliances() ||
        !system.stores.front().placeable || !write.ceiling || !write.expected.value) {
        return;
    }
    const bool gathers = system.rules->traits().gathersParityReads && !protection.mirrored();
    found.add("protection-traffic", Severity::Low, {system.id()},
              protection.mirrored() ? phrase("Copies cross the network") : phrase("Parity crosses the network"),
              phrase("With %1 across servers, each TB written puts %2 on the servers. Writes to %3 cannot pass %4, and "
                     "should reach %5.",
                     spellProtection(protection), unit::tB * protection.width() / protection.data, system.name(),
                     *write.ceiling, *write.expected.value) +
                  (gathers ? phrase(" Reads cross it twice, since one server gathers each stripe.") : QString()),
              phrase("Size the servers' ports for this traffic, and do not take a read figure for a write figure."),
              phrase("Compare the servers' port counters with the clients' during the write test."));
}

} // namespace

void findLimitRisks(const Analysis& analysis, Findings& found) {
    const Model& model = analysis.model;
    for (const StorageSystem& system : systemsWithData(analysis)) {
        if (!system.rules->traits().local) {
            checkStorageLinks(model, system, analysis.of(system).read, found);
            checkProtectionTraffic(analysis, system, found);
        }
    }
    for (const Job& job : model.jobs) {
        checkClientLinks(model, job, analysis.of(job), found);
    }
}

} // namespace millrace
