#include "core/base/parse.h"

#include "core/base/digits.h"
#include "core/base/phrase.h"

#include <QRegularExpression>

#include <cmath>
#include <vector>

namespace millrace {
namespace {

struct Unit {
    QString spelling;
    double factor;
    QStringList aliases; ///< In lower case.
};

std::vector<Unit> sizeUnits(const QString& suffix) {
    std::vector<Unit> units{{"B" + suffix, 1, {"byte" + suffix, "bytes" + suffix}}};
    const QString prefixes = QStringLiteral("kMGTPE");
    const QStringList words{"kilo", "mega", "giga", "tera", "peta", "exa"};
    for (int power = 1; power <= prefixes.size(); ++power) {
        const QChar prefix = prefixes[power - 1];
        units.push_back({prefix + ("B" + suffix),
                         std::pow(1000.0, power),
                         {prefix.toLower() + ("byte" + suffix), words[power - 1] + "byte" + suffix,
                          words[power - 1] + "bytes" + suffix}});
        units.push_back(
            {prefix.toUpper() + ("iB" + suffix), std::pow(1024.0, power), {prefix.toLower() + ("i" + suffix)}});
    }
    return units;
}

std::vector<Unit> rateUnits() {
    std::vector<Unit> units = sizeUnits(QStringLiteral("/s"));
    const QString prefixes = QStringLiteral("kMGT");
    for (int power = 1; power <= prefixes.size(); ++power) {
        const QChar prefix = prefixes[power - 1];
        units.push_back({prefix + QStringLiteral("b/s"),
                         std::pow(1000.0, power) / 8,
                         {prefix.toLower() + QStringLiteral("bit/s")}});
    }
    return units;
}

const std::vector<Unit>& unitsOf(Measure measure) {
    static const std::vector<Unit> rates = rateUnits();
    static const std::vector<Unit> tables[] = {
        sizeUnits({}),
        rates,
        rates,
        {{"us", 1e-6, {"µs", "μs", "usec"}},
         {"ms", 1e-3, {"msec"}},
         {"s", 1, {"sec", "second", "seconds"}},
         {"min", 60, {"mins", "minute", "minutes"}},
         {"h", unit::hour.value(), {"hr", "hrs", "hour", "hours"}},
         {"d", unit::day.value(), {"day", "days"}},
         {"weeks", unit::day.value() * 7, {"w", "week"}},
         {"months", unit::month.value(), {"mo", "month"}},
         {"y", unit::year.value(), {"yr", "year", "years"}}},
        {{"%", 0.01, {"percent"}}},
        {{"W", 1, {"watt", "watts"}}, {"kW", 1e3, {}}, {"MW", 1e6, {}}},
        {{"USD/kWh", unit::usdPerKwh.value(), {"$/kwh"}}, {"USD/MWh", unit::usdPerKwh.value() / 1000, {"$/mwh"}}},
        {{"/s", 1, {"", "iops", "op/s", "ops/s"}},
         {"k/s", 1e3, {"k", "kiops"}},
         {"M/s", 1e6, {"m", "miops", "million/s"}}},
        {{"", 1, {}},
         {"k", 1e3, {}},
         {"million", 1e6, {"m"}},
         {"billion", 1e9, {"b", "bn"}},
         {"trillion", 1e12, {"t"}}},
        {{"lb", 0.45359237, {"lbs", "pound", "pounds"}}, {"kg", 1, {"kgs", "kilogram", "kilograms"}}},
        {{"ft", 0.3048, {"feet"}}, {"m", 1, {"metre", "metres", "meter", "meters"}}, {"km", 1e3, {}}},
    };
    return tables[static_cast<size_t>(measure)];
}

QString exampleOf(Measure measure) {
    constexpr const char* examples[] = {
        "a size such as 180 TB",        "a rate such as 60 GB/s",   "a speed such as 400 Gb/s",
        "a time such as 20 min",        "a share such as 25 %",     "a power such as 10 kW",
        "a price such as 0.10 USD/kWh", "a rate such as 200000 /s", "a number",
        "a weight such as 900 kg",      "a length such as 3 m"};
    return phrase(examples[static_cast<size_t>(measure)]);
}

/// Into its number and its unit.
std::pair<QString, QString> split(const QString& text) {
    // What stands before the number, as in "$0.10/kWh" and "FC32", is part of the unit.
    static const QRegularExpression pattern(
        R"(^(\$ ?|(?i:FC) ?)?\+?([1-9]\d{0,2}(?:[ '’]\d{3})+(?:[.,]\d+)?(?!\d)|[\d.,]+(?:[eE][+-]?\d+)?)(.*)$)");
    const QRegularExpressionMatch match = pattern.match(text.simplified());
    return {match.captured(2), match.captured(1).append(match.captured(3)).remove(u' ')};
}

std::optional<double> namedSpeed(const QString& text) {
    static const QStringList infiniband{"EDR", "EDR100", "HDR100", "HDR",    "HDR200", "NDR200",
                                        "NDR", "NDR400", "XDR",    "XDR800", "FDR"};
    constexpr double gigabits[] = {100, 100, 100, 200, 200, 200, 400, 400, 800, 800, 56};
    static const QRegularExpression filler(R"(\b(IB|INFINIBAND)\b|[\s-])");
    const qsizetype index = infiniband.indexOf(text.toUpper().remove(filler));
    return index < 0 ? std::nullopt : std::optional(gigabits[index] * unit::gbps.value());
}

/// "b" is a bit and "B" a byte; all lower case could be either.
Outcome<double> rateFactor(QString written) {
    if (written.compare("G", Qt::CaseInsensitive) == 0 || written.compare("GbE", Qt::CaseInsensitive) == 0) {
        return unit::gbps.value();
    }
    if (written.compare("GFC", Qt::CaseInsensitive) == 0 || written.compare("FC", Qt::CaseInsensitive) == 0) {
        return (unit::mBps * 100).value(); // Fibre Channel names count line coding: 32GFC carries 3,200 MB/s.
    }
    static const QRegularExpression perSecond("(ps|/sec|/s)$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lettered("^([kmgtpeKMGTPE])([bB])/s$");
    if (written.size() == 4 && written.endsWith("BPS")) {
        return Failure(phrase("'%1' could be bits or bytes; write %2b/s or %2B/s.", written, written.left(1)));
    }
    const bool bps = written.endsWith("bps");
    written.replace(perSecond, "/s");
    if (const QRegularExpressionMatch match = lettered.match(written); match.hasMatch()) {
        const QString prefix = match.captured(1) == "K" || match.captured(1) == "k" ? "k" : match.captured(1).toUpper();
        if (match.captured(2) == "b" && prefix != match.captured(1) && prefix != "k" && !bps) {
            return Failure(phrase("'%1' could be bits or bytes; write %2b/s or %2B/s.", written, prefix));
        }
        written = prefix + match.captured(2) + "/s";
    }
    for (const Unit& candidate : unitsOf(Measure::Rate)) {
        const bool binary = candidate.spelling.contains(u'i') && !written.contains("ib/");
        if (candidate.spelling.compare(written, binary ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0 ||
            candidate.aliases.contains(written.toLower())) {
            return candidate.factor;
        }
    }
    return Failure(QString());
}

/// An empty failure means that the unit is not one of this measure.
Outcome<double> factorOf(Measure measure, const QString& written) {
    if (measure == Measure::LinkSpeed && (written == "Gb" || written.compare("Gbit", Qt::CaseInsensitive) == 0)) {
        return unit::gbps.value();
    }
    if (measure == Measure::Rate || measure == Measure::LinkSpeed) {
        const bool bare = written.compare("G", Qt::CaseInsensitive) == 0;
        return bare && measure == Measure::Rate ? Failure(phrase("'G' could be bits or bytes; write Gb/s or GB/s."))
                                                : rateFactor(written);
    }
    if (measure == Measure::Size && written.size() >= 2 && written.front().isUpper() && written.back() == u'b') {
        return Failure(phrase("'%1' would be bits; write %2B for bytes.", written, written.chopped(1)));
    }
    if (measure == Measure::Power && written.startsWith(u'm') && written.compare("mW", Qt::CaseInsensitive) == 0) {
        return Failure(phrase("'%1' could be milliwatts; write W, kW or MW.", written));
    }
    for (const Unit& candidate : unitsOf(measure)) {
        if (candidate.spelling.compare(written, Qt::CaseInsensitive) == 0 ||
            candidate.aliases.contains(written.toLower())) {
            return candidate.factor;
        }
    }
    return Failure(QString());
}

/// Dividing by 100 gives the number nearest to 0.7 for 70 %; multiplying by 0.01 does not.
double inUnit(double number, double factor) {
    const double divisor = std::round(1 / factor);
    return factor < 1 && std::abs((divisor * factor) - 1) < 1e-9 ? number / divisor : number * factor;
}

/// Fifteen digits survive the way into base units and back.
double toLastingDigits(double number) {
    return QString::number(number, 'g', 15).toDouble();
}

} // namespace

Outcome<double> parseMeasure(Measure measure, const QString& text) {
    if (const auto named = measure == Measure::LinkSpeed ? namedSpeed(text) : std::nullopt) {
        return *named;
    }
    if (text.trimmed().startsWith(u'-')) {
        return Failure(phrase("'%1' is negative.", text));
    }
    const auto [digits, written] = split(text);
    const Outcome<double> factor = digits.isEmpty() ? Failure(QString()) : factorOf(measure, written);
    if (!factor) {
        const bool bare = !digits.isEmpty() && written.isEmpty();
        return Failure(!factor.error().isEmpty() ? factor.error()
                       : bare                    ? phrase("'%1' has no unit; give %2.", text, exampleOf(measure))
                                                 : phrase("'%1' is not %2.", text.left(80), exampleOf(measure)));
    }
    const Outcome<double> number = parseNumber(digits);
    if (!number) {
        return number;
    }
    // Only the base unit can spell more digits exactly, and shares and energy prices are never written in it.
    const bool hasBaseUnit = std::ranges::any_of(unitsOf(measure), [](const Unit& known) { return known.factor == 1; });
    return inUnit(hasBaseUnit ? *number : toLastingDigits(*number), *factor);
}

QString spellMeasure(Measure measure, double inBaseUnits) {
    if (measure == Measure::Number) {
        return shortestDigits(inBaseUnits);
    }
    if (measure == Measure::Operations) {
        return shortestDigits(inBaseUnits) + " /s";
    }
    // The fewest digits that give the value back, so "512 GiB" and "20 min" stay as they were typed.
    const auto& units = unitsOf(measure);
    QString best;
    qsizetype bestCost = std::numeric_limits<qsizetype>::max();
    for (const Unit& candidate : units) {
        const bool bits = candidate.spelling.endsWith("b/s");
        const double number = toLastingDigits(inBaseUnits / candidate.factor);
        const QString digits = shortestDigits(candidate.factor == 1 ? inBaseUnits : number);
        const bool exact = candidate.factor == 1 || inUnit(number, candidate.factor) == inBaseUnits;
        const bool unusual =
            bits != (measure == Measure::LinkSpeed) || candidate.spelling == "weeks" || candidate.spelling == "USD/MWh";
        const qsizetype cost = digits.size() + (number < 1 ? 2 : 0) + (unusual ? 100 : 0) + (exact ? 0 : 1000);
        if (cost <= bestCost && (number > 0 || best.isEmpty())) {
            best = digits + u' ' + candidate.spelling;
            bestCost = cost;
        }
    }
    return best;
}

} // namespace millrace
