#pragma once

#include "catalog/contents.h"

namespace millrace {

/// CSV or a workbook, with a column that names the parts, and `price` or `discount`. Every price is `stamped` alike.
/// Totals and footers are passed over; one bad row of a part refuses the whole.
Outcome<CatalogChange> readPriceList(const QByteArray& bytes, const CatalogContents& catalog, const OwnPrice& stamped,
                                     const Currency& money = {});

QByteArray writePriceList(const CatalogContents& catalog);

} // namespace millrace
