#pragma once

#include "core/base/outcome.h"
#include "core/design/part.h"

/// What a drive costs in each of its sizes.
namespace millrace {

/// But for the rounding with which sizes are written.
bool sameDriveSize(Bytes one, Bytes other);

/// The price that is stated for this size, or null.
const SizePrice* priceForSize(const std::vector<SizePrice>& prices, Bytes size);

/// As stated for the size, else the drive's own price by the TB.
std::optional<Price> priceOfDrive(const Part& drive, Bytes size);

/// "2900 USD for 3.84 TB"
Outcome<SizePrice> parseSizePrice(const QString& text);
QString spellSizePrice(const SizePrice& entry);

} // namespace millrace
