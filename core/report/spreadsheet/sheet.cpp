#include "core/report/spreadsheet/sheet.h"

#include "core/base/currencies.h"
#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/report/spreadsheet/cell_text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cmath>
#include <numeric>
#include <ranges>
#include <span>
#include <xlsxwriter.h>

namespace millrace::report {
namespace {

constexpr lxw_color_t ink = 0x1b2433;
constexpr lxw_color_t muted = 0x5f6d85;
constexpr lxw_color_t tint = 0xe9effc;
constexpr lxw_color_t rule = 0xe3e7ee;

lxw_color_t colourOf(const SheetCell& cell) {
    switch (cell.mark) {
    case Mark::Good:
        return 0x0b7f55;
    case Mark::Caution:
    case Mark::Unknown:
        return 0xb25e09;
    case Mark::Bad:
        return 0xc62f36;
    default:
        return cell.look == Look::Muted ? muted : ink;
    }
}

/// The library takes a text that starts with <r> for markup of its own, and readers decode "_x0041_" as a letter.
QByteArray storedText(const QString& text) {
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    QString stored = cellText(QString(text).replace(escape, "_x005F_"));
    return (stored.startsWith("<r>") ? stored + u' ' : stored).toUtf8();
}

/// "_W" leaves a gap before the next column.
QByteArray numberFormatOf(Look look, const Currency& currency) {
    if (look == Look::Decimal) {
        return "General_W";
    }
    return look == Look::Whole ? "#,##0_W" : "[$" + signOf(currency.code).toUtf8() + "-409]#,##0.00_W";
}

class Writer {
public:
    explicit Writer(lxw_workbook* book) : book_(book) {}

    lxw_error error() const { return error_; }

    void add(const Sheet& sheet, Paper paper) {
        lxw_worksheet* page = workbook_add_worksheet(book_, sheet.name.toUtf8().constData());
        if (!page) {
            note(LXW_ERROR_PARAMETER_VALIDATION);
            return;
        }
        worksheet_gridlines(page, LXW_HIDE_ALL_GRIDLINES);
        worksheet_set_landscape(page);
        worksheet_set_paper(page, paper == Paper::Letter ? 1 : 9);
        worksheet_fit_to_pages(page, 1, 0);
        const auto heads = [](const SheetRow& row) { return !row.empty() && row.front().look == Look::Heading; };
        if (std::ranges::count_if(sheet.rows, heads) == 1) {
            const auto row = static_cast<lxw_row_t>(std::ranges::find_if(sheet.rows, heads) - sheet.rows.begin());
            note(worksheet_repeat_rows(page, row, row));
        }
        for (lxw_col_t column = 0; const double width : sheet.widths) {
            note(worksheet_set_column(page, column, column, width, nullptr));
            ++column;
        }
        for (lxw_row_t index = 0; const SheetRow& row : sheet.rows) {
            note(worksheet_set_row(page, index, heightOf(row, sheet), nullptr));
            for (lxw_col_t column = 0; const SheetCell& cell : row) {
                write(page, index, column, cell, sheet.textOf(cell),
                      formatOf(cell, row.size() > 1, sheet.style.currency));
                column += cell.span;
            }
            ++index;
        }
    }

private:
    void note(lxw_error error) { error_ = error_ == LXW_NO_ERROR ? error : error_; }

    void write(lxw_worksheet* page, lxw_row_t row, lxw_col_t column, const SheetCell& cell, const QString& text,
               lxw_format* format) {
        if (cell.span > 1) {
            note(worksheet_merge_range(page, row, column, row, column + cell.span - 1, "", format));
        }
        const QByteArray formula = cell.formula.toUtf8();
        if (!formula.isEmpty()) {
            note(cell.number ? worksheet_write_formula_num(page, row, column, formula.constData(), format, *cell.number)
                             : worksheet_write_formula_str(page, row, column, formula.constData(), format, ""));
        } else if (cell.number) {
            note(worksheet_write_number(page, row, column, *cell.number, format));
        } else {
            note(worksheet_write_string(page, row, column, storedText(text).constData(), format));
        }
    }

