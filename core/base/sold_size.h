#pragma once

#include "core/base/quantity.h"

#include <QString>

namespace millrace {

/// A drive's size as an order must name it: "15.36 TB", unrounded and in any notation.
QString formatAsSold(Bytes size);

} // namespace millrace
