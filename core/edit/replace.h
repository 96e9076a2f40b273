#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// The catalog's parts that could take a node's place.
std::vector<const Part*> replacementsFor(const Design& design, const CatalogSnapshot& stock, const QString& node);

/// Puts another part in a node's place. Its count, role and place stay. What was said of the old part goes: overrides,
/// ownership, a quote, and drives, cables and speeds that the new one cannot have. Returns sentences on what went.
Outcome<QStringList> replacePart(Design& design, const CatalogSnapshot& stock, const QString& node,
                                 const QString& part);

} // namespace millrace
