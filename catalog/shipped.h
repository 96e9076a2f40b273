#pragma once

#include "core/design/stock.h"

namespace millrace {

/// The data files as they stand, without estimated prices.
Stock readShippedFiles();

/// Changes whenever a data file does.
QString shippedFingerprint();

} // namespace millrace
