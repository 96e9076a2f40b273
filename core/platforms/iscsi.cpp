#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Iscsi final : public PlatformRules {
public:
    Iscsi() : PlatformRules({.presents = Presents::Volumes, .transports = {Transport::Tcp}}) {}

    /// One session is one TCP connection.
    std::optional<ByteRate> connectionLimit(const StorageSystem& system) const override {
        return perTcpConnection * system.connections();
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {{"few-sessions",
                 Severity::Low,
                 {system.id()},
                 phrase("iSCSI is limited by its sessions"),
                 phrase("The figures assume %1 for each client, which carry %2.",
                        counted(system.connections(), "%1 session", "%1 sessions"), *connectionLimit(system)),
                 phrase("Set up multipath over that many, or use NVMe/TCP."),
                 phrase("Run fio from one client.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        return {{phrase("Find the array's targets."), R"(iscsiadm -m discovery -t sendtargets -p "$ARRAY")"},
                {phrase("Log in to them."), "iscsiadm -m node --login"},
                {phrase("Check that every session is a live path."), "multipath -ll"}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> iscsiRules() {
    return std::make_unique<Iscsi>();
}

} // namespace millrace
