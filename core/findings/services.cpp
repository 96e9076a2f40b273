#include "core/model/services.h"
#include "core/base/parse.h"
#include "core/cost/metered.h"
#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/model/volumes.h"
#include "core/platforms/rules.h"

#include <cmath>

/// What a cloud allows one volume, one host and one account.
namespace millrace {
namespace {

/// A size that is typed as the limit may come out a trace above it.
constexpr double sizeLeeway = 1 + 1e-9;

void checkServiceSize(const NodeGroup& service, Findings& found) {
    const auto largest = service.part.maxSize;
    const Bytes asked = service.order.asked;
    if (!largest || asked <= *largest * sizeLeeway) {
        return;
    }
    const bool stated = service.node->overrides.usable.has_value();
    const double units = std::ceil((asked * service.units / *largest).value());
    found.add("too-large", Severity::High, {service.id()}, phrase("Larger than it is sold"),
              phrase(stated ? "One %1 holds at most %2, and the design gives it %3."
                            : "One %1 holds at most %2, and the data with its headroom needs %3.",
                     service.name(), inBothUnits(*largest), asked),
              phrase("Split the data over %1 of them, or choose a service that is sold larger.", units),
              phrase("Create one of this size in the target region."));
    if (constexpr double mostOffered = 10'000; units <= mostOffered) {
        Fix fix{phrase("Use %1", units), {{service.id(), "count", {QString::number(units)}}}};
        if (stated) {
            fix.changes.push_back(
                {service.id(), "set.usable", {spellMeasure(Measure::Size, (asked * service.units / units).value())}});
        }
        found.all.back().fix = fix;
    }
}

void checkFileSize(const StorageSystem& system, const NodeGroup& service, Findings& found) {
    const auto largest = service.part.maxFileSize;
    const auto holding = std::ranges::max_element(system.holdings, {}, &StoredData::fileSize);
    if (largest && holding != system.holdings.end() && holding->fileSize > *largest * sizeLeeway) {
        found.add("too-large", Severity::High, {service.id(), holding->workload},
                  phrase("A file is larger than it takes"),
                  phrase("%1 takes files of up to %2, and is to hold one of %3.", service.name(), *largest,
                         *holding->fileSize),
                  phrase("Write several smaller files."), phrase("Write one file of this size."));
    }
}

/// The volumes on the host that attaches most.
int volumesOnOneHost(const Model& model, const StorageSystem& system, int volumes) {
    if (!system.volumes.empty()) {
        // Both servers of a pair attach the volumes of both.
        return std::min(volumes,
                        dividedUp(volumes, system.dataUnits()) * (system.stores.front().group->paired ? 2 : 1));
    }
    int clients = 0;
    for (const Job& job : model.jobs) {
        if (job.system == &system && job.workload->dataset.sharing == Sharing::ReadOnlyVolume) {
            return volumes;
        }
        clients += job.system == &system || job.checkpointSystem == &system ? job.clientUnits : 0;
    }
    return clients > 0 ? dividedUp(volumes, clients) : 0;
}

void checkAttachments(const Model& model, const StorageSystem& system, Findings& found) {
    const std::vector<const NodeGroup*> groups = system.volumes.empty() ? system.dataGroups() : system.volumes;
    int volumes = 0;
    for (const NodeGroup* group : groups) {
        volumes += group->units;
    }
    const NodeGroup& first = *groups.front();
    const auto most = first.part.volumesPerHost;
    if (const int attached = most ? volumesOnOneHost(model, system, volumes) : 0; most && attached > *most) {
        found.add("too-many-units", Severity::High, {first.id()}, phrase("More volumes than a host takes"),
                  phrase("One host attaches at most %1 of %2, and the design needs %3 on one.", *most, first.name(),
                         attached),
                  phrase("Use fewer and larger volumes, or more hosts."),
                  phrase("Attach them all to one instance of the chosen shape."));
    }
    for (const NodeGroup* group : system.volumes) {
        if (const int idle = group->units - volumesInUse(system, *group); idle > 0) {
            found.add("stranded-capacity", Severity::Medium, {group->id()}, phrase("Volumes that cannot be used"),
                      phrase("%1 across servers needs as much space on each of the %2 servers, which leaves %3 of "
                             "%4 paid for and empty.",
                             spellProtection(system.protection()), system.dataUnits(), idle, group->title()),
                      phrase("Give each server the same number of volumes."),
                      phrase("Compare the file system's size with the sum of the volumes."));
        }
    }
}

void addOverQuota(Findings& found, const QStringList& elements, const Message& message) {
    found.add("quota", Severity::Medium, elements, phrase("Above the default quota"), message,
              phrase("Ask for the increase before the start date."), phrase("Create it in the target region."));
}

/// A quota belongs to the account, so it counts all the nodes of the design; one by size counts all tiers too.
void checkQuotas(const Model& model, const NodeGroup& service, Findings& found) {
    const Part& part = service.part;
    QStringList sameParts;
    QStringList sameQuota;
    int units = 0;
    Bytes size;
    for (const NodeGroup& other : model.groups) {
        if (other.part.id == part.id) {
            sameParts << other.id();
            units += other.units;
        }
        if (other.part.cloud == part.cloud && other.part.protocol == part.protocol && other.part.quotaSize) {
            sameQuota << other.id();
            size += std::max(other.part.usable.value_or(Bytes()), other.order.asked) * other.units;
        }
    }
    if (found.has("quota", service.id())) {
        return;
    }
    if (part.quota && units > *part.quota) {
        addOverQuota(
            found, sameParts,
            phrase("The design uses %1 × %2, and the default quota is %3.", units, service.name(), *part.quota));
    }
    if (part.quotaSize && size > *part.quotaSize * sizeLeeway) {
        addOverQuota(found, sameQuota,
                     phrase("The design takes %1, and the default quota for %2 and its other tiers is %3.", size,
                            service.name(), inBothUnits(*part.quotaSize)));
    }
    if (service.order.ofRatings > Share(sizeLeeway)) {
        const ByteRate chosen = *meteredRating(part);
        addOverQuota(found, {service.id()},
                     phrase("The design provisions %1 of %2, and the default quota is %3 in some regions.", chosen,
                            service.name(), chosen / service.order.ofRatings));
    }
}

void checkRequestCharges(const Analysis& analysis, const StorageSystem& system, Findings& found) {
    const Part& part = system.stores.front().group->part;
    const ObjectRequests requests = requestsTo(analysis.model, system, analysis.result.workloads);
    MoneyRate charges;
    for (const auto& charge : {requestCharge(part.pricePerMillionReads, requests.reads),
                               requestCharge(part.pricePerMillionWrites, requests.writes)}) {
        charges += charge.value_or(Price{}).recurring();
    }
    constexpr double notable = 0.1;
    if (charges > MoneyRate() && charges > analysis.result.cost.monthly.value.value_or(MoneyRate()) * notable) {
        found.add("request-charges", Severity::Medium, {system.id()},
                  phrase("Requests cost %1 a month", charges * unit::month),
                  phrase("%1 bills each request, and is sent %2 a second. The total assumes that this goes on "
                         "for the whole term.",
                         system.name(), inShort((requests.reads.value_or(OpRate()) + requests.writes) * unit::second)),
                  phrase("Pack the samples into large objects, or cache them on the GPU nodes."),
                  phrase("Count the requests of one epoch in the provider's metrics."));
    }
}

} // namespace

void findServiceRisks(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : systemsWithData(analysis)) {
        for (const NodeGroup* group : system.allGroups()) {
            if (group->is(Kind::Service)) {
                checkServiceSize(*group, found);
                checkFileSize(system, *group, found);
                checkQuotas(analysis.model, *group, found);
            }
        }
        checkAttachments(analysis.model, system, found);
        checkRequestCharges(analysis, system, found);
    }
}

} // namespace millrace
