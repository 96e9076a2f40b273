#pragma once

#include "core/design/design.h"

/// Questions that edits and editors ask about the elements of a complete design.
namespace millrace {

inline constexpr Role allRoles[] = {Role::Gateway, Role::Data, Role::Metadata, Role::Management};

/// `stem`, or `stem-2`, `stem-3`, ...: the first that is not taken.
QString freshId(const QStringList& taken, const QString& stem);

/// The kind of a node's part; none for other ids.
std::optional<Kind> kindOfNode(const Design& design, const QString& id);

/// What to call an element in a menu or a message. No two elements get the same name.
QString elementName(const Design& design, const QString& id);

/// The nodes at the other ends of a node's links.
QStringList cabledTo(const Design& design, const QString& node);

/// The ids, and the nodes of the platforms among them.
QStringList withTheirNodes(const Design& design, QStringList ids);

std::optional<Role> roleIn(const Platform& platform, const QString& node);

/// The platform with this id, or the first in which the node with this id has a role. Empty if there is none.
QString platformOf(const Design& design, const QString& id);

} // namespace millrace
