#include "core/platforms/file_limit.h"
#include "core/platforms/raidz.h"
#include "core/platforms/rules.h"
#include "core/platforms/stripes.h"

#include <cmath>

namespace millrace {
namespace {

constexpr const char* manual = "Lustre Operations Manual, github.com/lustre/lustre-release@fcef55ab29 docs/manual";

bool onZfs(const StorageSystem& system) {
    return system.platform->backend == Backend::Zfs;
}

QString inKib(Bytes size) {
    // Lustre takes sizes in multiples of 64 KiB.
    return QString::number(64 * std::llround((size / (unit::kiB * 64)).value())) + u'K';
}

QString layoutArguments(const StorageSystem& system) {
    const Platform& platform = *system.platform;
    const QString size = platform.stripeSize ? " -S " + inKib(*platform.stripeSize) : QString();
    QStringList components;
    if (platform.dataOnMdt) {
        components << QStringLiteral("-E %1 -L mdt").arg(inKib(*platform.dataOnMdt));
    }
    if (platform.stripeCount) {
        components << QStringLiteral("%1-c %2").arg(components.isEmpty() ? "" : "-E -1 ").arg(*platform.stripeCount) +
                          size;
        return components.join(u' ');
    }
    if (platform.dataOnMdt < unit::miB * 4) {
        components << "-E 4M -c 1";
    }
    if (platform.dataOnMdt < unit::miB * 64) {
        components << QStringLiteral("-E 64M -c %1").arg(std::clamp(system.targets(), 1, 4));
    }
    return components.join(u' ') + " -E -1 -c -1" + size;
}

void checkInodes(const StorageSystem& system, const Capacity& capacity, std::vector<Finding>& found) {
    if (auto finding = fileLimitOf(system, capacity)) {
        finding->message += onZfs(system)
                                ? phrase(" With ZFS that is an estimate from the metadata targets' space.")
                                : phrase(" That is the lesser of the MDTs' inodes and the OSTs' objects over the "
                                         "stripe count, and ldiskfs fixes both when the targets are formatted.");
        finding->remedy =
            phrase("Pack the files into shards, stripe them narrowly, or format the targets with more inodes.");
        finding->test = phrase("Read lfs df -i for the MDTs and the OSTs before loading data.");
        found.push_back(*finding);
    }
}

void checkPadding(const StorageSystem& system, Share padded, std::vector<Finding>& found) {
    const Protection protection = system.protection();
    const Share textbook = Share(protection.data) / protection.width();
    if (system.stores.front().group->drives && padded < textbook * 0.99) {
        found.push_back({"raidz-padding",
                         Severity::Low,
                         {system.id()},
                         phrase("RAID-Z pads each record"),
                         phrase("%1 on ZFS leaves %2 for data, not the %3 that its width suggests. The capacity here "
                                "allows for that, with records of 128 KiB and sectors of 4 KiB.",
                                spellProtection(protection), padded, textbook),
                         phrase("Use records of 1 MiB, and check any quote's usable space against this figure."),
                         phrase("Create one pool, and compare zfs list with its share of the usable capacity.")});
    }
}

void checkRouters(const StorageSystem& system, const Throughput& read, std::vector<Finding>& found) {
    // In front of a block array the gateways are its servers.
    if (system.gateways.empty() || system.stores.front().group->part.protocol == Protocol::Block) {
        return;
    }
    QStringList ids;
    int routers = 0;
    for (const NodeGroup* group : system.gateways) {
        ids << group->id();
        routers += group->units;
    }
    const bool limiting = read.limit && ids.contains(read.limit->element);
    found.push_back(
        {"lnet-routers", limiting ? Severity::Medium : Severity::Low, ids, phrase("All traffic crosses LNet routers"),
         phrase("Every request to %1 passes through %2, where too few buffers or a dead route stall the clients.",
                system.name(), counted(routers, "%1 router", "%1 routers")) +
             (limiting ? phrase(" They limit reads to %1.", read.limit->carries) : QString()),
         phrase("Size the routers to carry the load with one down, and tune their buffers and health checks."),
         phrase("Run LNet self-test across the routers, and stop one under load.")});
}

class Lustre final : public PlatformRules {
public:
    Lustre() : PlatformRules({.csiDriver = "lustre-csi.hpe.com", .selfBuild = {.metadataApart = true}}) {}

