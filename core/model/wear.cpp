#include "core/model/wear.h"

#include "core/result/working.h"

namespace millrace {
namespace {

constexpr Seconds ratedLife = unit::year * 5;

double amplificationOf(const Store& store) {
    return static_cast<double>(store.protection.width()) / store.protection.data;
}

double drivesSharing(const Store& store) {
    return std::max(store.group->drivesPerUnit() - store.spares, 1) / store.sharePerUnit.value();
}

Bytes dailyPerDrive(const Store& store, ByteRate written) {
    return written * unit::day * amplificationOf(store) / drivesSharing(store);
}

Bytes ratedDaily(const DriveSet& drives) {
    return *drives.each * *drives.drive.writesPerDay;
}

} // namespace

std::optional<Seconds> driveLifeOf(const Store& store, ByteRate written) {
    const auto& drives = store.group->drives;
    if (!drives || !drives->each || !drives->drive.writesPerDay || written == ByteRate()) {
        return std::nullopt;
    }
    return ratedLife * (ratedDaily(*drives) / dailyPerDrive(store, written));
}

const NodeGroup* heavilyWrittenUnrated(const StorageSystem& system, ByteRate written, Seconds term) {
    constexpr double leastWritesPerDay = 0.3; // An estimate, for data-centre QLC.
    for (const Store& store : system.stores) {
        const auto& drives = store.group->drives;
        if (drives && drives->each && !drives->drive.writesPerDay && store.group->media() != Media::Hdd &&
            dailyPerDrive(store, written) * (term / ratedLife) > *drives->each * leastWritesPerDay) {
            return store.group;
        }
    }
    return nullptr;
}

void addWear(Capacity& capacity, const StorageSystem& system, ByteRate written) {
    if (written == ByteRate()) {
        capacity.writtenDaily = unknown<Bytes>(phrase("No workload writes here."));
        capacity.driveLife = unknown<Seconds>(capacity.writtenDaily.working.formula);
        return;
    }
    capacity.writtenDaily = worked(written * unit::day, phrase("Written a day"),
                                   {given("Average write", written), times("One day", unit::day)});
    capacity.driveLife = unknown<Seconds>(phrase("The drives have no rated endurance."));
    for (const Store& store : system.stores) {
        const auto life = driveLifeOf(store, written);
        if (life && (!capacity.driveLife.value || life < capacity.driveLife.value)) {
            const DriveSet& drives = *store.group->drives;
            capacity.driveLife = worked(
                *life, phrase("Rated writes reached after"), capacity.writtenDaily,
                {times("Copies or parity", amplificationOf(store)), over("Drives that share it", drivesSharing(store)),
                 total(phrase("For each drive, a day"), dailyPerDrive(store, written)),
                 given("Rated for five years, a day", ratedDaily(drives), sourceOf(drives.drive.sources, "dwpd"))});
        }
    }
}

} // namespace millrace
