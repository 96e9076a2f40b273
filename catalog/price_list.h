#pragma once

#include "catalog/contents.h"

namespace millrace {

/// A table as spreadsheets save it, with the columns `id` and `price` or `discount`. Every price is `stamped` alike.
/// Totals and footers are passed over; one bad row of a part refuses the whole.
Outcome<CatalogChange> readPriceList(const QByteArray& bytes, const CatalogContents& catalog, const OwnPrice& stamped);

QByteArray writePriceList(const CatalogContents& catalog);

} // namespace millrace
