#include "core/base/parse.h"
#include "core/platforms/endpoints.h"
#include "core/platforms/file_limit.h"
#include "core/platforms/nfs_client.h"
#include "core/platforms/stripes.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

const Part* firstPart(const StorageSystem& system) {
    return system.stores.empty() ? nullptr : &system.stores.front().group->part;
}

Protocol protocolOf(const StorageSystem& system) {
    const Part* part = firstPart(system);
    return part ? part->protocol.value_or(Protocol::Nfs) : Protocol::Nfs;
}

/// " That is 66.7 % from A and 33.3 % from B."; empty where the endpoints are alike or not rated.
Message splitOf(const StorageSystem& system) {
    ByteRate all;
    for (const NodeGroup* group : system.dataGroups()) {
        if (!group->part.read) {
            return {};
        }
        all += *group->part.read * group->units;
    }
    if (system.stores.size() < 2 || all <= ByteRate()) {
        return {};
    }
    Messages shares;
    for (const NodeGroup* group : system.dataGroups()) {
        shares << phrase("%1 from %2", *group->part.read * group->units / all, group->title());
    }
    return phrase(" That is %1.", listed(shares));
}

Instruction firstMount(const StorageSystem& system) {
    const Part* part = firstPart(system);
    // EFS speaks only NFS 4, and knows no nconnect.
    return part && part->cloud == Cloud::Aws
               ? Instruction{.purpose =
                                 phrase("Mount it with the helper from amazon-efs-utils, with its id in SERVER."),
                             .command = R"(mount -t efs "$SERVER:/" "$TARGET")",
                             .mountsNfs = true}
               : nfsMount(system);
}

void offerRoomForFiles(const StorageSystem& system, Finding& finding) {
    constexpr double spare = 1.25;
    const NodeGroup& service = *system.stores.front().group;
    const Part& part = service.part;
    const Count each = *system.files() * spare / system.dataUnits();
    const Bytes size = unit::tiB * std::ceil((each / *part.filesPerTib).value());
    finding.message += phrase(" %1 allows %2 files for each TiB of its size.", service.name(), *part.filesPerTib);
    finding.remedy = phrase("Pack the files into shards, or provision more than the data needs.");
    if (system.stores.size() == 1 && size <= part.maxSize.value_or(size) && each <= part.maxFiles.value_or(each)) {
        finding.fix = Fix{phrase("Provision %1", size),
                          {{service.id(), "set.usable", {spellMeasure(Measure::Size, size.value())}}}};
    }
}

class Service final : public PlatformRules {
public:
    Service() : PlatformRules({.transports = {Transport::Tcp}, .managed = true, .selfBuild = {.mostServers = 0}}) {}

    QString nameOf(const StorageSystem& system) const override {
        const Part* part = firstPart(system);
        constexpr const char* names[] = {"%1 file storage", "%1 managed Lustre", "%1 block volumes",
                                         "%1 object storage"};
        return part && part->cloud ? phrase(names[static_cast<size_t>(protocolOf(system))], labelOf(*part->cloud))
                                   : PlatformRules::nameOf(system);
    }

    Presents presents(const StorageSystem& system) const override {
        const Protocol protocol = protocolOf(system);
        return protocol == Protocol::Block    ? Presents::Volumes
               : protocol == Protocol::Object ? Presents::Objects
                                              : Presents::FileSystem;
    }

    QString clientType(const StorageSystem& system) const override {
        return protocolOf(system) == Protocol::Lustre ? keyOf(Protocol::Lustre) : PlatformRules::clientType(system);
    }

    QString csiDriver(const StorageSystem& system) const override {
        // By cloud, then by protocol.
        constexpr const char* drivers[4][4] = {
            {"fss.csi.oraclecloud.com", "lustre.csi.oraclecloud.com", "blockvolume.csi.oraclecloud.com", ""},
            {"efs.csi.aws.com", "fsx.csi.aws.com", "ebs.csi.aws.com", ""},
            {"nfs.csi.k8s.io", "azurelustre.csi.azure.com", "disk.csi.azure.com", ""},
            {"filestore.csi.storage.gke.io", "lustre.csi.storage.gke.io", "pd.csi.storage.gke.io", ""}};
        const Part* part = firstPart(system);
        return part && part->cloud ? drivers[static_cast<size_t>(*part->cloud)][static_cast<size_t>(protocolOf(system))]
                                   : "";
    }

    std::optional<ByteRate> connectionLimit(const StorageSystem& system) const override {
        return protocolOf(system) == Protocol::Nfs ? nfsConnectionLimit(system, mostLinuxConnections) : std::nullopt;
    }

