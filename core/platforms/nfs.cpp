#include "core/platforms/nfs_client.h"

namespace millrace {
namespace {

/// Metadata servers hand out layouts, and the clients go straight to the data servers.
bool isParallel(const StorageSystem& system) {
    return !system.metadata.empty() && system.gateways.empty();
}

bool isOneFileSystem(const StorageSystem& system) {
    return system.onAppliances() || system.across == Across::Servers || isParallel(system);
}

class Nfs final : public PlatformRules {
public:
    Nfs()
        : PlatformRules({.csiDriver = "nfs.csi.k8s.io",
                         .onAnyFileAppliance = true,
                         .selfBuild = {.mostServers = 2, .frontsArrays = true}}) {}

    QString nameOf(const StorageSystem& system) const override {
        return isParallel(system) ? phrase("Parallel NFS")
               : system.platform->protectAcross == Across::Servers && !system.onAppliances()
                   ? phrase("Scale-out NFS")
                   : PlatformRules::nameOf(system);
    }

    /// A scale-out system spreads a file; a plain server keeps it to itself.
    int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const override {
        return isOneFileSystem(system) ? system.targets() : 1;
    }

    std::optional<ByteRate> connectionLimit(const StorageSystem& system) const override {
        return nfsConnectionLimit(system, mostLinuxConnections);
    }

    /// Heads on one shared file system take turns at its locks, so more of them add no metadata rate.
    int metadataServers(const StorageSystem& system) const override {
        return system.gateways.empty() ? PlatformRules::metadataServers(system) : 1;
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const override {
        std::vector<Finding> found;
        if (serversIn(system.gateways) > 2) {
            const NodeGroup& array = *system.stores.front().group;
            const Message figures = array.part.read && result.read.expected.value
                                        ? phrase(" %1 is rated %2 a unit, and reads through the heads come to %3.",
                                                 array.name(), *array.part.read, *result.read.expected.value)
                                        : QString();
            found.push_back(
                {"shared-back-end",
                 Severity::Medium,
                 {system.id()},
                 phrase("Block speed is not file speed"),
                 phrase("%1 NFS heads can export one dataset only through a cluster file system, whose locking sets "
                        "the pace, not the array.",
                        serversIn(system.gateways)) +
                     figures,
                 phrase("Size this by a measurement through the NFS mounts, or use a parallel file system."),
                 phrase("Run IOR and mdtest from all clients at once.")});
        } else if (system.gateways.empty() && !isOneFileSystem(system) &&
                   system.dataUnits() > (system.stores.empty() || !system.stores.front().group->paired ? 1 : 2)) {
            found.push_back({"separate-exports",
                             Severity::Medium,
                             {system.id()},
                             phrase("One export for each server"),
                             phrase("These %1 servers share no file system. The figures hold only if the dataset is "
                                    "split evenly between their exports.",
                                    system.dataUnits()),
                             phrase("Shard the dataset over the exports. For scale-out NFS, protect across servers; "
                                    "for parallel NFS, add metadata servers."),
                             phrase("Compare the servers' throughput during a run.")});
        }
        if (system.platform->nconnect > mostLinuxConnections) {
            found.push_back({"too-many-connections",
                             Severity::Low,
                             {system.id()},
                             phrase("Linux allows 16 connections"),
                             phrase("A mount cannot have %1 connections; the figures assume %2.",
                                    *system.platform->nconnect, mostLinuxConnections),
                             phrase("Set 16 or fewer."),
                             phrase("Read nconnect from /proc/mounts on a client."),
                             Fix{phrase("Use 16"), {{system.id(), "nconnect", {"16"}}}}});
        }
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        return {nfsMount(system, mostLinuxConnections, isParallel(system) ? "4.2" : "3"),
                {phrase("Watch the round-trip time and retransmissions of the mount."), R"(nfsiostat 5 3 "$TARGET")"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> nfsRules() {
    return std::make_unique<Nfs>();
}

} // namespace millrace