    lxw_format* formatOf(const SheetCell& cell, bool ruled, const Currency& currency) {
        lxw_format*& format = formats_[{cell.look, cell.mark, cell.strong, ruled}];
        if (format) {
            return format;
        }
        format = workbook_add_format(book_);
        format_set_font_name(format, cell.look == Look::Code ? "Courier New" : "Arial");
        format_set_font_size(format, cell.look == Look::Title ? 15 : 10);
        format_set_font_color(format, colourOf(cell));
        format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        format_set_text_wrap(format);
        if (cell.strong || cell.look == Look::Title || cell.look == Look::Heading) {
            format_set_bold(format);
        }
        if (cell.look == Look::Heading) {
            format_set_bg_color(format, tint);
        }
        if (ruled) {
            format_set_bottom(format, LXW_BORDER_THIN);
            format_set_bottom_color(format, rule);
        }
        if (cell.look >= Look::Whole) {
            format_set_align(format, LXW_ALIGN_RIGHT);
            format_set_num_format(format, numberFormatOf(cell.look, currency).constData());
        }
        return format;
    }

    lxw_workbook* book_;
    lxw_error error_ = LXW_NO_ERROR;
    std::map<std::tuple<Look, Mark, bool, bool>, lxw_format*> formats_;
};

qsizetype mostScratchFor(const std::vector<Sheet>& sheets) {
    constexpr qsizetype fixedParts = 64'000;
    constexpr qsizetype markup = 300;
    constexpr qsizetype perLetter = 8; // Escaped in the XML, and again in the packed file.
    qsizetype bytes = fixedParts;
    for (const Sheet& sheet : sheets) {
        for (const SheetCell& cell : sheet.rows | std::views::join) {
            bytes += (markup * cell.span) + (perLetter * (sheet.textOf(cell).size() + cell.formula.size()));
        }
    }
    return bytes;
}

} // namespace

double heightOf(const SheetRow& row, const Sheet& sheet) {
    std::span<const double> widths = sheet.widths;
    constexpr double tallest = 409;
    double height = 0;
    for (const SheetCell& cell : row) {
        const auto covered = widths.first(std::min(static_cast<size_t>(cell.span), widths.size()));
        const double size = cell.look == Look::Title ? 1.6 : 1;
        const double letters =
            std::max(std::reduce(covered.begin(), covered.end()) * (cell.look == Look::Code ? 0.85 : 1) / size, 8.0);
        double lines = 0;
        for (const QString& line : sheet.textOf(cell).split(u'\n')) {
            lines += std::max(std::ceil(static_cast<double>(line.size()) / letters), 1.0);
        }
        height = std::max(height, lines * size * 13);
        widths = widths.subspan(covered.size());
    }
    return std::clamp(height + 4, 12.0, tallest);
}

QString Sheet::textOf(const SheetCell& cell) const {
    // To a shell, $1 is no sum.
    return render(cell.text, cell.look == Look::Code ? Style() : style);
}

void Sheet::addLine(const Message& text, Look look, bool strong) {
    if (!text.isEmpty()) {
        rows.push_back({{.text = text, .look = look, .strong = strong, .span = static_cast<int>(widths.size())}});
    }
}

void Sheet::addHeadings(const QStringList& headings) {
    rows.push_back(
        mapped<SheetRow>(headings, [](const QString& heading) { return SheetCell{heading, Look::Heading}; }));
}

Outcome<QByteArray> xlsxOf(const std::vector<Sheet>& sheets, const QString& title, const QString& author, Paper paper) {
    // The library writes only to files, and in place.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return Failure(phrase("no temporary folder can be made: %1.", folder.errorString()));
    }
    const QString path = folder.filePath("book.xlsx");
    // Nor does it notice a scratch file that is cut off for lack of room, so the room is tried first.
    if (const Outcome<> room = writeFile(path, QByteArray(mostScratchFor(sheets), ' ')); !room) {
        return Failure(phrase("there is no room to make the workbook. %1", room.error()));
    }
    QByteArray scratch = QFile::encodeName(folder.path());
    lxw_workbook_options options{.tmpdir = scratch.data()};
    lxw_workbook* book = workbook_new_opt(QFile::encodeName(path).constData(), &options);
    if (!book) {
        return Failure(phrase("the workbook cannot be started."));
    }
    QByteArray shortTitle = printable(title.left(250)).toUtf8();
    QByteArray shortAuthor = printable(author.left(250)).toUtf8();
    lxw_doc_properties properties{.title = shortTitle.data(), .author = shortAuthor.data()};
    workbook_set_properties(book, &properties);
    Writer writer(book);
    for (const Sheet& sheet : sheets) {
        writer.add(sheet, paper);
    }
    const lxw_error closed = workbook_close(book);
    if (const lxw_error error = closed == LXW_NO_ERROR ? writer.error() : closed; error != LXW_NO_ERROR) {
        return Failure(phrase("the workbook cannot be made: %1", lxw_strerror(error)));
    }
    return readFile(path);
}

} // namespace millrace::report
