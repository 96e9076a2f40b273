#include "core/platforms/rules.h"
#include "core/platforms/stripes.h"

namespace millrace {
namespace {

void checkFill(const StorageSystem& system, const Capacity& capacity, std::vector<Finding>& found) {
    const auto safe = capacity.safe.value;
    const auto usable = capacity.usable.value;
    if (!safe || !usable || *safe > *usable * 0.99 || (system.used && capacity.required.value < *safe / 2)) {
        return;
    }
    found.push_back({"safe-fill",
                     Severity::Low,
                     {system.id()},
                     phrase("Only %1 is safe to fill", *safe),
                     phrase(system.dataUnits() > system.protection().width()
                                ? "%1 will show %2. Beyond %3, a lost host's data no longer fits on the others under "
                                  "the nearfull mark."
                                : "%1 will show %2. Beyond %3, a lost drive's data no longer fits on its own host "
                                  "under the nearfull mark.",
                            system.name(), inBothUnits(*usable), inBothUnits(*safe)),
                     phrase("Set quotas and alerts by the safe figure, not by what the dashboard shows as free."),
                     phrase("With the data loaded, mark one drive out and read ceph osd df.")});
}

class Ceph final : public PlatformRules {
public:
    Ceph()
        : PlatformRules({.transports = {Transport::Tcp},
                         .gathersParityReads = true,
                         .csiDriver = "cephfs.csi.ceph.com",
                         .selfBuild = {.metadataApart = true, .protections = {"4+2", "8+3"}}}) {}

    /// What was on the lost host must fit on the others, under the nearfull mark. With no host to spare, only a drive
    /// can be healed, onto its own host.
    Share safeShare(const StorageSystem& system, Working* working) const override {
        constexpr Share nearfull{0.85};
        const int hosts = system.dataUnits();
        const bool spareHost = hosts > system.protection().width();
        const int among = spareHost ? hosts : system.dataDrives() / std::max(hosts, 1);
        const Share room = among <= 1 || (system.spareUnits > 0 && unitsToHeal(system) == 1) ? unit::whole
                           : spareHost ? placeableBeyondSpares(system)
                                       : Share(among - 1) / among;
        const Share full = unit::whole - system.profile.reserve.value_or(Share());
        if (working) {
            working->steps.push_back(
                {spareHost ? roomToHealLabel(system) : phrase("Room to rebuild one of a host's %1 drives", among),
                 phrase("× %1", room.value())});
            working->steps.push_back(
                {phrase("Nearfull mark of 85 %, in place of the full mark"),
                 phrase("× %1", (nearfull / full).value()),
                 {},
                 documented("github.com/ceph/ceph@0016aa4409 doc/rados/configuration/mon-config-ref.rst")});
        }
        return room * std::min(nearfull / full, unit::whole);
    }

    /// By default a pool stops serving while it has no strip to spare (min_size).
    int stripsLostInService(const Protection& protection) const override {
        return protection.mirrored() || protection.redundancy < 2 ? PlatformRules::stripsLostInService(protection)
                                                                  : protection.redundancy - 1;
    }

    /// Every data strip of an erasure-coded object takes whole blocks.
    Bytes allocation(const StorageSystem& system, Bytes fileSize) const override {
        return inBlocks(fileSize, unit::kiB * 4 * system.protection().data);
    }

    /// One daemon is active unless more are drawn.
    int metadataServers(const StorageSystem& system) const override {
        return system.metadata.empty() ? 1 : PlatformRules::metadataServers(system);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& result) const override {
        std::vector<Finding> found;
        const Protection protection = system.protection();
        if (system.across == Across::Servers && protection.redundancy > 0 && system.dataUnits() == protection.width()) {
            found.push_back(
                {"cannot-heal",
                 Severity::Medium,
                 {system.id()},
                 phrase("A lost host cannot be healed"),
                 phrase("%1 on %2 hosts leaves nowhere to rebuild: the pool stays degraded until the host is back.",
                        spellProtection(protection), system.dataUnits()),
                 phrase("Add one more host."),
                 phrase("Stop one host and watch ceph status.")});
        }
        if (protection.redundancy == 1) {
            found.push_back(
                {"thin-protection",
                 Severity::Medium,
                 {system.id()},
                 phrase("No margin during a repair"),
                 phrase("With %1, one host in maintenance leaves the data unprotected.", spellProtection(protection)),
                 phrase("Use 3x or 4+2."),
                 phrase("Stop one host, and check that the pool still takes writes.")});
        }
        checkFill(system, result.capacity, found);
        return found;
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Mount the file system."), R"(mount -t ceph "$CEPH_USER@.$FSNAME=/" "$TARGET")"},
                {phrase("Check that all placement groups are active and clean."), "ceph status"},
                {.purpose = phrase("Each file lies in the data pool meant for it."),
                 .command = "getfattr -n ceph.file.layout \"$FILE\"\nceph osd df tree",
                 .timing = Timing::Files,
                 .asRoot = true},
                {phrase("Keep the CephFS metadata pool replicated, and on flash."), "ceph osd pool ls detail"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> cephRules() {
    return std::make_unique<Ceph>();
}

} // namespace millrace
