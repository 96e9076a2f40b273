#include "core/platforms/rules.h"

namespace millrace {
namespace {

class StorageScale final : public PlatformRules {
public:
    StorageScale()
        : PlatformRules({.csiDriver = "spectrumscale.csi.ibm.com", .selfBuild = {.protections = {"4+2", "8+2"}}}) {}

    /// The Erasure Code Edition spreads stripes over three servers or more; appliances keep them inside.
    Across defaultAcross(const StorageSystem& system) const override {
        return system.onAppliances() || system.dataUnits() < 3 ? Across::Drives : Across::Servers;
    }

    Protection defaultProtection(const StorageSystem& system) const override {
        return Protection::parity(system.dataUnits() >= 10 ? 8 : 4, 2);
    }

    int stripsPerServer(const StorageSystem& system) const override { return dealtStrips(system); }

    int pooledSpareDrives(const StorageSystem& system) const override {
        const int units = system.dataUnits();
        if (system.across != Across::Servers || system.platform->spares || units == 0) {
            return 0;
        }
        return std::min(2 * system.dataDrives() / units, std::max(3, units / 2));
    }

    Bytes allocation(const StorageSystem& /*system*/, Bytes fileSize) const override {
        return inBlocks(fileSize, unit::kiB * 8);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        constexpr int largestGroup = 32;
        if (system.across != Across::Servers || system.dataUnits() <= largestGroup) {
            return {};
        }
        return {{"recovery-groups",
                 Severity::Low,
                 {system.id()},
                 phrase("Several recovery groups"),
                 phrase("A recovery group holds at most %1 servers. These %2 need several, each with spares of its "
                        "own, which takes a little more capacity than shown.",
                        largestGroup, system.dataUnits()),
                 phrase("Have IBM's capacity estimator confirm the usable space."),
                 phrase("Compare mmdf with the usable capacity here.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Check that every node is active."), "mmgetstate -a"},
                {phrase("Mount the file system on every node."), R"(mmmount "$FSNAME" -a)"},
                {phrase("Check the cluster's health."), "mmhealth cluster show"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> storageScaleRules() {
    return std::make_unique<StorageScale>();
}

} // namespace millrace
