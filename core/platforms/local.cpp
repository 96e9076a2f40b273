#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Local final : public PlatformRules {
public:
    Local() : PlatformRules({.presents = Presents::Volumes, .local = true, .selfBuild = {.mostServers = 0}}) {}

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {{"local-data",
                 Severity::Medium,
                 {system.id()},
                 phrase("The data lives and dies with its node"),
                 phrase("What is on a node's own drives is out of reach while that node is down, its checkpoints too. "
                        "There are %1.",
                        counted(system.dataUnits(), "%1 such node", "%1 such nodes")),
                 phrase("Keep the dataset's master copy and the checkpoints on shared storage."),
                 phrase("Time a reload of one node.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Check that the drives form one array, with XFS on it."),
                 "lsblk -o NAME,SIZE,TYPE,FSTYPE,MOUNTPOINT"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> localRules() {
    return std::make_unique<Local>();
}

} // namespace millrace
