#include "core/model/capacity.h"

#include "core/base/abridged.h"
#include "core/base/sold_size.h"
#include "core/model/layout.h"
#include "core/platforms/rules.h"
#include "core/platforms/stripes.h"
#include "core/result/working.h"

#include <QDate>

#include <cmath>

namespace millrace {
namespace {

/// A holding as it lies on the platform: in whole blocks, and reduced unless it is checkpoints, which do not compress.
Bytes footprint(const StorageSystem& system, const StoredData& holding) {
    const Bytes padded = holding.fileSize
                             ? holding.bytes * (system.rules->allocation(system, *holding.fileSize) / *holding.fileSize)
                             : holding.bytes;
    return holding.reduces() ? padded / system.platform->dataReduction.value_or(1) : padded;
}

double growthOf(const StoredData& holding, Seconds after) {
    constexpr double largestExponent = 200;
    return std::exp(std::min(std::log1p(holding.growth.value()) * (after / unit::year).value(), largestExponent));
}

struct CapacityLevels {
    Bytes raw;
    Bytes stranded;
    Bytes spare;
    Bytes protectedSpace;
    Bytes sealed; ///< Usable space of units that are rated as a whole.
    Steps rawSteps;
    Steps sealedSteps;
    QStringList unsized;
};

CapacityLevels levelsOf(const StorageSystem& system, bool withSteps) {
    CapacityLevels levels;
    const bool across = system.across == Across::Servers;
    const Bytes placeable = across ? placeablePerUnit(system) : Bytes();
    Bytes largest;
    for (const DataGroup& store : system.stores) {
        const NodeGroup& group = *store.group;
        const auto raw = group.rawPerUnit();
        if (group.part.usable && (!raw || group.node->overrides.usable)) {
            levels.sealed += *group.part.usable * group.units;
            if (withSteps) {
                levels.sealedSteps.push_back({group.title(),
                                              Message(*group.part.usable * group.units),
                                              {},
                                              sourceOf(group.part.sources, "usable")});
            }
            continue;
        }
        if (!raw) {
            levels.unsized << group.name();
            continue;
        }
        levels.raw += *raw * group.units;
        if (withSteps) {
            levels.rawSteps.push_back(
                {phrase("%1, each with %2 × %3", group.title(), group.drives->count, formatAsSold(*group.drives->each)),
                 Message(*raw * group.units)});
        }
        const Bytes placed = !store.placeable ? Bytes() : across ? std::min(*raw, placeable) : *raw;
        const Bytes spare = std::min(*group.drives->each * store.spares, placed);
        levels.stranded += (*raw - placed) * group.units;
        levels.spare += spare * group.units;
        levels.protectedSpace += (placed - spare) * group.units * system.rules->efficiency(system, store.protection);
        largest = std::max(largest, placed);
    }
    if (across && largest > Bytes()) {
        const Bytes pooled = levels.raw * system.rules->pooledSpareDrives(system) / system.dataDrives();
        levels.spare = std::min(largest * system.spareUnits + pooled, levels.raw - levels.stranded);
        levels.protectedSpace -= levels.spare * system.rules->efficiency(system, system.protection());
    }
    return levels;
}

void describeSupply(Capacity& capacity, const StorageSystem& system) {
    const CapacityLevels levels = levelsOf(system, true);
    if (system.stores.empty() || !levels.unsized.isEmpty()) {
        const bool elastic = system.rules->traits().managed && !system.stores.empty();
        const QString why =
            system.stores.empty() ? phrase("The platform has no data nodes.")
            : elastic             ? phrase("The service grows with its data, and has none yet.")
                      : phrase("No drives or usable capacity are given for %1.", listed(abridged(levels.unsized)));
        capacity.raw = capacity.protectedSpace = capacity.usable = capacity.safe = unknown<Bytes>(why);
        return;
    }
    Steps steps = levels.rawSteps;
    Bytes usable = levels.sealed;
    const auto lose = [&](const Message& label, Bytes size, std::optional<Source> source = {}) {
        if (size > levels.raw * 1e-9) {
            steps.push_back({label, "− " + Message(size), {}, std::move(source)});
            capacity.waterfall.push_back({label, size, true});
        }
    };
    const auto level = [&](const char* label, Bytes size) {
        steps.push_back(total(phrase(label), inBothUnits(size)));
        return Figure<Bytes>{.value = size, .working = {{}, steps}};
    };
    capacity.raw = capacity.protectedSpace = unknown<Bytes>(phrase("The units are rated by their usable capacity."));
    if (levels.raw > Bytes()) {
        const Figure<Bytes> raw = level("Raw", levels.raw);
        capacity.waterfall.push_back({phrase("Raw"), levels.raw});
        capacity.stranded = levels.stranded;
        lose(phrase("Stranded"), levels.stranded);
        // How an appliance lays out its drives is a fact about it; elsewhere the layout is the architect's choice.
        const auto layoutSource = [&](bool stated, const char* key) {
            const Sources& sources = system.stores.front().group->part.sources;
            return !stated && sources.contains(key) ? std::optional(sources.at(key)) : std::nullopt;
        };
        lose(phrase("Spares"), levels.spare, layoutSource(system.platform->spares.has_value(), "spares"));
        lose(phrase(system.protection().mirrored() ? "Copies (%1)" : "Parity (%1)",
                    spellProtection(system.protection())),
             levels.raw - levels.stranded - levels.spare - levels.protectedSpace,
             layoutSource(system.platform->protection.has_value(), "protection"));
        const Figure<Bytes> protectedSpace = level("Protected", levels.protectedSpace);
        const auto [reserve, source] = system.rules->reserve(system, levels.protectedSpace);
        lose(phrase("File system (%1)", reserve), levels.protectedSpace * reserve, source);
        usable += levels.protectedSpace * (unit::whole - reserve);
        if (levels.sealed == Bytes()) {
            capacity.raw = raw;
            capacity.protectedSpace = protectedSpace;
        } else {
            capacity.waterfall.clear();
        }
    }
    steps.insert(steps.end(), levels.sealedSteps.begin(), levels.sealedSteps.end());
    capacity.usable = level("Usable", usable);
    capacity.waterfall.push_back({phrase("Usable"), usable});

    Working healing;
    const Bytes safe = levels.raw > Bytes() ? usable * system.rules->safeShare(system, &healing) : usable;
    capacity.safe = capacity.usable;
    if (safe < usable) {
        steps.insert(steps.end(), healing.steps.begin(), healing.steps.end());
        capacity.safe = level("Safe to fill", safe);
        capacity.waterfall.push_back({phrase("Room to heal"), usable - safe, true});
        capacity.waterfall.push_back({phrase("Safe to fill"), safe});
    }
}

void describeDemand(Capacity& capacity, const StorageSystem& system) {
    capacity.dataReduction = system.platform->dataReduction.value_or(1);
    if (system.holdings.empty()) {
        capacity.required = unknown<Bytes>(phrase("No workload keeps data here."));
        return;
    }
    Bytes data;
    Bytes checkpoints;
    for (const StoredData& holding : system.holdings) {
        (holding.checkpoints ? checkpoints : data) +=
            holding.reduces() ? holding.bytes / capacity.dataReduction : holding.bytes;
    }
    const Bytes required = requiredBytes(system);
    const Bytes stored = storedBytes(system);
    capacity.held = peakBytes(system);
    // Data kept on metadata targets makes the footprint smaller than the data; a trace of padding is not worth a bar.
    const Bytes beingWritten = peakBytes(system) - stored;
    const bool withinHeadroom = required > peakBytes(system);
    const Bytes padding = stored - data - checkpoints > stored * 0.005 ? stored - data - checkpoints : Bytes();
    const CapacityBar bars[] = {
        {phrase("Data (reduction %1:1)", capacity.dataReduction), stored - checkpoints - padding},
        {phrase("Kept checkpoints"), checkpoints},
        {phrase("Padding of small files"), padding},
        {phrase("The checkpoint being written"), withinHeadroom ? Bytes() : beingWritten},
        {phrase("Headroom (%1)", stored > Bytes() ? (required - stored) / stored : Share()),
         withinHeadroom ? required - stored : Bytes()}};
    Steps steps;
    for (const CapacityBar& bar : bars) {
        if (bar.size > required * 1e-4) {
            capacity.demand.push_back(bar);
            steps.push_back({bar.label, (steps.empty() ? "" : "+ ") + Message(bar.size)});
        }
    }
    steps.push_back(total(phrase("Required"), inBothUnits(required)));
    capacity.required = {.value = required, .working = {{}, steps}};
}

/// When the growing data, without headroom, fills what is safe to fill.
void describeGrowth(Capacity& capacity, const StorageSystem& system, const QString& start) {
    constexpr double horizonYears = 100;
    const auto storedAfter = [&](double years) { return peakBytes(system, unit::year * years); };
    std::optional<Bytes> room = capacity.safe.value;
    // A service whose size is left open is enlarged as the data grows, up to the largest that is sold.
    for (const NodeGroup* group : system.dataGroups()) {
        if (room && group->is(Kind::Service) && group->part.usable && !group->node->overrides.usable) {
            *room += (group->part.maxSize.value_or(Bytes(HUGE_VAL)) - *group->part.usable) * group->units;
        }
    }
    // A service that grows has more files too.
    const auto mostFiles = room == capacity.safe.value ? capacity.files.value : std::nullopt;
    const auto outOfFiles = [&](double years) {
        return mostFiles && filesAfter(system, unit::year * years) > mostFiles;
    };
    const auto full = [&](double years) { return storedAfter(years) >= *room || outOfFiles(years); };
    if (!room || storedAfter(1) == storedAfter(0) || !full(horizonYears)) {
        capacity.runsOutIn =
            unknown<Seconds>(!room                        ? capacity.safe.working.formula
                             : room > capacity.safe.value ? phrase("The service grows with its data.")
                                                          : phrase("No growth that would fill it is stated."));
        return;
    }
    double fits = 0;
    double overflows = horizonYears;
    while (overflows - fits > 1e-9) {
        const double middle = (fits + overflows) / 2;
        (full(middle) ? overflows : fits) = middle;
    }
    capacity.runsOutIn = worked(unit::year * fits, phrase("Full after"),
                                {given("Stored at the start", storedAfter(0)),
                                 given("Stored after one year", storedAfter(1)), given("Safe to fill", *room)},
                                phrase("The data grows by compound interest until it fills what is safe to fill."));
    if (outOfFiles(overflows)) {
        capacity.runsOutIn =
            worked(unit::year * fits, phrase("Out of files after"),
                   {given("Files at the start", *filesAfter(system, {})),
                    given("Files after one year", *filesAfter(system, unit::year)), given("Most files", *mostFiles)},
                   phrase("The files grow by compound interest, and reach their limit before the space is full."));
    }
    capacity.runsOutOn = QDate::fromString(start, Qt::ISODate).addDays(std::llround(fits * 365)).toString(Qt::ISODate);
}

} // namespace

Bytes storedBytes(const StorageSystem& system) {
    Bytes stored;
    for (const StoredData& holding : system.holdings) {
        stored += footprint(system, holding);
    }
    return stored;
}

Bytes requiredBytes(const StorageSystem& system) {
    Bytes required;
    for (const StoredData& holding : system.holdings) {
        required += footprint(system, holding) * (unit::whole + holding.headroom);
    }
    return std::max(required, peakBytes(system));
}

std::optional<Count> filesAfter(const StorageSystem& system, Seconds after) {
    std::optional<Count> files;
    for (const StoredData& holding : system.holdings) {
        if (holding.fileSize) {
            files = files.value_or(Count()) + piecesOf(holding.bytes, *holding.fileSize) * growthOf(holding, after);
        }
    }
    return files;
}

Bytes peakBytes(const StorageSystem& system, Seconds after) {
    Bytes peak;
    for (const StoredData& holding : system.holdings) {
        peak += footprint(system, holding) * (growthOf(holding, after) + holding.beingWritten.value());
    }
    return peak;
}

std::optional<PlatformSpace> spaceOf(const StorageSystem& system) {
    const CapacityLevels levels = levelsOf(system, false);
    if (system.stores.empty() || !levels.unsized.isEmpty()) {
        return std::nullopt;
    }
    const bool drives = levels.raw > Bytes();
    const Share reserve = drives ? system.rules->reserve(system, levels.protectedSpace).first : Share();
    const Bytes usable = levels.sealed + levels.protectedSpace * (unit::whole - reserve);
    return PlatformSpace{usable, drives ? usable * system.rules->safeShare(system, nullptr) : usable};
}

Figure<Count> mostFilesOf(const StorageSystem& system, const Figure<Bytes>& usable) {
    if (system.isUnidentified()) {
        Count free;
        for (const NodeGroup* group : system.metadataGroups()) {
            if (!group->part.maxFiles) {
                return unknown<Count>(phrase("How many more files it takes is not known."));
            }
            free += *group->part.maxFiles * group->units;
        }
        return worked(free, phrase("Inodes that are free"), {});
    }
    Figure<Count> files =
        usable.value ? system.rules->mostFiles(system, *usable.value) : unknown<Count>(usable.working.formula);
    for (const NodeGroup* group : system.metadataGroups()) {
        if (group->part.maxFiles && (!files.value || *group->part.maxFiles * group->units < *files.value) &&
            system.metadataGroups().size() == 1) {
            files = worked(*group->part.maxFiles * group->units, phrase("Most files"),
                           {given("Rated, per unit", *group->part.maxFiles, sourceOf(group->part.sources, "max_files")),
                            times("Units", group->units)});
        }
    }
    return files;
}

Bytes averageStored(const StorageSystem& system, Seconds term) {
    Bytes stored;
    for (const StoredData& holding : system.holdings) {
        const double exponent = std::min(std::log1p(holding.growth.value()) * (term / unit::year).value(), 50.0);
        stored += footprint(system, holding) * (exponent > 0 ? std::expm1(exponent) / exponent : 1);
    }
    return stored;
}

Capacity capacityOf(const StorageSystem& system, const QString& start) {
    Capacity capacity;
    describeSupply(capacity, system);
    describeDemand(capacity, system);
    capacity.files = mostFilesOf(system, capacity.usable);
    describeGrowth(capacity, system, start);
    return capacity;
}

} // namespace millrace
