#include "core/base/digits.h"

#include "core/base/phrase.h"

#include <QLocale>
#include <QRegularExpression>

namespace millrace {

Outcome<double> parseNumber(QString digits, LoneComma loneComma) {
    static const QRegularExpression doubtful(R"(^[1-9]\d{0,2},\d{3}$)");
    static const QRegularExpression commaGroups(R"(^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
    static const QRegularExpression pointGroups(R"(^[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$)");
    if (digits.contains(u',') || digits.count(u'.') > 1) {
        if (loneComma == LoneComma::Doubtful && doubtful.match(digits).hasMatch()) {
            return Failure(phrase("'%1' could mean %2 or %3; write one of those.", digits, QString(digits).remove(u','),
                                  QString(digits).replace(u',', u'.')));
        }
        if (commaGroups.match(digits).hasMatch()) {
            digits.remove(u',');
        } else if (pointGroups.match(digits).hasMatch()) {
            digits.remove(u'.');
        }
        digits.replace(u',', u'.');
    }
    bool valid = false;
    const double number = digits.toDouble(&valid);
    if (!valid || number > largestNumber) {
        return Failure(phrase("'%1' is not a usable number.", digits));
    }
    return number;
}

QString shortestDigits(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace millrace
