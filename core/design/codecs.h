#pragma once

#include "core/base/parse.h"
#include "core/design/fields.h"

/// How each type of value turns into text and back.
namespace millrace {

struct EgressTier;
struct SizePrice;

struct SizeBin;

/// Bounds in base units. Unless a field says otherwise, a number must be above zero.
struct Bounds {
    double least = 1e-9;
    double most = 1e21;
};

inline constexpr Bounds zeroOrMore{.least = 0};

Outcome<double> parseBounded(Measure measure, const QString& text, Bounds bounds);
Outcome<size_t> parseKeyword(const QString& text, std::span<const Keyword> choices);
Measure measureOf(Metric metric);

template <class Value>
struct Codec {
    Shape shape = Shape::Text;
    std::function<Outcome<Value>(const QString&)> parse;
    std::function<QString(const Value&)> spell;
    std::span<const Keyword> choices;
};

template <class Value, class Raw>
Outcome<Value> converted(const Outcome<Raw>& raw) {
    return raw ? Outcome<Value>(Value(*raw)) : Failure(raw.error());
}

template <class Typed>
Codec<Typed> measured(Measure measure, Bounds bounds = {}) {
    return {measure == Measure::Number ? Shape::Number : Shape::Quantity,
            [=](const QString& text) { return converted<Typed>(parseBounded(measure, text, bounds)); },
            [=](const Typed& quantity) { return spellMeasure(measure, quantity.value()); }};
}

template <class Enum>
Codec<Enum> keyword() {
    return {Shape::Text, [](const QString& text) { return converted<Enum>(parseKeyword(text, keywords<Enum>())); },
            [](const Enum& value) { return keyOf(value); }, keywords<Enum>()};
}

namespace codec {
Codec<QString> text();
Codec<QString> date();
Codec<QString> oneOf(std::span<const Keyword> choices);
Codec<int> integer(int least, int most);
Codec<double> number(Bounds bounds);
Codec<double> ratio(Bounds bounds); ///< Also reads "2:1" and "2x".
Codec<bool> flag();
Codec<Owned> owned();
Codec<QuotedItem> quotedItem();
Codec<SizeBin> sizeBin();
Codec<EgressTier> egressTier();
Codec<SizePrice> sizePrice();
Codec<VendorDiscount> vendorDiscount();
Codec<Price> price();
Codec<Money> amount();
Codec<Protection> protection();
Codec<Bytes> size(Bounds bounds = {.least = 1});
Codec<ByteRate> rate(Bounds bounds = {1, 1e18});
Codec<ByteRate> linkSpeed();
Codec<Seconds> time(Seconds least = Seconds(1e-7));
Codec<Share> share(double most);
Codec<Watts> power();
Codec<OpRate> operations(double least = 1e-3);
/// Of things that come in millions, where a small number has lost its "B" or "M".
Codec<Count> count(Bounds bounds = {1e3, 1e18});
} // namespace codec

} // namespace millrace
