#include "core/design/codecs.h"

#include "core/base/phrase.h"
#include "core/design/part.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <QDate>
#include <QRegularExpression>

#include <cmath>

namespace millrace {
namespace {

Outcome<int> parseInteger(const QString& text, Bounds bounds) {
    static const QRegularExpression grouped(R"(^\s*([1-9]\d{0,2})[.,](\d{3})\s*$)");
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch()) {
        return Failure(phrase("'%1' could have a decimal mark or a thousands mark; write a whole number, such as %2.",
                              text, match.captured(1) + match.captured(2)));
    }
    bool valid = false;
    const double number = text.trimmed().toDouble(&valid);
    if (!valid || number != std::floor(number) || number < bounds.least || number > bounds.most) {
        return Failure(phrase("'%1' is not a whole number from %2 to %3.", text.left(80),
                              QString::number(std::llround(bounds.least)), QString::number(std::llround(bounds.most))));
    }
    return static_cast<int>(number);
}

Outcome<bool> parseFlag(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word != "true" && word != "false") {
        return Failure(phrase("'%1' is neither true nor false.", text.left(80)));
    }
    return word == "true";
}

Outcome<QString> parseDate(const QString& text) {
    const QDate day = QDate::fromString(text.trimmed(), Qt::ISODate);
    if (text.trimmed().size() != QStringLiteral("YYYY-MM-DD").size() || !day.isValid()) {
        return Failure(phrase("'%1' is not a date such as 2026-03-31.", text.left(80)));
    }
    return day.toString(Qt::ISODate); // Qt also reads 2026/03/31, and dates are compared as text.
}

/// Two members with `joint` between them. `refusal` takes the text as %1.
template <class Whole, class Left, class Right>
Codec<Whole> twoMembers(Left Whole::* left, const Codec<Left>& leftCodec, const QString& joint, Right Whole::* right,
                        const Codec<Right>& rightCodec, const char* refusal,
                        Qt::CaseSensitivity jointCase = Qt::CaseSensitive) {
    return {Shape::Text,
            [=](const QString& text) -> Outcome<Whole> {
                const QStringList halves = text.split(joint, Qt::KeepEmptyParts, jointCase);
                if (halves.size() != 2) {
                    return Failure(phrase(refusal, text.left(80)));
                }
                const Outcome<Left> one = leftCodec.parse(halves[0]);
                const Outcome<Right> other = rightCodec.parse(halves[1]);
                if (!one || !other) {
                    return Failure(one ? other.error() : one.error());
                }
                Whole whole;
                whole.*left = *one;
                whole.*right = *other;
                return whole;
            },
            [=](const Whole& whole) -> QString {
                return leftCodec.spell(whole.*left) + joint + rightCodec.spell(whole.*right);
            }};
}

} // namespace

Outcome<double> parseBounded(Measure measure, const QString& text, Bounds bounds) {
    Outcome<double> value = parseMeasure(measure, text);
    if (value && *value < bounds.least) {
        return Failure(*value == 0
                           ? phrase("it must be above zero.")
                           : phrase("'%1' is too small; the least is %2.", text, spellMeasure(measure, bounds.least)));
    }
    if (value && *value > bounds.most) {
        return Failure(phrase("'%1' is too large; the most is %2.", text, spellMeasure(measure, bounds.most)));
    }
    return value;
}

Outcome<size_t> parseKeyword(const QString& text, std::span<const Keyword> choices) {
    const QString word = text.simplified().toLower().replace(u' ', u'_').replace(u'-', u'_');
    QStringList keys;
    for (const Keyword& choice : choices) {
        if (word == QString(choice.key).replace(u'-', u'_')) {
            return static_cast<size_t>(keys.size());
        }
        keys << choice.key;
    }
    return Failure(phrase("'%1' is not one of %2.%3", text.left(80), keys.join(", "), suggestion(word, keys)));
}

Measure measureOf(Metric metric) {
    switch (metric) {
    case Metric::Read:
    case Metric::Write:
        return Measure::Rate;
    case Metric::ReadIops:
    case Metric::WriteIops:
    case Metric::Create:
    case Metric::Stat:
        return Measure::Operations;
    case Metric::GpuUtilization:
        return Measure::Percent;
    default:
        return Measure::Time;
    }
}

