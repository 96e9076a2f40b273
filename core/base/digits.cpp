#include "core/base/digits.h"

#include "core/base/phrase.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace millrace {

namespace {

bool hasLoneMark(const QString& digits) {
    static const QRegularExpression lone(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    return digits.contains(lone);
}

} // namespace

std::optional<QChar> decimalMarkIn(const QString& digits) {
    const qsizetype last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
    if (last < 0 || hasLoneMark(digits)) {
        return std::nullopt;
    }
    return (digits[last] == u'.') == (digits.count(digits[last]) == 1) ? u'.' : u',';
}

Outcome<double> parseNumber(const QString& digits, LoneMarks lone) {
    static const QRegularExpression gap(R"([\h'’])");
    bool decimalComma = decimalMarkIn(digits) == u',';
    if (hasLoneMark(digits)) {
        const QChar mark = digits[digits.size() - 4];
        const LoneMarks::Meaning meaning = mark == u'.' ? lone.point : lone.comma;
        if (meaning == LoneMarks::Doubtful) {
            const QString decimal = plainDigits(QString(digits).replace(mark, u'.').toDouble());
            return Failure(
                phrase("'%1' could mean %2 or %3; write one of those.", digits, QString(digits).remove(mark), decimal));
        }
        decimalComma = (mark == u',') == (meaning == LoneMarks::Decimal);
    }
    const QLocale locale(decimalComma ? QLocale::German : QLocale::English);
    bool valid = false;
    const double number = locale.toDouble(QString(digits).replace(gap, locale.groupSeparator()), &valid);
    if (!valid || number > largestNumber) {
        return Failure(phrase("'%1' is not a usable number.", digits));
    }
    return number;
}

QString plainDigits(double number) {
    const QString digits = shortestDigits(number);
    return hasLoneMark(digits) ? digits + u'0' : digits;
}

double toThreeDigits(double number) {
    if (number == 0 || !std::isfinite(number)) {
        return number;
    }
    const double step = std::pow(10.0, std::floor(std::log10(std::abs(number))) - 2);
    return std::round(number / step) * step;
}

QString formatInteger(long long number) {
    QString digits = QString::number(number);
    for (qsizetype at = digits.size() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, u',');
    }
    return digits;
}

QString formatNumber(double number) {
    const double rounded = toThreeDigits(number);
    const double size = std::abs(rounded);
    return size >= 100 && size < 1e18 ? formatInteger(std::llround(rounded)) : QString::number(rounded, 'g', 3);
}

QString shortestDigits(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace millrace
