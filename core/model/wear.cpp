#include "core/model/wear.h"

#include "core/design/part.h"
#include "core/design/workload.h"
#include "core/result/working.h"

namespace millrace {
namespace {

constexpr Seconds ratedLife = unit::year * 5;

/// Bytes on the drives for each byte that is written.
double amplificationOf(const DataGroup& store, const WriteLoad& written) {
    const Protection& protection = store.protection;
    const double striped = static_cast<double>(protection.width()) / protection.data;
    double amplification = striped;
    for (const auto& [size, rate] : written.random) {
        amplification +=
            isPartOfStripe(size, protection) ? (1 + protection.redundancy - striped) * (rate / written.all).value() : 0;
    }
    return amplification;
}

double drivesSharing(const DataGroup& store) {
    return std::max(store.group->drivesPerUnit() - store.spares, 1) / store.sharePerUnit.value();
}

Bytes dailyPerDrive(const DataGroup& store, const WriteLoad& written) {
    return written.all * unit::day * amplificationOf(store, written) / drivesSharing(store);
}

Bytes ratedDaily(const DriveSet& drives) {
    return *drives.each * *drives.drive.writesPerDay;
}

} // namespace

WriteLoad writesTo(const Model& model, const StorageSystem& system) {
    WriteLoad written;
    for (const Job& job : model.jobs) {
        const IoProfile& io = job.workload->io;
        if (system.isAtOrBehind(job.checkpointSystem)) {
            written.all += job.checkpointAverage().value_or(ByteRate());
        }
        written.all += system.backing && system.isAtOrBehind(job.system) ? job.staging : ByteRate();
        written.all += job.system == &system ? job.kvWrite().value_or(ByteRate()) : ByteRate();
        const ByteRate steady = job.system == &system ? rateOf(job.steadyWrites(), job.ioSize()) : ByteRate();
        written.all += steady;
        if (steady > ByteRate() && io.pattern != Pattern::Sequential) {
            written.random.emplace_back(job.ioSize(), steady);
        }
    }
    return written;
}

std::optional<Seconds> driveLifeOf(const DataGroup& store, const WriteLoad& written) {
    const auto& drives = store.group->drives;
    if (!drives || !drives->each || !drives->drive.writesPerDay || written.all == ByteRate()) {
        return std::nullopt;
    }
    return ratedLife * (ratedDaily(*drives) / dailyPerDrive(store, written));
}

const NodeGroup* heavilyWrittenUnrated(const StorageSystem& system, const WriteLoad& written, Seconds term) {
    constexpr double leastWritesPerDay = 0.3; // An estimate, for data-centre QLC.
    for (const DataGroup& store : system.stores) {
        const auto& drives = store.group->drives;
        if (drives && drives->each && !drives->drive.writesPerDay && store.group->media() != Media::Hdd &&
            dailyPerDrive(store, written) * (term / ratedLife) > *drives->each * leastWritesPerDay) {
            return store.group;
        }
        // An appliance that names no drives is taken to have the usual ones, of about one write a day.
        const NodeGroup& box = *store.group;
        if (!drives && box.is(Kind::Appliance) && box.media() != Media::Hdd && box.part.usable &&
            written.all * unit::day * store.sharePerUnit * (term / ratedLife) > *box.part.usable) {
            return store.group;
        }
    }
    return nullptr;
}

void addWear(Capacity& capacity, const StorageSystem& system, const WriteLoad& written) {
    if (written.all == ByteRate()) {
        capacity.writtenDaily = unknown<Bytes>(phrase("No workload writes here."));
        capacity.driveLife = unknown<Seconds>(capacity.writtenDaily.working.formula);
        return;
    }
    capacity.writtenDaily = worked(written.all * unit::day, phrase("Written a day"),
                                   {given("Average write", written.all), times("One day", unit::day)});
    capacity.driveLife = unknown<Seconds>(phrase("The drives have no rated endurance."));
    for (const DataGroup& store : system.stores) {
        const auto life = driveLifeOf(store, written);
        if (life && (!capacity.driveLife.value || life < capacity.driveLife.value)) {
            const DriveSet& drives = *store.group->drives;
            capacity.driveLife = worked(
                *life, phrase("Rated writes reached after"), capacity.writtenDaily,
                {times("Copies or parity", amplificationOf(store, written)),
                 over("Drives that share it", drivesSharing(store)),
                 total(phrase("For each drive, a day"), dailyPerDrive(store, written)),
                 given("Rated for five years, a day", ratedDaily(drives), sourceOf(drives.drive.sources, "dwpd"))});
        }
    }
}

} // namespace millrace
