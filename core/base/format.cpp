#include "core/base/format.h"

#include "core/base/notation.h"
#include "core/base/phrase.h"

#include <cmath>

namespace millrace {
namespace {

struct Scale {
    double factor;
    const char* pattern;
    double from = 1; ///< The least number of this unit that is worth showing.
};

double toThreeDigits(double number) {
    if (number == 0 || !std::isfinite(number)) {
        return number;
    }
    const double step = std::pow(10.0, std::floor(std::log10(std::abs(number))) - 2);
    return std::round(number / step) * step;
}

/// `scales` ascend. The unit is chosen after rounding, so 999.7 GB is "1 TB".
QString scaled(double value, std::initializer_list<Scale> scales) {
    const Scale* chosen = scales.begin();
    for (const Scale& scale : scales) {
        const double number = std::abs(value) / scale.factor;
        if (number >= scale.from * 0.9995) {
            chosen = &scale;
        }
    }
    return phrase(chosen->pattern, value / chosen->factor);
}

double numberOf(Money amount) {
    return notation().currency.numberOf(amount);
}

QString withSign(Money amount, const QString& digits) {
    return (amount < Money() ? "-" : "") + signOf(notation().currency.code) + digits;
}

QString withCents(Money amount) {
    const double size = std::abs(numberOf(amount));
    // A sum that was converted there and back may be a hair off.
    if (size >= 100 || std::abs(size - std::round(size)) <= size * 1e-12) {
        return formatWhole(amount);
    }
    return withSign(amount, size < 0.1 ? formatNumber(size) : QString::number(size, 'f', 2));
}

} // namespace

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

QString format(Bytes size) {
    return notation().binarySizes ? formatBinary(size) : formatDecimal(size);
}

QString formatDecimal(Bytes size) {
    return scaled(size.value(), {{1, "%1 B"},
                                 {1e3, "%1 kB"},
                                 {1e6, "%1 MB"},
                                 {1e9, "%1 GB"},
                                 {1e12, "%1 TB"},
                                 {1e15, "%1 PB"},
                                 {1e18, "%1 EB"}});
}

QString formatBinary(Bytes size) {
    // Changes unit where the decimal one does, so that TB always stands beside TiB.
    return scaled(size.value(), {{1, "%1 B"},
                                 {0x1p10, "%1 KiB", 1e3 / 0x1p10},
                                 {0x1p20, "%1 MiB", 1e6 / 0x1p20},
                                 {0x1p30, "%1 GiB", 1e9 / 0x1p30},
                                 {0x1p40, "%1 TiB", 1e12 / 0x1p40},
                                 {0x1p50, "%1 PiB", 1e15 / 0x1p50},
                                 {0x1p60, "%1 EiB", 1e18 / 0x1p60}});
}

QString formatBoth(Bytes size) {
    return phrase("%1 (%2)", size, formatOtherWay(size));
}

QString formatOtherWay(Bytes size) {
    return notation().binarySizes ? formatDecimal(size) : formatBinary(size);
}

QString format(ByteRate rate) {
    return rate == ByteRate() ? phrase("0 GB/s") : phrase("%1/s", formatDecimal(rate * unit::second));
}

QString formatLinkSpeed(ByteRate speed) {
    return scaled(speed.value() * 8, {{1e6, "%1 Mb/s"}, {1e9, "%1 Gb/s"}, {1e12, "%1 Tb/s"}});
}

QString format(Seconds time) {
    if (time == Seconds()) {
        return phrase("0 s");
    }
    if (time == unit::year) {
        return phrase("1 year");
    }
    return scaled(time.value(), {{1e-6, "%1 µs"},
                                 {1e-3, "%1 ms"},
                                 {1, "%1 s"},
                                 {unit::minute.value(), "%1 min", 5},
                                 {unit::hour.value(), "%1 h"},
                                 {unit::day.value(), "%1 days", 2},
                                 {unit::year.value(), "%1 years", 1.1}});
}

QString format(Share share) {
    return phrase("%1 %", share.value() * 100);
}

QString format(Count count) {
    return scaled(count.value(), {{1, "%1"}, {1e6, "%1 million"}, {1e9, "%1 billion"}, {1e12, "%1 trillion"}});
}

QString formatShort(Count count) {
    return scaled(count.value(), {{1, "%1"}, {1e3, "%1k"}, {1e6, "%1M"}, {1e9, "%1B"}, {1e12, "%1T"}});
}

QString format(OpRate rate) {
    return phrase("%1/s", rate * unit::second);
}

QString format(Watts power) {
    return scaled(power.value(), {{1, "%1 W"}, {1e3, "%1 kW"}, {1e6, "%1 MW"}});
}

QString formatWhole(Money amount) {
    return withSign(amount, formatInteger(std::llround(std::min(std::abs(numberOf(amount)), 9e18))));
}

QString format(Money amount) {
    const double size = std::abs(numberOf(amount));
    return size < 100 ? withCents(amount) : withSign(amount, scaled(size, {{1, "%1"}, {1e6, "%1 M"}, {1e9, "%1 B"}}));
}

QString format(MoneyRate rate) {
    return phrase("%1 a month", rate * unit::month);
}

QString format(EnergyPrice price) {
    return phrase("%1 per kWh", withCents(Money((price / unit::usdPerKwh).value())));
}

QString format(const Price& price) {
    constexpr const char* patterns[] = {"%1", "%1 an hour", "%1 a month", "%1 a year"};
    return phrase(patterns[static_cast<size_t>(price.period)], withCents(price.amount));
}

} // namespace millrace
