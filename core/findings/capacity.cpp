#include "core/model/capacity.h"
#include "core/base/parse.h"
#include "core/design/workload.h"
#include "core/findings/findings.h"
#include "core/platforms/rules.h"

#include <cmath>

namespace millrace {
namespace {

void checkRoom(const Model& model, const StorageSystem& system, const Capacity& capacity, Findings& found) {
    const Bytes stored = storedBytes(system);
    if (capacity.required.value && capacity.safe.value && *capacity.safe.value < *capacity.required.value &&
        stored > Bytes()) {
        const bool fits = stored <= *capacity.safe.value;
        const bool cramped = fits && peakBytes(system) > *capacity.safe.value;
        found.add(
            "low-headroom", Severity::High, {system.id()},
            cramped ? phrase("No room for the next checkpoint")
            : fits  ? phrase("Too little headroom")
                    : phrase("The data does not fit"),
            cramped ? phrase("A checkpoint must be whole before the oldest is deleted. That takes %1, and %2 has %3.",
                             peakBytes(system), system.name(), *capacity.safe.value)
            : fits  ? phrase("%1 on %2 leaves %3 headroom, where %4 is wanted. Storage slows down as it fills.", stored,
                             *capacity.safe.value, *capacity.safe.value / stored - unit::whole,
                             *capacity.required.value / stored - unit::whole)
                    : phrase("%1 has room for %2, and the data is %3.", system.name(), *capacity.safe.value, stored),
            phrase("Add %1 of usable capacity, or keep less.", *capacity.required.value - *capacity.safe.value),
            phrase("Run the bandwidth test with the storage as full as it will be."));
    } else if (capacity.runsOutIn.value && *capacity.runsOutIn.value < model.term()) {
        found.add(
            "capacity-runs-out", *capacity.runsOutIn.value < model.sizedFor() ? Severity::High : Severity::Medium,
            {system.id()}, phrase("Full after %1", *capacity.runsOutIn.value),
            phrase("At the stated growth %1 is full %2, within the term of %3. The cost does not include growing it.",
                   system.name(),
                   capacity.runsOutOn.isEmpty() ? phrase("after %1", *capacity.runsOutIn.value)
                                                : phrase("on %1", capacity.runsOutOn),
                   model.term()),
            phrase("Budget for the expansion now, and keep ports and rack space for it."),
            phrase("Chart the fill each month against the stated growth."));
    }
    Bytes data;
    for (const StoredData& holding : system.holdings) {
        data += holding.bytes;
    }
    if (stored > data * 1.1) {
        found.add("small-file-padding", Severity::Medium, {system.id()}, phrase("Small files waste space"),
                  phrase("Each file takes whole blocks, so %1 of data takes %2 before protection.", data, stored),
                  phrase("Pack the files into shards."),
                  phrase("Load a sample, and compare du with the sum of the file sizes."));
    }
}

void checkLayout(const StorageSystem& system, const Capacity& capacity, Findings& found) {
    if (capacity.stranded > Bytes(1) && std::ranges::all_of(system.stores, &DataGroup::placeable)) {
        found.add("stranded-capacity", Severity::Medium, system.platform->data,
                  phrase("%1 cannot be used", capacity.stranded),
                  phrase("Each stripe of %1 needs %2 different servers, so the larger units cannot be filled "
                         "once the smaller ones are full.",
                         spellProtection(system.protection()), system.protection().width()),
                  phrase("Use servers of one size, more of the larger ones, or a narrower stripe."),
                  phrase("Have the maker state the usable space for this mix of servers."));
    }
    const auto onDisk = [](const DataGroup& store) { return store.group->media() == Media::Hdd; };
    if (std::ranges::any_of(system.stores, onDisk) && !std::ranges::all_of(system.stores, onDisk)) {
        found.add(
            "mixed-media", Severity::Medium, system.platform->data, phrase("Flash and disks in one pool"),
            phrase("%1 spreads its data by capacity, so the disks set the pace and the flash waits.", system.name()),
            phrase("Draw the flash and the disks as two platforms, one for each pool."),
            phrase("Run the bandwidth test on the flash alone, and then on the whole pool."));
    }
    if (capacity.dataReduction > 1) {
        found.add("data-reduction", Severity::Medium, {system.id()},
                  phrase("Capacity rests on %1:1 reduction", capacity.dataReduction),
                  phrase("The figures assume that the dataset shrinks %1 times on %2. Images, video and "
                         "compressed shards do not shrink at all.",
                         capacity.dataReduction, system.name()),
                  phrase("Have the ratio guaranteed in the contract, or size without it."),
                  phrase("Load a sample of the real data, and read the ratio."),
                  Fix{phrase("Assume no reduction"), {{system.id(), "data_reduction"}}});
    }
}

void checkMedia(const StorageSystem& system, Findings& found) {
    const std::vector<Media>& offered = system.rules->traits().media;
    const auto names = mapped<QStringList>(offered, labelOf<Media>);
    for (const NodeGroup* group : system.allGroups()) {
        const bool holds =
            system.platform->data.contains(group->id()) || system.platform->metadata.contains(group->id());
        if (holds && std::ranges::count(offered, group->media()) == 0) {
            found.add("unsupported-media", Severity::High, {group->id(), system.id()},
                      phrase("%1 does not run on these drives", system.rules->nameOf(system)),
                      phrase("The drives of %1 are of the kind “%2”, and %3 runs only on %4.", group->title(),
                             labelOf(group->media()), system.rules->nameOf(system), listed(names)),
                      phrase("Fit NVMe drives, or choose a platform that runs on these."),
                      phrase("Have the supplier check the bill against a supported configuration."));
        }
    }
}

/// A file cannot outgrow the targets that it is striped over, however empty the others are.
void checkLargestFile(const StorageSystem& system, const Capacity& capacity, Findings& found) {
    if (!capacity.usable.value || system.rules->traits().managed) {
        return;
    }
    Share smallest = unit::whole;
    for (const DataGroup& store : system.stores) {
        smallest = std::min(smallest, store.sharePerUnit / store.group->controllers());
    }
    const Bytes target = std::min(*capacity.usable.value * smallest, system.rules->largestStripe(system));
    for (const StoredData& holding : system.holdings) {
        const Bytes size = holding.fileSize.value_or(Bytes());
        const int stripes = system.rules->traits().local ? 1 : system.rules->stripesOf(system, size);
        const bool narrow = stripes < system.targets() && system.gateways.empty();
        const Bytes most = (narrow ? target : system.rules->largestStripe(system)) * stripes;
        if (size > most && size <= *capacity.usable.value) {
            const bool stated = system.platform->stripeCount.has_value() && narrow;
            found.add(
                "file-too-large", Severity::High, {system.id(), holding.workload},
                phrase("A file of %1 does not fit", size),
                phrase("Each file of %1 lies on %2, with room for %3 of it. Writing it fails, although %4 has space "
                       "free.",
                       size, counted(stripes, "one target", "%1 targets"), most, system.name()),
                phrase("Stripe it over more targets, use larger ones, or split it."),
                phrase("Write one file of that size."),
                stated ? std::optional(Fix{phrase("Stripe over all targets"), {{system.id(), "stripe_count", {"-1"}}}})
                       : std::nullopt);
            return;
        }
    }
}

/// Where a service's speed follows its size, the cure for too little speed is more capacity.
void checkSizeForSpeed(const Job& job, const WorkloadResult& figures, Findings& found) {
    const auto required = job.readRequired(figures.pace.value);
    const auto& limit = figures.readPath.limit;
    if (!job.system || job.system->stores.size() != 1 || !required || !limit ||
        figures.mostRead.lowest() >= *required) {
        return;
    }
    const NodeGroup& service = *job.system->stores.front().group;
    if (!service.part.readPerTib || !service.part.usable || limit->element != service.id() ||
        limit->resource != Resource::Controller) {
        return;
    }
    const Bytes size =
        unit::tB * std::ceil((*service.part.usable * (*required / figures.mostRead.lowest()) / unit::tB).value());
    if (const Part& listed = service.part;
        size <= listed.maxSize.value_or(size) && *listed.read >= *listed.readPerTib * (*listed.usable / unit::tiB)) {
        found.add("size-sets-speed", Severity::Medium, {service.id()}, phrase("Its speed follows its size"),
                  phrase("At %1, %2 reads at %3. It takes about %4 to reach %5.", *service.part.usable, service.name(),
                         limit->carries, size, *required),
                  phrase("Provision more than the data needs, or compare a faster tier."),
                  phrase("Run the bandwidth test at the size that will be provisioned."),
                  Fix{phrase("Provision %1", size),
                      {{service.id(), "set.usable", {spellMeasure(Measure::Size, size.value())}}}});
    }
}

void checkFilling(const StorageSystem& system, Findings& found) {
    constexpr Share nearlyFull{0.9};
    if (const std::optional<Share> fullest = system.platform->fullest) {
        found.add("uneven-fill", *fullest >= nearlyFull ? Severity::High : Severity::Medium, {system.id()},
                  phrase("Its targets are filled unevenly"),
                  phrase("The fullest target of %1 is %2 full. Writes to a full target fail, whatever is free on the "
                         "others.",
                         system.name(), *fullest),
                  phrase("Move files off the fullest targets, and stripe large files more widely."),
                  phrase("List the targets again, and compare how full they are."));
    }
}

} // namespace

void findCapacityRisks(const Analysis& analysis, Findings& found) {
    for (const StorageSystem& system : analysis.model.systems) {
        checkFilling(system, found);
    }
    for (const Job& job : analysis.model.jobs) {
        checkSizeForSpeed(job, analysis.of(job), found);
    }
    for (const StorageSystem& system : systemsThatMatter(analysis)) {
        const Capacity& capacity = analysis.of(system).capacity;
        checkRoom(analysis.model, system, capacity, found);
        checkLayout(system, capacity, found);
        checkLargestFile(system, capacity, found);
        checkMedia(system, found);
        if (capacity.driveLife.value && *capacity.driveLife.value < analysis.model.lifeWanted(system)) {
            found.add(
                "drive-endurance", Severity::High, system.platform->data,
                phrase("The drives wear out in %1", *capacity.driveLife.value),
                phrase("Writing %1 a day takes the drives of %2 to their rated writes within the term of %3.",
                       *capacity.writtenDaily.value, system.name(), analysis.model.term()),
                phrase(
                    std::ranges::any_of(system.holdings, &StoredData::dense)
                        ? "Use drives rated for more writes or more of them, or cache in 8 bits or only long prompts."
                        : "Use drives rated for more writes, more or larger drives, or checkpoint less often."),
                phrase("Track the drives' percentage used during the pilot."));
        }
    }
}

} // namespace millrace
