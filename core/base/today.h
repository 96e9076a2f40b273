#pragma once

#include <QDate>

namespace millrace {

/// As designs and catalogs hold a date: YYYY-MM-DD.
inline QString today() {
    return QDate::currentDate().toString(Qt::ISODate);
}

} // namespace millrace
