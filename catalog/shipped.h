#pragma once

#include "core/design/catalog_snapshot.h"

namespace millrace {

/// The data files as they stand, without estimated prices.
CatalogSnapshot readShippedFiles();

/// Changes whenever a data file does.
QString shippedFingerprint();

} // namespace millrace