    Share efficiency(const StorageSystem& system, const Protection& protection) const override {
        const bool raidz = onZfs(system) && !protection.mirrored() && protection.redundancy > 0;
        return raidz ? raidzEfficiency(unit::kiB * 128, unit::kiB * 4, protection)
                     : PlatformRules::efficiency(system, protection);
    }

    std::pair<Share, Source> reserve(const StorageSystem& system, Bytes protectedSpace) const override {
        return onZfs(system) ? std::pair(Share(0.03), documented(manual))
                             : PlatformRules::reserve(system, protectedSpace);
    }

    Bytes keptWithMetadata(const StorageSystem& system) const override {
        return system.metadata.empty() ? Bytes() : system.platform->dataOnMdt.value_or(Bytes());
    }

    /// The lesser of the MDTs' inodes and the OSTs' objects over the stripe count.
    Figure<Count> mostFiles(const StorageSystem& system, Bytes usable) const override {
        const Bytes fileSize = system.meanFileSize().value_or(unit::miB);
        const Bytes onMdt = std::min(inBlocks(fileSize, unit::kiB * 4), system.platform->dataOnMdt.value_or(Bytes()));
        const auto separate = system.metadataSpace();
        Figure<Count> files = filesIn(separate.value_or(usable * 0.02),
                                      separate ? phrase("Metadata targets, mirrored")
                                               : phrase("Metadata targets, taken as 2 % of the space"),
                                      (onZfs(system) ? unit::kiB * 4 : Bytes(2560)) + onMdt, documented(manual));
        if (onZfs(system)) {
            files.working.formula = phrase("ZFS allocates inodes as it goes, so this is an estimate from the space.");
            return files;
        }
        files.working.formula =
            phrase("The least of the limits below. With ldiskfs they are fixed when the targets are formatted.");
        files.working.steps.back().label = phrase("Inodes on the metadata targets");
        const auto limit = [&](Count most, const QString& label) {
            files.working.steps.push_back({label, most, {}, documented(manual)});
            files.value = std::min(*files.value, most);
        };
        limit(Count(4e9) * std::max(metadataServers(system), 1), phrase("At 4 billion for each metadata target"));
        if (fileSize > onMdt) {
            const int stripes = stripesOf(system, fileSize);
            limit(piecesOf(usable, unit::miB) / stripes,
                  phrase("One object per MiB of the OSTs, %1 for each file", stripes));
        }
        files.working.steps.push_back({.label = phrase("Most files"), .value = *files.value, .total = true});
        return files;
    }

    Bytes largestStripe(const StorageSystem& system) const override {
        return onZfs(system) ? PlatformRules::largestStripe(system) : unit::tiB * 16;
    }

