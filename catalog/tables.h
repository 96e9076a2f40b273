#pragma once

#include "catalog/database.h"
#include "catalog/price_basis.h"

/// The catalog's rows to and from values. A field's column is its key, with an underscore for each dot.
namespace millrace {

/// Replaces the shipped rows, and leaves the user's as they are.
void storeShipped(Database& database, const Stock& stock, const PriceBasis& basis);

Stock loadStock(Database& database);
PriceBasis loadPriceBasis(Database& database);

} // namespace millrace
