#include "core/platforms/rules.h"

namespace millrace {
namespace {

class ParallelFileSystem final : public PlatformRules {
public:
    ParallelFileSystem() : PlatformRules({.selfBuild = {.mostServers = 0}}) {}

    int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const override { return stripesAsked(system, -1); }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {{"generic-platform",
                 Severity::Medium,
                 {system.id()},
                 phrase("Modelled as a typical parallel file system"),
                 phrase("Millrace knows nothing of %1's own overheads, limits or licence, and assumes typical ones.",
                        system.name()),
                 phrase("Enter its protection and costs, and a measurement from a system like it."),
                 phrase("Run IOR and mdtest on a pilot.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Mount it by its maker's guide, then compare its size with the usable capacity here."),
                 R"(df -H "$TARGET")"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> parallelRules() {
    return std::make_unique<ParallelFileSystem>();
}

} // namespace millrace