    int stripesOf(const StorageSystem& system, Bytes fileSize) const override {
        const int progressive = fileSize <= unit::miB * 4 ? 1 : fileSize <= unit::miB * 64 ? 4 : -1;
        return std::max(stripesAsked(system, progressive), 1);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const override {
        std::vector<Finding> found;
        if (system.across == Across::Servers && system.protection().redundancy > 0) {
            found.push_back(
                {"wrong-platform",
                 Severity::High,
                 {system.id()},
                 phrase("Lustre does not protect across servers"),
                 phrase(
                     "Lustre relies on the RAID below each target, so %1 across servers needs another layer under it.",
                     spellProtection(system.protection())),
                 phrase("Protect inside each unit, and pair the servers on shelves."),
                 phrase("Stop one server, and check that every target is still served."),
                 Fix{phrase("Protect inside each unit"), {{system.id(), "protect_across"}}}});
        }
        const Bytes stripeSize = system.platform->stripeSize.value_or(usualStripeSize);
        const auto fileSize = system.meanFileSize();
        if (fileSize && system.platform->stripeCount && stripesOf(system, *fileSize) > 1 &&
            *fileSize < stripeSize * stripesOf(system, *fileSize) * 4) {
            found.push_back(
                {"wide-stripes",
                 Severity::Medium,
                 {system.id()},
                 phrase("Small files striped widely"),
                 phrase("Files of %1 are striped over %2 targets. Each stripe costs an object and a request, and adds "
                        "no speed.",
                        *fileSize, stripesOf(system, *fileSize)),
                 phrase("Use a progressive layout: one stripe for small files, all targets for checkpoints."),
                 phrase("Run lfs getstripe on a sample of the dataset."),
                 Fix{phrase("Use a progressive layout"), {{system.id(), "stripe_count"}}}});
        }
        for (const NodeGroup* group : system.metadataGroups()) {
            if (group->media() == Media::Hdd) {
                found.push_back({"metadata-on-disk",
                                 Severity::Medium,
                                 {group->id()},
                                 phrase("Metadata on disks"),
                                 phrase("%1 would keep Lustre's metadata on disks, where every open waits for a seek.",
                                        group->title()),
                                 phrase("Add metadata servers with mirrored flash."),
                                 phrase("Run mdtest with more files than fit in the server's memory.")});
            }
        }
        for (const NodeGroup* group : system.metadata) {
            // 8 GB for the system and journal, and 1.5 kB for each cached file, per the manual.
            const Bytes wanted = unit::gB * 8 + unit::kB * 1.5 * system.files().value_or(Count()).value() /
                                                    std::max(metadataServers(system), 1);
            if (group->part.memory && *group->part.memory < wanted) {
                found.push_back({"metadata-memory",
                                 Severity::Low,
                                 {group->id()},
                                 phrase("Metadata outgrows memory"),
                                 phrase("Caching every file takes %1 in each metadata server; %2 has %3.", wanted,
                                        group->name(), *group->part.memory),
                                 phrase("Add memory or metadata servers, or pack the files into shards."),
                                 phrase("Run mdtest at the real file count.")});
            }
        }
        checkInodes(system, result.capacity, found);
        checkPadding(system, efficiency(system, system.protection()), found);
        checkRouters(system, result.read, found);
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        const QString network = system.transport == Transport::Rdma ? "o2ib" : "tcp";
        std::vector<Instruction> steps{
            {phrase("Put every storage port of a client on one LNet network, so that their bandwidth adds up. "
                    "PORTS lists them, as in ib0,ib1."),
             QStringLiteral("modprobe lnet && lnetctl lnet configure\nlnetctl net add --net %1 --if \"$PORTS\"")
                 .arg(network)},
            {phrase("Mount the file system."),
             QStringLiteral("mount -t lustre \"$MGS@%1:/$FSNAME\" \"$TARGET\"").arg(network)},
            {phrase("Check that every port is up, and that every target answers."), "lnetctl net show\nlfs check all"},
            {system.platform->stripeCount
                 ? phrase("Give the dataset its layout.")
                 : phrase("Give the dataset a progressive layout: narrow for small files, wider as they grow."),
             QStringLiteral("lfs setstripe %1 \"$TARGET/dataset\"").arg(layoutArguments(system)), Timing::Folder},
            checkpointStriping(),
            {phrase("Each file has the layout of its folder: a checkpoint spans all OSTs, in stripes of 16 MiB."),
             "lfs getstripe \"$FILE\"\nlfs df -h \"$TARGET\"\nlfs df -i \"$TARGET\"", Timing::Files}};
        if (const int servers = metadataServers(system); servers > 1 && !system.metadata.empty()) {
            steps.push_back(
                {.purpose = phrase("Deal new folders out over the MDTs, or the metadata tests may reach only one. For "
                                   "a folder of more than 50,000 files, use lfs mkdir -c %1.",
                                   servers),
                 .command = R"(lfs setdirstripe -D -i -1 -c 1 --max-inherit -1 --max-inherit-rr 4 "$TARGET/dataset")",
                 .timing = Timing::AsRoot});
        }
        if (!system.gateways.empty()) {
            steps.push_back({phrase("Check that every LNet router is up."), "lnetctl route show --verbose"});
        }
        return steps;
    }
};

} // namespace

std::unique_ptr<PlatformRules> lustreRules() {
    return std::make_unique<Lustre>();
}

} // namespace millrace
