#include "core/present/render.h"

#include "core/base/currencies.h"
#include "core/base/phrase.h"
#include "core/base/written_sums.h"

#include <cmath>

namespace millrace {
namespace {

using Form = Message::Form;

/// A quantity in writing. A range says a unit once, but "million" stays with its number: "2 to 3 million" reads as two.
struct Written {
    QString number;
    QString unit{};
};

struct Magnitude {
    double factor;
    const char* name;
    double from = 1; ///< The least number of this unit that is worth showing.
};

/// `units` ascend. The unit is chosen after rounding, so 999.7 GB is "1 TB".
Written scaled(double value, std::initializer_list<Magnitude> units) {
    const Magnitude* chosen = units.begin();
    for (const Magnitude& each : units) {
        chosen = std::abs(value) / each.factor >= each.from * 0.9995 ? &each : chosen;
    }
    return {formatNumber(value / chosen->factor), phrase(chosen->name)};
}

Written asNumber(const Written& scaled) {
    return {scaled.number + scaled.unit};
}

Written written(std::monostate /*nothing*/, Form /*form*/, const Style& /*style*/) {
    return {};
}

Written written(Bytes size, Form form, const Style& style) {
    if (form == Form::Decimal || (form != Form::Binary && style.binarySizes == (form == Form::OtherUnits))) {
        return scaled(
            size.value(),
            {{1, " B"}, {1e3, " kB"}, {1e6, " MB"}, {1e9, " GB"}, {1e12, " TB"}, {1e15, " PB"}, {1e18, " EB"}});
    }
    // Changes unit where the decimal one does, so that TB always stands beside TiB.
    return scaled(size.value(), {{1, " B"},
                                 {0x1p10, " KiB", 1e3 / 0x1p10},
                                 {0x1p20, " MiB", 1e6 / 0x1p20},
                                 {0x1p30, " GiB", 1e9 / 0x1p30},
                                 {0x1p40, " TiB", 1e12 / 0x1p40},
                                 {0x1p50, " PiB", 1e15 / 0x1p50},
                                 {0x1p60, " EiB", 1e18 / 0x1p60}});
}

Written written(ByteRate rate, Form form, const Style& style) {
    if (form == Form::Bits) {
        return scaled(rate.value() * 8, {{1e6, " Mb/s"}, {1e9, " Gb/s"}, {1e12, " Tb/s"}});
    }
    const Written size = rate == ByteRate() ? Written{"0", " GB"} : written(rate * unit::second, Form::Decimal, style);
    return {size.number, size.unit + "/s"};
}

Written written(Seconds time, Form /*form*/, const Style& /*style*/) {
    if (time == Seconds() || time == unit::year) {
        return time == Seconds() ? Written{"0", " s"} : Written{"1", phrase(" year")};
    }
    return scaled(time.value(), {{1e-6, " µs"},
                                 {1e-3, " ms"},
                                 {1, " s"},
                                 {unit::minute.value(), " min", 5},
                                 {unit::hour.value(), " h"},
                                 {unit::day.value(), " days", 2},
                                 {unit::year.value(), " years", 1.1}});
}

Written written(Share share, Form /*form*/, const Style& /*style*/) {
    return {formatNumber(share.value() * 100), " %"};
}

Written written(Count count, Form form, const Style& /*style*/) {
    return asNumber(form == Form::Short
                        ? scaled(count.value(), {{1, ""}, {1e3, "k"}, {1e6, "M"}, {1e9, "B"}, {1e12, "T"}})
                        : scaled(count.value(), {{1, ""}, {1e6, " million"}, {1e9, " billion"}, {1e12, " trillion"}}));
}

Written written(OpRate rate, Form form, const Style& style) {
    return {written(rate * unit::second, form, style).number + "/s"};
}

Written written(Watts power, Form /*form*/, const Style& /*style*/) {
    return scaled(power.value(), {{1, " W"}, {1e3, " kW"}, {1e6, " MW"}});
}

Written written(Money amount, Form form, const Style& style) {
    if (style.hidePrices) {
        return {phrase("[withheld]")};
    }
    const double size = std::abs(style.currency.numberOf(amount));
    const QString sign = (amount < Money() ? "-" : "") + signOf(style.currency.code);
    if (form == Form::Usual && size >= 100) {
        return {sign + asNumber(scaled(size, {{1, ""}, {1e6, " M"}, {1e9, " B"}})).number};
    }
    if (const double cents = std::round(size * 100); form == Form::Exact && size >= 100 && std::fmod(cents, 100) != 0) {
        return {sign + formatInteger(std::llround(std::floor(cents / 100))) +
                QString::asprintf(".%02.0f", std::fmod(cents, 100))};
    }
    // A sum that was converted there and back may be a hair off.
    if (form == Form::Whole || size >= 100 || std::abs(size - std::round(size)) <= size * 1e-12) {
        return {sign + formatInteger(std::llround(std::min(size, 9e18)))};
    }
    return {sign + (size < 0.1 ? formatNumber(size) : QString::number(size, 'f', 2))};
}

Written written(const Message& message, const Style& style) {
    const Message::Amount* amount = message.amount();
    if (!amount) {
        return {render(message, style)};
    }
    Written quantity = std::visit([&](auto value) { return written(value, amount->form, style); }, amount->value);
    if (style.unbroken) {
        for (QString* part : {&quantity.number, &quantity.unit}) {
            part->replace(u' ', QChar::Nbsp).replace(u'/', QStringLiteral("/\u2060"));
        }
    }
    return quantity;
}

QString rangeText(const Written& low, const Written& high) {
    const QString end = high.number + high.unit;
    return low.number + low.unit == end
               ? end
               : phrase("%1 to %2", low.unit == high.unit ? low.number : low.number + low.unit, end);
}

} // namespace

QString render(const Message& message, const Style& style) {
    if (message.amount()) {
        return asNumber(written(message, style)).number;
    }
    const Message::Compound* compound = message.compound();
    if (!compound) {
        return style.hidePrices ? withheld(message.plainText()) : message.plainText();
    }
    if (compound->join == Message::Join::Range) {
        return rangeText(written(compound->parts.first(), style), written(compound->parts.last(), style));
    }
    const QStringList parts = renderEach(compound->parts, style);
    if (compound->join == Message::Join::Pattern) {
        return fillPhrase(compound->pattern, {parts.data(), static_cast<size_t>(parts.size())});
    }
    return compound->join == Message::Join::Capital ? capitalised(parts.first()) : parts.join(compound->separator);
}

QString renderUnbroken(const Message& message, Style style) {
    style.unbroken = true;
    return render(message, style).replace("≈ ", QStringLiteral("≈\u00a0")).replace(" ×", QStringLiteral("\u00a0×"));
}

QStringList renderEach(const Messages& messages, const Style& style) {
    return mapped<QStringList>(messages, [&](const Message& message) { return render(message, style); });
}

QString withheld(const QString& text) {
    return withSumsReplaced(text, phrase("[withheld]"));
}

} // namespace millrace
