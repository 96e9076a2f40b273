#pragma once

#include "core/design/design.h"

namespace millrace {

/// What a line drawn between two elements means.
struct DrawnConnection {
    enum class Sort {
        Cables, ///< Each subject is a node, cabled to the object.
        Client, ///< The subject is a compute node, and the object its workload.
        Use,    ///< The subject is a workload, and the object its platform.
        Tier,   ///< The subject is a platform, and the object the one behind it.
        Member  ///< The subject is a node, and the object the platform in which it gets a role.
    };

    Sort sort = Sort::Cables;
    QStringList subjects;
    QString object;
    QString label; ///< "Cable E1000 flash unit to SN5600"
};

/// In either direction; or why the two cannot be connected.
Outcome<DrawnConnection> planConnection(const Design& design, const QString& one, const QString& other);

void makeConnection(Design& design, const DrawnConnection& connection);

/// Gives the node this one role in the platform, or takes it out given none.
void assignRole(Platform& platform, const QString& node, std::optional<Role> role);

} // namespace millrace
