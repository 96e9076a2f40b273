#pragma once

#include "core/base/outcome.h"

/// Numbers without their unit, as people write them.
namespace millrace {

inline constexpr double largestNumber = 1e24;

/// What the one mark means in "1.250" and in "1,250", which alone do not show it.
struct LoneMarks {
    enum Meaning { Doubtful, Decimal, Thousands };

    Meaning point = Decimal;
    Meaning comma = Doubtful;
};

/// What the digits show: "1.250,50" and "7,5" have a decimal comma, and "1.250.000" no decimal point.
std::optional<QChar> decimalMarkIn(const QString& digits);

/// Reads "1250.5", "12,5", "1,250,000", "1 250" and "33.000,25", and refuses what could be read in two ways.
Outcome<double> parseNumber(const QString& digits, LoneMarks lone = {});

/// The fewest digits that are read as this number whatever a lone mark means.
QString plainDigits(double number);

/// The fewest digits that read back as the same number.
QString shortestDigits(double number);

/// The one rule by which every figure is rounded.
double toThreeDigits(double number);

QString formatNumber(double number);     ///< "0.81", "1,250"
QString formatInteger(long long number); ///< "12,512", every digit

} // namespace millrace
