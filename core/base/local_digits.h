#pragma once

#include "core/base/outcome.h"

#include <QLocale>

namespace millrace {

/// A quantity as it is stored, with the locale's decimal mark: "7,68 TB".
QString toLocalDigits(QString stored, const QLocale& locale);

/// A quantity typed in the locale, as it is stored. Where the decimal mark is a comma, "1.250" is refused: it could
/// also be one of the window's own figures, which have a point.
Outcome<QString> fromLocalDigits(const QString& typed, const QLocale& locale);

} // namespace millrace
