#pragma once

#include "core/base/outcome.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

/// Tables as spreadsheets save and open them.
namespace millrace {

struct CsvRow {
    int line = 0; ///< On which it starts, from 1.
    QStringList cells;
};
using CsvRows = std::vector<CsvRow>;

/// Fails on a quote that is never closed, and past 100,000 lines or a million cells.
Outcome<CsvRows> splitCsv(const QString& text, QChar separator);

/// UTF-8 with a byte-order mark, without which Excel guesses another encoding.
QByteArray joinCsv(const std::vector<QStringList>& rows);

/// A leading apostrophe keeps a spreadsheet from running a user's text as a formula.
QString withFormulaGuard(const QString& text);
QString withoutFormulaGuard(const QString& cell);

} // namespace millrace
