#include "catalog/price_cells.h"

#include "core/base/currencies.h"
#include "core/base/phrase.h"
#include "core/base/written_sums.h"
#include "core/design/codecs.h"

#include <QRegularExpression>
#include <cmath>

namespace millrace {
namespace {

const QRegularExpression& numberPattern() {
    static const QRegularExpression pattern(R"(\d(?:[\d.,'’ \x{a0}\x{202f}]*\d)?)");
    return pattern;
}

} // namespace

std::optional<QChar> decimalMarkOf(const QStringList& column, QChar separator) {
    std::optional<QChar> seen;
    for (const QString& cell : column) {
        const auto mark = decimalMarkIn(numberPattern().match(cell).captured());
        if (mark && seen && mark != seen) {
            return std::nullopt;
        }
        seen = mark ? mark : seen;
    }
    return seen || separator != u',' ? seen : u'.';
}

Outcome<Price> priceIn(const QString& cell, std::optional<QChar> usualMark, const Currency& money) {
    const QRegularExpressionMatch match = numberPattern().match(cell);
    const auto meaningOf = [&](QChar mark) {
        return !usualMark ? LoneMarks::Doubtful : usualMark == mark ? LoneMarks::Decimal : LoneMarks::Thousands;
    };
    const Outcome<double> number = parseNumber(match.captured(), {meaningOf(u'.'), meaningOf(u',')});
    if (!number && parseNumber(match.captured(), {.comma = LoneMarks::Decimal})) {
        return Failure(
            phrase("'%1' could have a decimal mark or a thousands mark. Write it with cents, or with neither.",
                   cell.left(80)));
    }
    if (money.code != usDollar) {
        const QString own = money.code.data();
        const QString written = cell.left(match.capturedStart()) + plainDigits(number.value_or(0));
        const QString after = cell.mid(match.capturedEnd());
        const Outcome<Price> price =
            codec::price().parse(written + (currenciesIn(cell).isEmpty() ? u' ' + own : QString()) + after);
        if (!number || !price || !price->foreign || price->foreign->code != money.code) {
            return Failure(phrase("'%1' is not a price in %2.", cell.left(80), nameOf(money.code)));
        }
        return Price{Money(std::round(money.worthOf(price->foreign->number).value() * 1e4) / 1e4), price->period};
    }
    const QString before = cell.left(match.capturedStart()).replace("US$", "$");
    const QString after = cell.mid(match.capturedEnd());
    const bool named = cell.contains(u'$') || cell.contains("USD", Qt::CaseInsensitive);
    const Outcome<Price> price =
        codec::price().parse((named ? before : "$" + before) + plainDigits(number.value_or(0)) + after);
    return number && price ? price : Failure(phrase("'%1' is not a price in US dollars.", cell.left(80)));
}

std::optional<int> quantityIn(const QString& cell) {
    static const QRegularExpression whole(R"(^\s*(\d{1,6}|\d{1,3}[.,'’\h]\d{3})(?:[.,]00?)?\s*[\p{L}×.]*\s*$)");
    static const QRegularExpression groupMark(R"(\D)");
    const QRegularExpressionMatch match = whole.match(cell);
    return match.hasMatch() ? std::optional(match.captured(1).remove(groupMark).toInt()) : std::nullopt;
}

std::vector<Bytes> sizesIn(const QString& description) {
    static const QRegularExpression size(
        R"((?<![\d.,])(\d+)(?:[.,](\d+))?[\h_-]?((?i:tib|tb|to\b(?! ?\d)|pb)|T|(?i:gi?b)(?<!Gb)|Go))"
        R"((?![A-Za-z/]|\h(?i:cache|d?ram|ddr|memory|written|per)))");
    std::vector<Bytes> sizes;
    const QString latin =
        QString(description).replace("ТБ", "TB", Qt::CaseInsensitive).replace("ГБ", "GB", Qt::CaseInsensitive);
    for (const QRegularExpressionMatch& match : size.globalMatch(latin)) {
        const QString written = match.captured(3).toUpper();
        const bool giga = written.startsWith(u'G');
        // "3,840 GB" is in thousands, and "3,840 TB" is not.
        const QString mark = giga && match.capturedLength(2) == 3 ? "" : ".";
        const double number = QString(match.captured(1) + mark + match.captured(2)).toDouble();
        const Bytes each = written == "TIB"   ? unit::tiB
                           : written == "GIB" ? unit::giB
                           : written == "PB"  ? unit::tB * 1000
                           : giga             ? unit::gB
                                              : unit::tB;
        if (each * number > Bytes() && each * number < unit::tB * 1e6) {
            sizes.push_back(each * number);
        }
    }
    return sizes;
}

} // namespace millrace
