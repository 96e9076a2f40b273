#pragma once

#include "core/base/outcome.h"
#include "core/base/quantity.h"

/// Quantities as they are typed and stored. `parse(spell(x))` gives exactly `x`.
namespace millrace {

enum class Measure { Size, Rate, LinkSpeed, Time, Percent, Power, Energy, Operations, Number, Weight, Length };

/// The value in base units, or why the text is no such quantity.
Outcome<double> parseMeasure(Measure measure, const QString& text);
QString spellMeasure(Measure measure, double inBaseUnits);

Outcome<Price> parsePrice(const QString& text);
QString spellPrice(const Price& price);

/// "USD", "1 USD = 0.92 EUR" or "1 EUR = 1.09 USD". The code and its rate are one value, so neither outlasts the other.
Outcome<Currency> parseCurrency(const QString& text);
QString spellCurrency(const Currency& currency);

} // namespace millrace
