#pragma once

#include "catalog/database.h"
#include "catalog/own_price.h"
#include "catalog/price_basis.h"

/// The catalog's rows to and from values. A field's column is its key, with an underscore for each dot.
namespace millrace {

/// Replaces the shipped rows, and leaves the user's as they are.
void storeShipped(Database& database, const CatalogSnapshot& stock, const PriceBasis& basis);

/// In place of any that have the same ids. They survive upgrades.
void storeOwn(Database& database, const CatalogSnapshot& entries);
/// An empty one removes the part's.
void storePrice(Database& database, const OwnPrice& own);

void storeBasePrice(Database& database, const QString& id, const BasePrice& price, bool shipped);

std::vector<OwnPrice> loadPrices(Database& database);
CatalogSnapshot loadSnapshot(Database& database);
PriceBasis loadPriceBasis(Database& database);

} // namespace millrace
