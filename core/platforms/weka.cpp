#include "core/platforms/rules.h"

namespace millrace {
namespace {

constexpr int largeCluster = 100;

class Weka final : public PlatformRules {
public:
    Weka()
        : PlatformRules(
              {.csiDriver = "csi.weka.io", .selfBuild = {.converges = true}, .media = {Media::Nvme, Media::Ssd}}) {}

    Protection defaultProtection(const StorageSystem& system) const override {
        const int parity = system.dataUnits() >= largeCluster ? 4 : 2;
        return Protection::parity(std::clamp(system.dataUnits() - parity - 1, 3, 16), parity);
    }

    int defaultSpareUnits(const StorageSystem& system) const override { return system.dataUnits() > 6 ? 2 : 1; }

    /// Four parity strips outlast four drives, but only two servers at once.
    int stripsLostInService(const Protection& protection) const override { return std::min(protection.redundancy, 2); }

    /// A stripe has one strip in each failure domain.
    int stripsPerRack(const Protection& /*protection*/) const override { return 1; }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        const Protection protection = system.protection();
        const bool offered = protection.scheme == Protection::Scheme::Parity && protection.data >= 3 &&
                             protection.data <= 16 && (protection.redundancy == 2 || protection.redundancy == 4);
        if (!offered) {
            return {{"unplaceable-protection",
                     Severity::High,
                     {system.id()},
                     phrase("Not a WEKA stripe"),
                     phrase("WEKA stripes have 3 to 16 data strips and 2 or 4 of parity; %1 is not one.",
                            spellProtection(protection)),
                     phrase("Leave the protection to its default."),
                     phrase("Have WEKA confirm the stripe for this number of servers."),
                     Fix{phrase("Use the default"), {{system.id(), "protection"}}}}};
        }
        const int mustRemain = (protection.width() + protection.redundancy - 1) / protection.redundancy;
        std::vector<Finding> found{{"fixed-stripe",
                                    Severity::Low,
                                    {system.id()},
                                    phrase("The stripe is for life"),
                                    phrase("WEKA's %1 stripe cannot be changed once the cluster is formed. With "
                                           "rebuilds between failures, %2 of the %3 servers must remain.",
                                           spellProtection(protection), mustRemain, system.dataUnits()),
                                    phrase("Choose it for the size that the cluster will grow to."),
                                    phrase("Check the stripe with weka status before loading data.")}};
        if (system.dataUnits() >= largeCluster && protection.redundancy < 4) {
            found.push_back({"thin-protection",
                             Severity::Medium,
                             {system.id()},
                             phrase("Two parity strips for %1 servers", system.dataUnits()),
                             phrase("WEKA advises four parity strips from %1 servers.", largeCluster),
                             phrase("Use 16+4."),
                             phrase("Stop two servers under load, and time the rebuild."),
                             Fix{phrase("Use 16+4"), {{system.id(), "protection", {"16+4"}}}}});
        }
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        // Without net= the client falls back to UDP, at a fraction of the speed.
        return {{phrase("Mount the file system, with all storage ports in PORTS, as in ib0,ib1. Each client gives up "
                        "these cores and 5 GB of memory or more; add cores if one client alone is too slow."),
                 R"(mount -t wekafs -o "num_cores=8,net=${PORTS//,/,net=}" "$BACKEND/$FSNAME" "$TARGET")"},
                {phrase("Check that the cluster is fully protected."), "weka status"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> wekaRules() {
    return std::make_unique<Weka>();
}

} // namespace millrace
