#include "catalog/xlsx_sheets.h"

#include "core/base/csv.h"
#include "core/base/office_zip.h"
#include "core/base/phrase.h"
#include "core/base/written_sums.h"

#include <ixion/address.hpp>
#include <ixion/cell_access.hpp>
#include <ixion/model_context.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <orcus/spreadsheet/document.hpp>
#include <orcus/spreadsheet/factory.hpp>
#include <orcus/spreadsheet/sheet.hpp>
#include <orcus/spreadsheet/styles.hpp>

namespace millrace {
namespace {

namespace sheets = orcus::spreadsheet;

QString textFrom(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QString numberFormatOf(const sheets::styles& styles, size_t cellFormat) {
    const sheets::cell_format_t* format = styles.get_cell_format(cellFormat);
    const size_t id = format ? format->number_format : 0;
    for (size_t index = 0; index < styles.get_number_format_count(); ++index) {
        if (const auto* own = styles.get_number_format(index); own->identifier == id && !own->format_string.empty()) {
            return textFrom(own->format_string);
        }
    }
    return id == 9 || id == 10 ? "0%" : ""; // The two built-in formats for percentages.
}

QString asShown(double number, QString format) {
    // "[$€-407]" is a sign with a locale, and "[$-409]" only a locale.
    static const QRegularExpression localised(R"(\[\$([^\]-]*)[^\]]*\])");
    format = format.section(u';', 0, 0).replace(localised, " \\1 ").remove(u'\\');
    const bool percent = format.contains(u'%');
    const QString digits = QString::number(percent ? number * 100 : number, 'g', 15);
    return percent ? digits + " %" : QString(currenciesIn(format).value(0) + u' ' + digits).trimmed();
}

Outcome<QByteArray> csvOf(const sheets::document& document, sheets::sheet_t index) {
    constexpr long long mostCells = 1'000'000;
    const sheets::sheet& sheet = *document.get_sheet(index);
    const ixion::abs_range_t used = sheet.get_data_range();
    if (used.valid() && (used.last.row + 1LL) * (used.last.column + 1) > mostCells) {
        return Failure(phrase("the sheet '%1' has over a million cells.", textFrom(document.get_sheet_name(index))));
    }
    std::vector<QStringList> rows(used.valid() ? used.last.row + 1 : 0);
    for (int row = 0; QStringList & cells : rows) {
        for (int column = 0; column <= used.last.column; ++column) {
            const ixion::cell_access cell = document.get_model_context().get_cell_access({index, row, column});
            const ixion::cell_value_t type = cell.get_value_type();
            cells << (type == ixion::cell_value_t::numeric
                          ? asShown(cell.get_numeric_value(),
                                    numberFormatOf(document.get_styles(), sheet.get_cell_format(row, column)))
                      : type == ixion::cell_value_t::string ? textFrom(cell.get_string_value()).simplified()
                      : type == ixion::cell_value_t::error  ? "#ERROR"
                                                            : QString());
        }
        ++row;
    }
    return joinCsv(rows);
}

/// Many programs write text into the cell itself, which orcus 0.17 passes over. It does read a formula's text.
Outcome<QByteArray> withoutInlineText(const QByteArray& workbook) {
    static const QRegularExpression cell(R"re(t="inlineStr"([^>]*)>\s*<is>(.*?)</is>)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression markup("<rPh.*?</rPh>|<[^>]*>");
    Outcome<OfficeParts> parts = unzipOffice(workbook);
    if (!parts) {
        return Failure(phrase("it cannot be read as an .xlsx workbook: %1", parts.error()));
    }
    for (auto& [name, bytes] : *parts) {
        const QString xml =
            name.startsWith("xl/worksheets/") && name.endsWith(".xml") ? QString::fromUtf8(bytes) : QString();
        QString changed;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : cell.globalMatch(xml)) {
            changed += xml.sliced(done, match.capturedStart() - done) + R"(t="str")" + match.captured(1) +
                       "><f>0</f><v>" + match.captured(2).remove(markup) + "</v>";
            done = match.capturedEnd();
        }
        bytes = done > 0 ? (changed + xml.sliced(done)).toUtf8() : bytes;
    }
    return zipOffice(*parts);
}

} // namespace

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4");
}

Outcome<QByteArrayList> sheetsAsCsv(const QByteArray& workbook) {
    const Outcome<QByteArray> plain = withoutInlineText(workbook);
    if (!plain) {
        return Failure(plain.error());
    }
    try {
        sheets::document document({1'048'576, 16'384});
        sheets::import_factory factory(document);
        orcus::orcus_xlsx(&factory).read_stream({plain->constData(), static_cast<size_t>(plain->size())});
        QByteArrayList all;
        for (size_t index = 0; index < document.get_sheet_count(); ++index) {
            const Outcome<QByteArray> csv = csvOf(document, static_cast<sheets::sheet_t>(index));
            if (!csv) {
                return Failure(csv.error());
            }
            all << *csv;
        }
        return all.isEmpty() ? Outcome<QByteArrayList>(Failure(phrase("it is not an .xlsx workbook."))) : all;
    } catch (const std::exception& error) {
        return Failure(phrase("it cannot be read as an .xlsx workbook: %1", QString::fromUtf8(error.what()).left(200)));
    }
}

} // namespace millrace
