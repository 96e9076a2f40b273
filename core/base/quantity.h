#pragma once

#include <array>
#include <compare>
#include <optional>

namespace millrace {

/// Powers of the base units: bytes, seconds, money, joules, items (files or operations), kilograms and metres.
struct Dimension {
    int bytes = 0;
    int seconds = 0;
    int money = 0;
    int joules = 0;
    int items = 0;
    int kilograms = 0;
    int metres = 0;

    constexpr Dimension with(Dimension other, int power) const {
        return {bytes + (power * other.bytes),  seconds + (power * other.seconds),
                money + (power * other.money),  joules + (power * other.joules),
                items + (power * other.items),  kilograms + (power * other.kilograms),
                metres + (power * other.metres)};
    }
};

template <Dimension Of>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(double inBaseUnits) : value_(inBaseUnits) {}

    /// In bytes, seconds, watts, operations a second, dollars, or a share from 0 to 1.
    constexpr double value() const { return value_; }

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator+(Quantity other) const { return Quantity(value_ + other.value_); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(value_ - other.value_); }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
    constexpr Quantity operator*(double factor) const { return Quantity(value_ * factor); }
    constexpr Quantity operator/(double divisor) const { return Quantity(value_ / divisor); }
    friend constexpr Quantity operator*(double factor, Quantity quantity) { return quantity * factor; }

private:
    double value_ = 0;
};

template <Dimension A, Dimension B>
constexpr Quantity<A.with(B, 1)> operator*(Quantity<A> left, Quantity<B> right) {
    return Quantity<A.with(B, 1)>(left.value() * right.value());
}

template <Dimension A, Dimension B>
constexpr Quantity<A.with(B, -1)> operator/(Quantity<A> left, Quantity<B> right) {
    return Quantity<A.with(B, -1)>(left.value() / right.value());
}

using Share = Quantity<Dimension{}>;
using Bytes = Quantity<Dimension{.bytes = 1}>;
using Seconds = Quantity<Dimension{.seconds = 1}>;
using ByteRate = Quantity<Dimension{.bytes = 1, .seconds = -1}>;
using Count = Quantity<Dimension{.items = 1}>;
using OpRate = Quantity<Dimension{.seconds = -1, .items = 1}>;
using Watts = Quantity<Dimension{.seconds = -1, .joules = 1}>;
using Kilograms = Quantity<Dimension{.kilograms = 1}>;
using Metres = Quantity<Dimension{.metres = 1}>;
using Money = Quantity<Dimension{.money = 1}>;
using MoneyRate = Quantity<Dimension{.seconds = -1, .money = 1}>;
using EnergyPrice = Quantity<Dimension{.money = 1, .joules = -1}>;

namespace unit {
inline constexpr Share whole{1};
inline constexpr Count item{1};
inline constexpr Bytes kB{1e3};
inline constexpr Bytes mB{1e6};
inline constexpr Bytes gB{1e9};
inline constexpr Bytes tB{1e12};
inline constexpr Bytes kiB{1024.0};
inline constexpr Bytes miB = kiB * 1024;
inline constexpr Bytes giB = miB * 1024;
inline constexpr Bytes tiB = giB * 1024;
inline constexpr Seconds microsecond{1e-6};
inline constexpr Seconds millisecond{1e-3};
inline constexpr Seconds second{1};
inline constexpr Seconds minute{60};
inline constexpr Seconds hour{3600};
inline constexpr Seconds day = hour * 24;
inline constexpr Seconds month = hour * 730;
inline constexpr Seconds year = hour * 8760;
inline constexpr ByteRate mBps{1e6};
inline constexpr ByteRate gBps{1e9};
inline constexpr ByteRate gbps{1e9 / 8};
inline constexpr EnergyPrice usdPerKwh{1 / 3.6e6};
} // namespace unit

/// How many pieces of one size make up an amount of data, and the same for rates.
constexpr Count piecesOf(Bytes amount, Bytes piece) {
    return (amount / piece) * unit::item;
}
constexpr OpRate piecesOf(ByteRate rate, Bytes piece) {
    return (rate / piece) * unit::item;
}
constexpr ByteRate rateOf(OpRate pieces, Bytes piece) {
    return pieces * piece / unit::item;
}

/// The heat that so much power makes.
constexpr double btuPerHour(Watts power) {
    return power.value() * 3.412;
}

/// ISO 4217, with a closing null.
using CurrencyCode = std::array<char, 4>;
inline constexpr CurrencyCode usDollar{"USD"};

/// What a design's sums are shown in. `Money` itself is always in US dollars.
struct Currency {
    CurrencyCode code = usDollar;
    double rate = 1;       ///< What one dollar buys.
    bool inverted = false; ///< The rate was given the other way: in dollars for one of the currency.

    constexpr double numberOf(Money amount) const { return inverted ? amount.value() / rate : amount.value() * rate; }
    constexpr Money worthOf(double number) const { return Money(inverted ? number * rate : number / rate); }
    constexpr bool operator==(const Currency&) const = default;
};

/// A sum as it was given in another currency than dollars. It stays as it is when the rate changes.
struct ForeignSum {
    CurrencyCode code{};
    double number = 0;

    constexpr bool operator==(const ForeignSum&) const = default;
};

/// An amount paid once, or again for every period.
struct Price {
    enum class Period { Once, Hour, Month, Year };

    Money amount;
    Period period = Period::Once;
    std::optional<ForeignSum> foreign{}; ///< With one, `amount` holds only once its design is complete.

    constexpr Money once() const { return period == Period::Once ? amount : Money(); }
    constexpr MoneyRate recurring() const {
        switch (period) {
        case Period::Hour:
            return amount / unit::hour;
        case Period::Month:
            return amount / unit::month;
        case Period::Year:
            return amount / unit::year;
        case Period::Once:
            break;
        }
        return {};
    }
    constexpr Price operator*(double factor) const { return {amount * factor, period}; }
    constexpr bool operator==(const Price&) const = default;
};

} // namespace millrace
