#pragma once

#include "core/base/csv.h"

namespace millrace {

/// The rows of a price list, and which of its columns mean what. One that is absent is -1.
struct PriceSheet {
    CsvRows rows;
    QChar separator;
    size_t heading = 0;
    qsizetype id = -1;
    qsizetype price = -1;
    qsizetype discount = -1;
    qsizetype currency = -1;
    qsizetype capacity = -1;
    qsizetype quantity = -1;
    qsizetype lineTotal = -1; ///< It is the `price` column too in a list without unit prices.
    std::optional<QChar> decimalMark;
    QString otherMoney; ///< A sentence, where a heading or a footer names another currency.

    QString headingOf(qsizetype column) const { return rows[heading].cells.value(column).simplified(); }
    /// Whether the heading of the prices rules out that they are for a row's whole quantity.
    bool saysUnitPrice() const;

    /// The headings of the columns that are not read, other than those that an export writes.
    QStringList passedOver() const;
};

/// The first that is not the US dollar, as written; or nothing.
QString otherCurrencyIn(const QString& text);

/// Another currency, or thousands.
bool namesAnotherMoney(const QString& text);

/// Refuses a list whose titles or headings say that its figures are not plain US dollars.
Outcome<PriceSheet> priceSheetIn(const QString& text);

} // namespace millrace
