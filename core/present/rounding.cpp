#include "core/present/rounding.h"

#include <QRegularExpression>

#include <cmath>

namespace millrace::report {

QString toTwoDigits(const QString& text) {
    static const QRegularExpression digits(R"(\d+(,\d{3})*(\.\d+)?(e[+-]\d+)?)");
    const QRegularExpressionMatch found = digits.match(text);
    const double number = found.captured().remove(',').toDouble();
    // Nearly all is not all.
    if (number <= 0 || (text.contains('%') && number > 99 && number < 100)) {
        return text;
    }
    const double step = std::pow(10.0, std::floor(std::log10(number)) - 1);
    return QString(text).replace(found.capturedStart(), found.capturedLength(),
                                 formatNumber(std::round((number / step) + 1e-9) * step));
}

QString roughly(const QString& text) {
    const QString rounded = toTwoDigits(text);
    return rounded == text ? text : phrase("≈ %1", rounded);
}

bool isClose(const Check* check) {
    const auto narrow = [](const std::optional<Share>& margin) { return margin && std::abs(margin->value()) < 0.05; };
    return check && (narrow(check->margin) || narrow(check->leastMargin));
}

} // namespace millrace::report