    Figure<Count> mostFiles(const StorageSystem& system, Bytes usable) const override {
        const NodeGroup& service = *system.stores.front().group;
        if (const auto perTib = service.part.filesPerTib) {
            return worked(*perTib * (usable / unit::tiB), phrase("Most files"),
                          {given("For each TiB", *perTib, sourceOf(service.part.sources, "files_per_tib")),
                           times("TiB", (usable / unit::tiB).value())});
        }
        // What grows with its data has no table of inodes to run out of.
        return service.order.provisioned
                   ? PlatformRules::mostFiles(system, usable)
                   : filesIn(usable, phrase("Usable space"), allocation(system, Bytes(1)), {Grade::Derived});
    }

    int metadataServers(const StorageSystem& system) const override {
        return protocolOf(system) == Protocol::Block ? 0 : system.dataUnits();
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const override {
        std::vector<Finding> found;
        for (const NodeGroup* group : system.dataGroups()) {
            const Part& part = group->part;
            if (part.protocol.value_or(Protocol::Nfs) != protocolOf(system) || part.cloud != firstPart(system)->cloud) {
                found.push_back(
                    {"wrong-platform",
                     Severity::High,
                     {group->id(), system.id()},
                     phrase("Unlike services in one platform"),
                     phrase("%1 and %2 cannot serve one file system, so their speeds and sizes do not add up.",
                            firstPart(system)->briefName(), group->name()),
                     phrase("Give each a platform of its own."),
                     phrase("Try to attach both to one file system.")});
            }
            if (part.commitment) {
                found.push_back(
                    {"billing-commitment",
                     Severity::Low,
                     {group->id()},
                     phrase("Billed %1 at a time", *part.commitment),
                     phrase("%1 is billed for %2 at a time, used or not; a downgrade takes effect when that ends.",
                            group->title(), *part.commitment),
                     phrase("Plan runs in whole billing periods, and step down before one ends."),
                     phrase("Check the first bill for the day on which the period ends.")});
            }
            if (part.canShrink == false) {
                found.push_back(
                    {"cannot-shrink",
                     Severity::Low,
                     {group->id()},
                     phrase("It cannot shrink"),
                     phrase("%1 can only grow. To pay less, the data must be copied to a new one.", group->name()),
                     phrase("Start small, and grow in steps."),
                     phrase("Time a copy of a sample to a second one.")});
            }
        }
        if (auto finding = fileLimitOf(system, result.capacity); finding && firstPart(system)->filesPerTib) {
            offerRoomForFiles(system, *finding);
            found.push_back(*finding);
        }
        if (system.dataUnits() > 1 && protocolOf(system) == Protocol::Nfs) {
            found.push_back({"split-traffic",
                             Severity::Medium,
                             {system.id()},
                             phrase("Traffic must be split by hand"),
                             phrase("The %1 endpoints add up only if every client mounts all of them and reads from "
                                    "each in proportion to its rating.",
                                    system.dataUnits()) +
                                 splitOf(system),
                             phrase("Split the loader's file list between the mounts, or use one larger endpoint."),
                             phrase("Compare the endpoints' throughput during a run.")});
        }
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        std::vector<Instruction> steps;
        if (const Part* part = firstPart(system); part && part->cloud == Cloud::Oci) {
            steps.push_back({phrase("Check that the cluster, its node pool and the storage are in one compartment, and "
                                    "the nodes in the storage's availability domain.")});
        }
        if (protocolOf(system) == Protocol::Nfs) {
            std::ranges::move(endpointMounts(system, firstMount(system)), std::back_inserter(steps));
        } else if (protocolOf(system) == Protocol::Block) {
            std::ranges::move(volumeMounts(system), std::back_inserter(steps));
        } else if (protocolOf(system) == Protocol::Lustre) {
            const Instruction mount{phrase("Mount the file system."),
                                    R"(mount -t lustre "$MGS@tcp:/$FSNAME" "$TARGET")"};
            std::ranges::move(endpointMounts(system, mount), std::back_inserter(steps));
            steps.push_back(checkpointStriping());
            steps.push_back({phrase("A checkpoint spans all OSTs, in stripes of 16 MiB."),
                             "lfs getstripe \"$FILE\"\nlfs df -h \"$TARGET\"", Timing::Files});
        }
        return steps;
    }

    TestAccess access(const StorageSystem& system) const override {
        return protocolOf(system) == Protocol::Block    ? volumeAccess(system)
               : protocolOf(system) == Protocol::Object ? TestAccess()
                                                        : endpointAccess(system);
    }
};

} // namespace

std::unique_ptr<PlatformRules> serviceRules() {
    return std::make_unique<Service>();
}

} // namespace millrace
