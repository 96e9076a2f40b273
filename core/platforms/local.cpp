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
                 counted(system.dataUnits(),
                         "What is on the node's own drives is out of reach while it is down, its checkpoints too.",
                         "What is on a node's own drives is out of reach while that node is down, its checkpoints too. "
                         "That holds for each of the %1 nodes."),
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
