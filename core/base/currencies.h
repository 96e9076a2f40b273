#pragma once

#include "core/base/quantity.h"

#include <QStringList>

namespace millrace {

/// Empty for a code that Millrace does not know.
std::optional<CurrencyCode> currencyCode(const QString& codeOrSign);
QStringList currencyCodes();

/// What stands before the digits: "$", "€", "CHF ".
QString signOf(const CurrencyCode& code);
/// "dollars", "euros", "CHF"
QString nameOf(const CurrencyCode& code);

} // namespace millrace
