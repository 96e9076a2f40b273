#pragma once

#include "core/base/outcome.h"
#include "core/design/keywords.h"
#include "core/present/exhibits.h"
#include "core/present/render.h"

/// A workbook as data, and its file.
namespace millrace::report {

enum class Look { Text, Title, Muted, Heading, Code, Whole, Decimal, Money };

struct SheetCell {
    Message text; ///< Never read as a formula.
    Look look = Look::Text;
    std::optional<double> number; ///< In place of the text. With a formula: its result, which else is empty.
    QString formula;
    Mark mark = Mark::None;
    bool strong = false;
    int span = 1; ///< Columns.
};

using SheetRow = std::vector<SheetCell>;

struct Sheet {
    QString name;
    std::vector<double> widths; ///< In letters.
    std::vector<SheetRow> rows;
    Style style{};

    /// A row of one cell across all columns; none for no text.
    void addLine(const Message& text, Look look = Look::Text, bool strong = false);
    void addHeadings(const QStringList& headings);
    QString textOf(const SheetCell& cell) const;
    /// As formulas count it.
    int nextRow() const { return static_cast<int>(rows.size()) + 1; }
};

/// In points. Spreadsheets do not fit a row's height to merged cells, nor all of them to wrapped ones.
double heightOf(const SheetRow& row, const Sheet& sheet);

Outcome<QByteArray> xlsxOf(const std::vector<Sheet>& sheets, const QString& title, const QString& author, Paper paper);

} // namespace millrace::report
