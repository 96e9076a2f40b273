#include "core/base/local_digits.h"

#include "core/base/phrase.h"

#include <QRegularExpression>

namespace millrace {

QString toLocalDigits(QString stored, const QLocale& locale) {
    static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
    return locale.decimalPoint() == u',' ? stored.replace(point, ",") : stored;
}

Outcome<QString> fromLocalDigits(const QString& typed, const QLocale& locale) {
    static const QRegularExpression spaced(R"((?<=\d)[\x{a0}\x{202f}'’ ](?=\d{3}(?!\d)))");
    static const QRegularExpression lonePoint(R"((?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,]))");
    static const QRegularExpression loneComma(R"((?<![\d.,])(\d+),(\d+)(?![\d.,]))");
    static const QRegularExpression grouped(R"((?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,]))");
    QString text = typed;
    if (locale.language() == QLocale::C) {
        return text;
    }
    text.remove(spaced);
    if (locale.decimalPoint() != u',') {
        return locale.groupSeparator() == u',' ? text.replace(grouped, R"(\1\2)") : text;
    }
    if (const QString digits = lonePoint.match(text).captured(); !digits.isEmpty()) {
        return Failure(phrase("'%1' could mean %2 or %3; write one of those.", digits, QString(digits).remove(u'.'),
                              QString(digits).replace(u'.', u',')));
    }
    // The added zero keeps "1,250" from being doubted in turn as "1.250".
    return text.replace(grouped, R"(\1.\2#)").replace(loneComma, R"(\1.\2)").replace(u'#', u'0');
}

} // namespace millrace
