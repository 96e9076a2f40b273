#include "core/platforms/rules.h"

namespace millrace {
namespace {

class ObjectStore final : public PlatformRules {
public:
    ObjectStore()
        : PlatformRules({.presents = Presents::Objects, .transports = {Transport::Tcp}, .gathersParityReads = true}) {}

    /// The same stripe at every size at which it survives a server: a change of scheme would make a larger store
    /// slower.
    Protection defaultProtection(const StorageSystem& system) const override {
        const auto usual = system.profile.protection;
        const int units = system.dataUnits();
        const bool fits = usual && !usual->mirrored() && units * usual->redundancy >= usual->width() &&
                          std::ranges::all_of(system.stores, [&](const DataGroup& store) {
                              return !store.group->drives || store.group->drives->count * units >= usual->width();
                          });
        return fits ? *usual : PlatformRules::defaultProtection(system);
    }

    /// An erasure set is one of drives, so it may be wider than the servers are many.
    int stripsPerServer(const StorageSystem& system) const override {
        return system.protection().mirrored() ? 1 : dealtStrips(system);
    }

    Bytes allocation(const StorageSystem& system, Bytes fileSize) const override {
        return inBlocks(fileSize, unit::kiB * 4 * system.protection().data);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const override {
        const auto size = system.meanFileSize();
        if (!size || *size >= unit::mB * 64 || !result.openLatency.value) {
            return {};
        }
        return {{"small-objects",
                 Severity::Medium,
                 {system.id()},
                 phrase("Objects of %1", *size),
                 phrase("Each request waits about %1 for its first byte, which small objects cannot make up for.",
                        *result.openLatency.value),
                 phrase("Pack samples into shards of 100 MB or more, and prefetch."),
                 phrase("Time the loader against the store at the real object size.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Spread the clients over all endpoints, and write checkpoints as multipart uploads.")}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> objectRules() {
    return std::make_unique<ObjectStore>();
}

} // namespace millrace
