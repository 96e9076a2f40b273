#include "core/platforms/rules.h"

namespace millrace {
namespace {

class FcSan final : public PlatformRules {
public:
    FcSan()
        : PlatformRules(
              {.presents = Presents::Volumes, .transports = {Transport::Fc}, .selfBuild = {.mostServers = 0}}) {}

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {{"separate-fabric",
                 Severity::Low,
                 {system.id()},
                 phrase("A second fabric to run"),
                 phrase("%1 needs its own adapters, switches and zoning, and a 64GFC port carries 6.4 GB/s where a 400 "
                        "Gb/s one carries 50.",
                        system.name()),
                 phrase("Check that the GPU nodes have free slots, and compare NVMe over the Ethernet that is there."),
                 phrase("Run fio from one GPU node through both fabrics.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Zone each host port with the array's ports only, in two separate fabrics.")},
                {phrase("Check that each volume has a live path through both."), "multipath -ll"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> fcSanRules() {
    return std::make_unique<FcSan>();
}

} // namespace millrace
