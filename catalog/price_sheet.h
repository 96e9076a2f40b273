#pragma once

#include "core/base/csv.h"
#include "core/base/quantity.h"

namespace millrace {

/// The rows of a price list, and which of its columns mean what. One that is absent is -1.
struct PriceSheet {
    CsvRows rows;
    QChar separator;
    Currency money; ///< That its prices are to be in.
    size_t heading = 0;
    qsizetype id = -1; ///< Else that of the part numbers, else that of the names.
    qsizetype partNumber = -1;
    qsizetype name = -1;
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

    /// Whether its rows are told by the catalog's own ids.
    bool hasIds() const { return id != partNumber && id != name; }
    /// Whether a sign, a code or a name is that of `money`.
    bool isOwnMoney(const QString& written) const;
    /// The first that is not `money`, as written; or nothing.
    QString otherCurrencyIn(const QString& text) const;
    /// Another currency, or thousands.
    bool namesAnotherMoney(const QString& text) const;
    /// "US dollars", "euros"
    QString moneyName() const;
    /// What to do about a text that names another currency; else nothing.
    QString rateHint(const QString& text) const;
};

/// None where no row names the columns. Refuses a list whose titles or headings say that its figures are not plain sums
/// of `money`.
Outcome<std::optional<PriceSheet>> priceSheetIn(const QString& text, const Currency& money);

} // namespace millrace
