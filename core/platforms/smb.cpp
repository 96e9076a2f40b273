#include "core/platforms/rules.h"

namespace millrace {
namespace {

class Smb final : public PlatformRules {
public:
    Smb()
        : PlatformRules({.transports = {Transport::Tcp, Transport::Rdma},
                         .csiDriver = "smb.csi.k8s.io",
                         .selfBuild = {.mostServers = 2}}) {}

    int stripesOf(const StorageSystem& system, Bytes /*fileSize*/) const override {
        return system.onAppliances() ? system.targets() : 1;
    }

    std::vector<Finding> risks(const StorageSystem& system, const PlatformResult& /*result*/) const override {
        return {{"legacy-protocol",
                 Severity::Low,
                 {system.id()},
                 phrase("SMB suits legacy work"),
                 phrase("Linux clients get less from SMB than from NFS, above all with signing or encryption, and no "
                        "published run backs the figures for %1.",
                        system.name()),
                 phrase("Keep it for the applications that need it, and train from NFS or a parallel file system."),
                 phrase("Run fio with the site's signing and encryption settings.")}};
    }

    std::vector<Instruction> setup(const StorageSystem& /*system*/) const override {
        const QString options = "vers=3.1.1,multichannel,max_channels=4";
        return {{.purpose = phrase("Mount with several channels."),
                 .command = "mount -t cifs -o " + options + R"( "//$SERVER/$SHARE" "$TARGET")",
                 .mountOptions = options.split(u',')}};
    }
};

} // namespace

std::unique_ptr<PlatformRules> smbRules() {
    return std::make_unique<Smb>();
}

} // namespace millrace
