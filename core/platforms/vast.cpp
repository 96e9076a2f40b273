#include "core/platforms/nfs_client.h"

namespace millrace {
namespace {

/// With VAST's own NFS driver.
constexpr int mostConnections = 64;

class Vast final : public PlatformRules {
public:
    Vast()
        : PlatformRules({.copiesSentBy = Sender::Front,
                         .paritySentBy = Sender::Front,
                         .csiDriver = "csi.vastdata.com",
                         .selfBuild = {.offered = false},
                         .media = {Media::Nvme}}) {}

    /// Four drives stay out of each stripe, for rebuilds.
    Protection defaultProtection(const StorageSystem& system) const override {
        return Protection::parity(std::clamp(system.dataDrives() - 8, 8, 146), 4);
    }

    /// Stripes are laid over drives, whichever box holds them.
    int stripsPerServer(const StorageSystem& system) const override {
        const int units = std::max(system.dataUnits(), 1);
        return std::min(dealtStrips(system), std::max(system.dataDrives() / units, 1));
    }

    Share safeShare(const StorageSystem& /*system*/, Working* /*working*/) const override { return unit::whole; }

    std::optional<ByteRate> connectionLimit(const StorageSystem& system) const override {
        return nfsConnectionLimit(system, mostConnections);
    }

    int metadataServers(const StorageSystem& system) const override {
        return system.gateways.empty() ? PlatformRules::metadataServers(system) : serversIn(system.gateways);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        std::vector<Finding> found;
        if (system.gateways.empty() && system.onAppliances()) {
            found.push_back({"missing-part",
                             Severity::High,
                             {system.id()},
                             phrase("DBoxes without CNodes"),
                             phrase("Clients reach VAST's DBoxes only through CNodes, and %1 has none.", system.name()),
                             phrase("Add a CBox as a gateway."),
                             phrase("Have the supplier check the bill against a supported configuration.")});
        }
        if (system.onAppliances() && stripsPerServer(system) > system.protection().redundancy) {
            found.push_back({"single-enclosure",
                             Severity::Medium,
                             {system.id()},
                             phrase("A whole DBox cannot be lost"),
                             phrase("A %1 stripe over %2 puts up to %3 strips in one box. It survives drives and "
                                    "controllers, but not the box.",
                                    spellProtection(system.protection()),
                                    counted(system.dataUnits(), "%1 DBox", "%1 DBoxes"), stripsPerServer(system)),
                             phrase("Ask VAST to size DBox-HA, which needs more boxes or narrower stripes."),
                             phrase("Ask VAST to state in writing what the loss of one DBox does.")});
        }
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        return {
            nfsMount(system, mostConnections),
            {phrase(
                "Install VAST's client driver, and spread each mount over the CNodes with its remoteports option.")}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> vastRules() {
    return std::make_unique<Vast>();
}

} // namespace millrace
