#pragma once

#include "core/base/outcome.h"
#include "core/design/part.h"

/// The figures in the cells of a price list.
namespace millrace {

/// That of a column, where its numbers agree; a file that is separated by commas has decimal points.
std::optional<QChar> decimalMarkOf(const QStringList& column, QChar separator);

/// Its worth, where it is a sum of `money`. `usualMark` decides where the number itself does not show its decimal mark.
Outcome<Price> priceIn(const QString& cell, std::optional<QChar> usualMark, const Currency& money);

/// "8", "8,00", "8 pcs". None for anything else.
std::optional<int> quantityIn(const QString& cell);

/// The sizes in a description, without rates and caches.
std::vector<Bytes> sizesIn(const QString& description);

} // namespace millrace