namespace codec {

Codec<QString> text() {
    return {Shape::Text, [](const QString& text) { return Outcome<QString>(text); },
            [](const QString& text) { return text; }};
}

Codec<QString> date() {
    return {Shape::Text, parseDate, text().spell};
}

Codec<QString> oneOf(std::span<const Keyword> choices) {
    return {Shape::Text,
            [=](const QString& word) {
                const Outcome<size_t> index = parseKeyword(word, choices);
                return index ? Outcome<QString>(choices[*index].key) : Failure(index.error());
            },
            text().spell, choices};
}

Codec<int> integer(int least, int most) {
    const Bounds bounds{static_cast<double>(least), static_cast<double>(most)};
    return {Shape::Integer, [=](const QString& text) { return parseInteger(text, bounds); },
            [](int value) { return QString::number(value); }};
}

Codec<double> number(Bounds bounds) {
    return {Shape::Number, [=](const QString& text) { return parseBounded(Measure::Number, text, bounds); },
            [](double value) { return spellMeasure(Measure::Number, value); }};
}

Codec<double> ratio(Bounds bounds) {
    static const QRegularExpression toOne(R"(\s*(:\s*1|[xX×])\s*$)");
    Codec<double> codec = number(bounds);
    codec.parse = [parse = codec.parse](QString text) { return parse(text.remove(toOne)); };
    return codec;
}

Codec<bool> flag() {
    return {Shape::Flag, parseFlag, [](bool value) { return QString(value ? "true" : "false"); }};
}

Codec<Owned> owned() {
    constexpr double most = 2e6;
    return {Shape::FlagOrInteger,
            [](const QString& text) -> Outcome<Owned> {
                if (const Outcome<bool> all = parseFlag(text)) {
                    return Owned(*all);
                }
                const Outcome<int> number = parseInteger(text, {0, most});
                return number ? Outcome<Owned>(Owned::some(*number))
                              : Failure(phrase("'%1' is neither true, false nor how many are owned.", text.left(80)));
            },
            [](const Owned& owned) {
                return owned.number() ? QString::number(*owned.number()) : flag().spell(owned == true);
            }};
}

Codec<QuotedItem> quotedItem() {
    static const QString joint = QStringLiteral(" of ");
    return {Shape::Text,
            [](const QString& text) -> Outcome<QuotedItem> {
                const QString extent = text.section(joint, 0, 0);
                const QString what = text.section(joint, 1);
                const Outcome<double> size = parseMeasure(Measure::Size, extent);
                const Outcome<int> units = parseInteger(extent, {1, 2e9});
                if (what.isEmpty() || (!size && !units)) {
                    return Failure(phrase("'%1' is not an item such as 8 of dell-r760 in oss.", text.left(80)));
                }
                return size ? QuotedItem{what, Bytes(*size)} : QuotedItem{what, Count(*units)};
            },
            [](const QuotedItem& item) {
                const Bytes* size = std::get_if<Bytes>(&item.extent);
                return (size ? spellMeasure(Measure::Size, size->value())
                             : QString::number(std::llround(std::get<Count>(item.extent).value()))) +
                       joint + item.what;
            }};
}

Codec<SizeBin> sizeBin() {
    return twoMembers(&SizeBin::ofFiles, share(1), " at ", &SizeBin::size, size(),
                      "'%1' is not a share of the files and their size, such as 60 % at 4 kB.");
}

Codec<EgressTier> egressTier() {
    return twoMembers(&EgressTier::perTb, amount(), " per TB from ", &EgressTier::from, size(zeroOrMore),
                      "'%1' is not a tier such as 90 USD per TB from 10 TB.");
}

Codec<SizePrice> sizePrice() {
    return twoMembers(&SizePrice::price, amount(), " for ", &SizePrice::size, size(),
                      "'%1' is not a price with its size, such as 2900 USD for 3.84 TB.", Qt::CaseInsensitive);
}

Codec<VendorDiscount> vendorDiscount() {
    return twoMembers(&VendorDiscount::share, share(1), " off ", &VendorDiscount::vendor, text(),
                      "'%1' is not a discount with its vendor, such as 35 % off DDN.", Qt::CaseInsensitive);
}

Codec<Price> price() {
    return {Shape::Quantity, parsePrice, spellPrice};
}

Codec<Money> amount() {
    return {Shape::Quantity,
            [](const QString& text) -> Outcome<Money> {
                const Outcome<Price> price = parsePrice(text);
                if (!price) {
                    return Failure(price.error());
                }
                if (price->foreign) {
                    return Failure(phrase("'%1' is not in US dollars.", text));
                }
                if (price->period != Price::Period::Once) {
                    return Failure(phrase("'%1' recurs; give one sum.", text));
                }
                return price->amount;
            },
            [](Money money) { return spellPrice({money}); }};
}

Codec<Protection> protection() {
    return {Shape::Text, parseProtection, spellProtection};
}

Codec<Bytes> size(Bounds bounds) {
    return measured<Bytes>(Measure::Size, bounds);
}

Codec<ByteRate> rate(Bounds bounds) {
    return measured<ByteRate>(Measure::Rate, bounds);
}

Codec<ByteRate> linkSpeed() {
    return measured<ByteRate>(Measure::LinkSpeed, {1, 1e15});
}

Codec<Seconds> time(Seconds least) {
    return measured<Seconds>(Measure::Time, {least.value(), (unit::year * 1e4).value()});
}

Codec<Share> share(double most) {
    return measured<Share>(Measure::Percent, {0, most});
}

Codec<Watts> power() {
    return measured<Watts>(Measure::Power, {0, 1e11});
}

Codec<OpRate> operations(double least) {
    return measured<OpRate>(Measure::Operations, {least, 1e13});
}

Codec<Count> count(Bounds bounds) {
    Codec<Count> codec = measured<Count>(Measure::Number, bounds);
    codec.parse = [bounds, parse = codec.parse](const QString& text) -> Outcome<Count> {
        const Outcome<double> number = parseMeasure(Measure::Number, text);
        if (number && *number > 0 && *number < bounds.least) {
            return Failure(phrase("'%1' is too few to be meant; the least is %2. For billions or millions, write 70B "
                                  "or 350M.",
                                  text, bounds.least));
        }
        return parse(text);
    };
    return codec;
}

} // namespace codec
} // namespace millrace
