#pragma once

#include "core/base/outcome.h"

#include <QByteArrayList>

namespace millrace {

bool isWorkbook(const QByteArray& bytes);

/// Each sheet as CSV. A number keeps the percent sign or the currency with which it is shown.
Outcome<QByteArrayList> sheetsAsCsv(const QByteArray& workbook);

} // namespace millrace
