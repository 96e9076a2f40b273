#pragma once

#include "core/design/design.h"

namespace millrace {

struct Platform {
    QString id;
    QString name;
    QString type;
    QStringList data;
    QStringList metadata;
    QStringList gateways;
    QStringList management;
    QString backing;          ///< The larger platform behind this one.
    std::optional<bool> pool; ///< The two are pools of one file system.
    std::optional<Protection> protection;
    std::optional<Across> protectAcross;
    std::optional<int> spares;
    std::optional<int> perRack; ///< The most data units in one rack, which is then a failure domain.
    std::optional<bool> failover;
    std::optional<Pairing> pairing;
    std::optional<Transport> transport;
    std::optional<int> stripeCount;
    std::optional<Bytes> stripeSize;
    std::optional<Bytes> dataOnMdt;
    std::optional<Backend> backend;
    std::optional<int> nconnect;
    std::optional<double> dataReduction;
    std::optional<bool> existing;
    std::optional<Bytes> used;    ///< By what no workload of the design describes.
    std::optional<Share> fullest; ///< How full its fullest target is, where they are filled unevenly.
    std::optional<Price> licence;
    std::optional<Price> installation;
    std::optional<Price> operation;
    std::optional<Share> discount;    ///< Off its licence and installation.
    std::optional<Position> position; ///< Of its frame while it has no nodes.

    QStringList& nodesIn(Role role);
    const QStringList& nodesIn(Role role) const;
    QStringList allNodes() const;
    bool operator==(const Platform&) const = default;
};

} // namespace millrace
