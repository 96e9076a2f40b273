#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// Where the user's catalog is kept, in the platform's data folder.
QString userCatalogPath();

/// Reads the SQLite catalog at `path`, first creating it, migrating it or refreshing its shipped entries if need be.
Outcome<CatalogSnapshot> openCatalog(const QString& path);

/// The catalog that ships with the program, straight from its data files.
const CatalogSnapshot& shippedCatalog();

} // namespace millrace
