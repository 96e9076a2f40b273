#include "core/platforms/rules.h"

namespace millrace {
namespace {

class NvmeOf final : public PlatformRules {
public:
    NvmeOf()
        : PlatformRules(
              {.presents = Presents::Volumes, .transports = {Transport::Rdma, Transport::Tcp, Transport::Fc}}) {}

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        if (system.transport != Transport::Tcp) {
            return {};
        }
        return {{"tcp-overhead",
                 Severity::Low,
                 {system.id()},
                 phrase("NVMe/TCP costs processor time"),
                 phrase("TCP runs on the network that is there, but adds 15 to 100 µs to each request, takes processor "
                        "time on the GPU nodes, and rules out GPUDirect Storage."),
                 phrase("Where the adapters and switches allow it, use RDMA."),
                 phrase("Watch the clients' processor load during the bandwidth test.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& system) const override {
        const Instruction paths{phrase("Check that each namespace has a live path through every switch."),
                                "nvme list-subsys"};
        if (system.transport == Transport::Fc) {
            return {{phrase("Zone each host port with the array's ports only.")}, paths};
        }
        return {{phrase("Connect to every subsystem that this host is allowed."),
                 QStringLiteral("nvme connect-all --transport %1 --traddr \"$ARRAY\"").arg(keyOf(system.transport))},
                paths};
    }
};

} // namespace

std::unique_ptr<PlatformRules> nvmeOfRules() {
    return std::make_unique<NvmeOf>();
}

} // namespace millrace
