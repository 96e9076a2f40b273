#include "core/base/local_digits.h"

#include "core/base/digits.h"

#include <QRegularExpression>

namespace millrace {

QString toLocalDigits(QString stored, const QLocale& locale) {
    static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
    return locale.decimalPoint() == u',' ? stored.replace(point, ",") : stored;
}

Outcome<QString> fromLocalDigits(const QString& typed, const QLocale& locale) {
    static const QRegularExpression marked(R"(\d+(?:[.,]\d+|[\h'’]\d{3}(?!\d))+)");
    const bool decimalComma = locale.decimalPoint() == u',';
    const LoneMarks lone =
        decimalComma ? LoneMarks{LoneMarks::Doubtful, LoneMarks::Decimal}
                     : LoneMarks{.comma = locale.groupSeparator() == u',' ? LoneMarks::Thousands : LoneMarks::Doubtful};
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : marked.globalMatch(typed)) {
        // A lone point is left for the field to judge, as in a file.
        if (locale.language() == QLocale::C || (!decimalComma && match.captured().toDouble() > 0)) {
            continue;
        }
        const Outcome<double> number = parseNumber(match.captured(), lone);
        if (!number) {
            return Failure(number.error());
        }
        text += typed.mid(copied, match.capturedStart() - copied) + plainDigits(*number);
        copied = match.capturedEnd();
    }
    return text + typed.mid(copied);
}

} // namespace millrace
