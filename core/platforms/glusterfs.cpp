#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Glusterfs final : public PlatformRules {
public:
    Glusterfs()
        : PlatformRules({.transports = {Transport::Tcp},
                         .copiesSentBy = Sender::Front,
                         .paritySentBy = Sender::Front,
                         .healsInPlace = true,
                         .selfBuild = {.protections = {"4+2", "8+3"}}}) {}

    /// A server may hold several bricks of a dispersed set.
    int stripsPerServer(const StorageSystem& system) const override {
        return system.protection().mirrored() ? 1 : dealtStrips(system);
    }

    /// A file lives in one set of bricks.
    int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const override {
        return std::min(system.protection().width(), system.targets());
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        const Protection protection = system.protection();
        if (system.across != Across::Servers) {
            return {};
        }
        if (protection.mirrored() && protection.width() == 2) {
            return {{"split-brain",
                     Severity::Medium,
                     {system.id()},
                     phrase("Two copies can disagree"),
                     phrase("With two copies GlusterFS cannot tell which is right after a network split."),
                     phrase("Use three copies, or add an arbiter brick; it needs 4 kB a file, here %1.",
                            unit::kB * 4 * system.files().value_or(Count()).value()),
                     phrase("Cut one server off during writes, and check the heal."),
                     Fix{phrase("Use three copies"), {{system.id(), "protection", {"3x"}}}}}};
        }
        if (!protection.mirrored() && protection.redundancy > 0 && protection.redundancy >= protection.data) {
            return {{"unplaceable-protection",
                     Severity::High,
                     {system.id()},
                     phrase("Too much redundancy"),
                     phrase("A dispersed volume needs more data bricks than redundant ones; %1 does not have them.",
                            spellProtection(protection)),
                     phrase("Use 4+2, or copies."),
                     phrase("Create the volume on a pilot.")}};
        }
        return {};
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        return {
            {phrase("Mount the volume."), R"(mount -t glusterfs "$SERVER:/$VOLUME" "$TARGET")"},
            system.protection().redundancy > 0
                ? Instruction{phrase("Check that nothing waits to be healed."), R"(gluster volume heal "$VOLUME" info)"}
                : Instruction{phrase("Check that every brick is online."), R"(gluster volume status "$VOLUME")"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> glusterfsRules() {
    return std::make_unique<Glusterfs>();
}

} // namespace millrace
