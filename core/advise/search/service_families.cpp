#include "core/advise/search/service_families.h"

#include "core/base/phrase.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/model/services.h"

#include <cmath>

namespace millrace {
namespace {

constexpr int mostMountTargets = 4;
constexpr int usualVolumesPerHost = 32;
constexpr double mostSteps = 1e6;

int mostUnitsOf(const Brief& brief, const Part& service) {
    constexpr long long mostVolumes = 10'000;
    // Each client attaches all the volumes that it shares with the others.
    const bool shared = std::ranges::any_of(
        brief.jobs(), [](const Job* job) { return job->workload->dataset.sharing == Sharing::ReadOnlyVolume; });
    const long long attached =
        (shared ? 1LL : brief.clientUnits()) * service.volumesPerHost.value_or(usualVolumesPerHost);
    const int usual = service.protocol == Protocol::Block    ? static_cast<int>(std::min(attached, mostVolumes))
                      : service.protocol == Protocol::Object ? 1
                                                             : mostMountTargets;
    return std::min(usual, service.maxUnits.value_or(usual));
}

/// Past this size a unit is not sold, or gets no faster.
Bytes largestUseful(const Part& service) {
    Bytes largest = service.maxSize.value_or(Bytes(HUGE_VAL));
    if (service.read && service.readPerTib && service.protocol == Protocol::Block) {
        largest = std::min(largest, unit::tiB * (*service.read / *service.readPerTib));
    }
    return largest;
}

OptionFamily familyOf(const Brief& brief, const FabricPlanner& planner, const QString& type, const Part& service) {
    OptionFamily family{.key = service.id,
                        .name = service.briefName(),
                        .type = type,
                        .planner = &planner,
                        .data = {.part = &service},
                        .builds = {{.units = {1, mostUnitsOf(brief, service)}}},
                        .ports = planner.portChoices(service)};
    if (service.readPerTib || service.maxSize) {
        const Bytes step = std::min(service.sizeStep.value_or(unit::tB), service.minSize.value_or(unit::tB));
        family.sizeStep = service.sizeStep ? step : unit::gB * 100;
        const Bytes largest = largestUseful(service) * mostUnitsOf(brief, service);
        family.builds.front().units.most =
            static_cast<int>(std::clamp((largest / *family.sizeStep).value(), 1.0, mostSteps));
    }
    if (service.pricePerMibps && meteredRating(service) && !family.sizeStep) {
        constexpr int stepsInAUnit = 64;
        family.rateStep = *meteredRating(service) / stepsInAUnit;
        family.builds.front().units.most *= stepsInAUnit;
    }
    if (service.replicated == false && brief.design().site->allow.isEmpty()) {
        family.barred.push_back({"unprotected", phrase("It keeps no second copy, so a failed server loses data. Name "
                                                       "it among the allowed parts to accept that.")});
    }
    if (service.cloud != brief.cloud() && service.cloud) {
        family.barred.push_back({"cloud", phrase("It is in %1, and the GPUs are not.", labelOf(*service.cloud))});
        family.group = "remote-" + keyOf(service.protocol.value_or(Protocol::Nfs));
        family.onlyBestOfGroup = brief.design().site->allow.isEmpty();
    }
    return family;
}

/// Adds every way to go on from `chosen`, which lists targets in their order, with repeats.
void addMixes(const OptionFamily& pattern, std::span<const Part* const> targets, std::vector<const Part*>& chosen,
              std::vector<OptionFamily>& families) {
    if (!chosen.empty() && chosen.front() != chosen.back()) {
        std::vector<RoleUnits> members;
        for (const Part* target : chosen) {
            if (members.empty() || members.back().part != target) {
                members.push_back({.part = target, .units = {0}});
            }
            ++members.back().units.least;
        }
        OptionFamily& mix = families.emplace_back(pattern);
        QStringList names;
        for (const RoleUnits& member : members) {
            const int count = member.units.least;
            names << (count > 1 ? phrase("%1 × %2", count, member.part->briefName()) : member.part->briefName());
            mix.key += QStringLiteral("-%1-%2").arg(QString::number(count), member.part->id);
        }
        mix.name = listed(names);
        mix.data = members.front();
        mix.builds = {{.units = {mix.data.units.least, mix.data.units.least}}};
        mix.companions.assign(members.begin() + 1, members.end());
    }
    for (size_t index = 0; index < targets.size() && std::ssize(chosen) < mostMountTargets; ++index) {
        chosen.push_back(targets[index]);
        addMixes(pattern, targets.subspan(index), chosen, families);
        chosen.pop_back();
    }
}

} // namespace

bool isMountTarget(const Part& part) {
    return part.kind == Kind::Service && part.included && part.read && !part.readPerTib;
}

RoleUnits orderOf(const OptionFamily& family, int steps) {
    RoleUnits member = family.data;
    const Part& service = *member.part;
    const Share ofOneUnit = family.sizeStep ? *family.sizeStep * steps / largestUseful(service)
                                            : *family.rateStep * steps / *meteredRating(service);
    const int units = std::max(1, static_cast<int>(std::ceil(ofOneUnit.value() - 1e-9)));
    member.units = {units, units};
    if (family.sizeStep) {
        const double gigabytes = (*family.sizeStep * steps / units / unit::gB).value();
        member.overrides.usable = soldSize(service, unit::gB * std::ceil(gigabytes - (service.sizeStep ? 1 : 0)));
    } else {
        (service.write ? member.overrides.write : member.overrides.read) = *family.rateStep * steps / units;
    }
    return member;
}

std::vector<OptionFamily> serviceFamilies(const Brief& brief, const FabricPlanner& planner, const QString& type) {
    std::vector<OptionFamily> families;
    std::vector<const Part*> targets;
    for (const Part& part : brief.stock().parts) {
        if (part.kind != Kind::Service || !brief.allows(part) || brief.hasMeasured(part) ||
            (part.protocol == Protocol::Object && !brief.takesObjects())) {
            continue;
        }
        const bool here = !part.cloud || part.cloud == brief.cloud();
        // A hall of one's own is shown what volumes or objects in a cloud would cost, egress included.
        const bool forComparison =
            !brief.cloud() && (part.protocol == Protocol::Block || part.protocol == Protocol::Object);
        if (here || forComparison || brief.design().site->allow.contains(part.id)) {
            families.push_back(familyOf(brief, planner, type, part));
        }
        if (here && isMountTarget(part)) {
            targets.push_back(&part);
        }
    }
    if (targets.size() > 1) {
        std::ranges::stable_sort(targets, std::greater(), [](const Part* target) { return *target->read; });
        std::vector<const Part*> chosen;
        addMixes({.key = "mix",
                  .type = type,
                  .group = "mix",
                  .onlyBestOfGroup = true,
                  .planner = &planner,
                  .ports = planner.portChoices(*targets.front())},
                 targets, chosen, families);
    }
    return families;
}

} // namespace millrace
