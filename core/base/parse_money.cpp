#include "core/base/currencies.h"
#include "core/base/digits.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"

#include <QRegularExpression>

namespace millrace {
namespace {

/// A dollar buys over a thousand of these, so "1.350" is no rate of 1.35.
bool countsInThousands(const CurrencyCode& code) {
    return code == currencyCode("KRW") || code == currencyCode("IDR");
}

} // namespace

Outcome<Price> parsePrice(const QString& text) {
    static const QRegularExpression pattern(
        R"(^([$€£]|[a-z]{3})? ?([\d.,]+(?:e[+-]?\d+)?) ?(k|M)?? ?([$€£]|[a-z]{3})? ?)"
        R"((?:(?:/|per |an? ) ?(h|hr|hour|mo|month|y|yr|year))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text.simplified());
    const auto code = currencyCode(match.hasCaptured(1) ? match.captured(1) : match.captured(4));
    if (!code || (match.hasCaptured(4) && currencyCode(match.captured(4)) != code)) {
        return Failure(phrase("'%1' is not a price with its currency, such as 9500 USD, 80 USD/h or 600 EUR/month.",
                              text.left(80)));
    }
    const QString multiple = match.captured(3).toLower();
    const QString period = match.captured(5).left(1).toLower();
    // Saved designs hold dollars such as "9.125", though never with a last zero; so do hourly prices and "$1.250M".
    const bool pointIsDecimal =
        code == usDollar && (!match.capturedView(2).endsWith(u'0') || period == "h" || multiple == "m");
    // In much of Europe "500.000" is half a million.
    const Outcome<double> digits =
        parseNumber(match.captured(2), {pointIsDecimal ? LoneMarks::Decimal : LoneMarks::Doubtful,
                                        multiple.isEmpty() ? LoneMarks::Thousands : LoneMarks::Doubtful});
    if (!digits) {
        return Failure(digits.error());
    }
    const double number = *digits * (multiple == "k" ? 1e3 : multiple == "m" ? 1e6 : 1);
    if (number > largestNumber) {
        return Failure(phrase("'%1' is too large for a price.", text.left(80)));
    }
    return Price{Money(number),
                 period.isEmpty() ? Price::Period::Once
                                  : static_cast<Price::Period>(QStringLiteral("hmy").indexOf(period) + 1),
                 code == usDollar ? std::nullopt : std::optional(ForeignSum{*code, number})};
}

QString spellPrice(const Price& price) {
    constexpr const char* periods[] = {"", "/h", "/month", "/year"};
    const QString sum = price.foreign ? plainDigits(price.foreign->number) + u' ' + price.foreign->code.data()
                                      : shortestDigits(price.amount.value()) + " USD";
    return sum + periods[static_cast<size_t>(price.period)];
}

Outcome<Currency> parseCurrency(const QString& text) {
    static const QRegularExpression pattern(R"(^1 ?([$€£]|[a-z]{3}) ?= ?([\d.,]+) ?([$€£]|[a-z]{3})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (currencyCode(text.trimmed()) == usDollar) {
        return Currency();
    }
    const QRegularExpressionMatch match = pattern.match(text.simplified());
    const auto one = currencyCode(match.captured(1));
    const auto other = currencyCode(match.captured(3));
    if (match.hasMatch() && (!one || !other)) {
        return Failure(phrase("'%1' is not one of %2.", match.captured(one ? 3 : 1), currencyCodes().join(", ")));
    }
    if (!match.hasMatch() || (one == usDollar) == (other == usDollar)) {
        return Failure(phrase("'%1' is not a currency with its rate against the dollar, such as 1 USD = 0.92 EUR.",
                              text.left(80)));
    }
    const Outcome<double> rate =
        parseNumber(match.captured(2), {countsInThousands(*other) ? LoneMarks::Doubtful : LoneMarks::Decimal});
    if (!rate || *rate < 1e-6 || *rate > 1e6) {
        return Failure(rate ? phrase("the rate must be between a millionth and a million.") : rate.error());
    }
    return Currency{one == usDollar ? *other : *one, *rate, one != usDollar};
}

QString spellCurrency(const Currency& currency) {
    return currency.code == usDollar
               ? QStringLiteral("USD")
               : QString(currency.inverted ? "1 %1 = %2 USD" : "1 USD = %2 %1")
                     .arg(currency.code.data(), countsInThousands(currency.code) ? plainDigits(currency.rate)
                                                                                 : shortestDigits(currency.rate));
}

} // namespace millrace
