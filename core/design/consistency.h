#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// Ids are unique, references lead to the right kind of thing, and the design is within the limits of size.
/// The stock only lends ids, for parts that are named but not copied, and for suggestions.
Outcome<> checkConsistency(const Design& design, const CatalogSnapshot& stock);

} // namespace millrace
