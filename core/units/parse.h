#pragma once

#include "core/text/outcome.h"
#include "core/units/quantity.h"

/// Quantities as they are typed and stored. `parse(spell(x))` gives exactly `x`.
namespace millrace {

enum class Measure { Size, Rate, LinkSpeed, Time, Percent, Power, Energy, Operations, Number };

/// The value in base units, or why the text is no such quantity.
Outcome<double> parseMeasure(Measure measure, const QString& text);
QString spellMeasure(Measure measure, double inBaseUnits);

Outcome<Price> parsePrice(const QString& text);
QString spellPrice(const Price& price);

} // namespace millrace
