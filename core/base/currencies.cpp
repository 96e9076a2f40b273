#include "core/base/currencies.h"

#include "core/base/phrase.h"

#include <utility>

namespace millrace {
namespace {

/// Only signs that name one currency: ¥ and kr do not.
constexpr std::pair<const char*, char16_t> signs[] = {{"USD", u'$'}, {"EUR", u'€'}, {"GBP", u'£'}};

} // namespace

QStringList currencyCodes() {
    return {"USD", "EUR", "GBP", "CHF", "AED", "AUD", "BRL", "CAD", "CNY", "CZK", "DKK", "HKD", "HUF", "IDR", "ILS",
            "INR", "JPY", "KRW", "MXN", "MYR", "NOK", "NZD", "PLN", "QAR", "SAR", "SEK", "SGD", "THB", "TWD", "ZAR"};
}

std::optional<CurrencyCode> currencyCode(const QString& codeOrSign) {
    static const QStringList known = currencyCodes();
    QString code = codeOrSign.toUpper();
    for (const auto& [named, sign] : signs) {
        code = code == QChar(sign) ? named : code;
    }
    if (!known.contains(code)) {
        return std::nullopt;
    }
    return CurrencyCode{code[0].toLatin1(), code[1].toLatin1(), code[2].toLatin1(), '\0'};
}

QString signOf(const CurrencyCode& code) {
    for (const auto& [named, sign] : signs) {
        if (qstrcmp(named, code.data()) == 0) {
            return QChar(sign);
        }
    }
    return QString(code.data()) + u' ';
}

QString nameOf(const CurrencyCode& code) {
    return code == usDollar ? phrase("dollars") : QString(code.data()) == "EUR" ? phrase("euros") : code.data();
}

} // namespace millrace
