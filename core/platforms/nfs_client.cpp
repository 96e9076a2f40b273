#include "core/platforms/nfs_client.h"

namespace millrace {

std::optional<ByteRate> nfsConnectionLimit(const StorageSystem& system, int mostConnections) {
    if (system.transport == Transport::Rdma) {
        return std::nullopt;
    }
    return perTcpConnection * std::min(system.connections(), mostConnections);
}

Instruction nfsMount(const StorageSystem& system, int mostConnections, const char* version) {
    const QString options =
        QStringLiteral("vers=%1,%2,nconnect=%3")
            .arg(version, system.transport == Transport::Rdma ? "proto=rdma,port=20049" : "proto=tcp")
            .arg(std::min(system.connections(), mostConnections));
    return {.purpose =
                phrase("Mount with several connections. It takes Linux 5.3 or later, and a client's first mount of a "
                       "server fixes the number."),
            .command = QStringLiteral(R"(mount -t nfs -o %1 "$SERVER:$EXPORT" "$TARGET")").arg(options),
            .mountsNfs = true,
            .mountOptions = options.split(u',')};
}

int serversIn(const std::vector<const NodeGroup*>& groups) {
    int servers = 0;
    for (const NodeGroup* group : groups) {
        servers += group->units * group->controllers();
    }
    return servers;
}

} // namespace millrace
