#pragma once

#include "catalog/contents.h"

/// The catalog to and from files: everything as JSON, or its prices as CSV.
namespace millrace {

/// What the file would change. Entries that the catalog has just so are passed over, so that an export read back in
/// turns no estimate into the user's word. Errors name the file, the place and the cause. `rate` is that of a price
/// list in another currency, such as "1 EUR = 1.09 USD".
Outcome<CatalogChange> changeFromFile(const QString& path, const CatalogContents& catalog, const QString& today,
                                      const QString& rate = {});

/// For each price that it changes: "DGX H100: $300,000 becomes $280,000".
QStringList previewOf(const CatalogChange& change, const CatalogContents& catalog);

/// By the extension of the path.
Outcome<> exportCatalog(const CatalogContents& catalog, const QString& path);

/// "Changed: 3 prices and 1 other entry."
QString describeChange(const CatalogChange& change);

} // namespace millrace
