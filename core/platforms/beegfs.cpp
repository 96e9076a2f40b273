#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Beegfs final : public PlatformRules {
public:
    Beegfs()
        : PlatformRules(
              {.healsInPlace = true, .csiDriver = "beegfs.csi.netapp.com", .selfBuild = {.protections = {"2x"}}}) {}

    /// A buddy group is two targets.
    Protection defaultProtection(const StorageSystem& /*system*/) const override { return Protection::copies(2); }

    Figure<Count> mostFiles(const StorageSystem& system, Bytes usable) const override {
        const auto separate = system.metadataSpace();
        return filesIn(
            separate.value_or(usable * 0.005),
            separate ? phrase("Metadata targets, mirrored") : phrase("Metadata targets, taken as 0.5 % of the space"),
            unit::gB * 500 / 150e6, documented("https://doc.beegfs.io/latest/system_design/system_requirements.html"));
    }

    int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const override {
        constexpr int usualStripes = 4;
        return stripesAsked(system, usualStripes);
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        if (system.across != Across::Servers || (system.protection().mirrored() && system.protection().width() == 2) ||
            system.protection().redundancy == 0) {
            return {};
        }
        return {{"unplaceable-protection",
                 Severity::High,
                 {system.id()},
                 phrase("BeeGFS only mirrors in pairs"),
                 phrase("Across servers BeeGFS offers buddy mirroring, which is two copies; it has no %1.",
                        spellProtection(system.protection())),
                 phrase("Use 2x across servers, or RAID inside each server."),
                 phrase("Create the buddy groups on a pilot, and stop one server."),
                 Fix{phrase("Use buddy mirroring"), {{system.id(), "protection", {"2x"}}}}}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Check that every service answers, and over which protocol. The commands are those of BeeGFS "
                        "8."),
                 "beegfs health net"},
                {.purpose = phrase("Each file has the stripe pattern of its folder."),
                 .command = "beegfs entry info \"$FILE\"\nbeegfs health df",
                 .timing = Timing::Files,
                 .asRoot = true}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> beegfsRules() {
    return std::make_unique<Beegfs>();
}

} // namespace millrace
