#pragma once

#include "core/base/quantity.h"

#include <QString>

namespace millrace {

/// How `format` writes sums and sizes. Each is written with its sign or unit, so any notation gives true figures.
struct Notation {
    Currency currency;
    bool binarySizes = false; ///< TiB for TB.

    bool operator==(const Notation&) const = default;
};

/// This thread's. It is dollars and TB unless a scope says otherwise.
const Notation& notation();

/// For a thread that serves one user, whose choice holds until the next.
void setNotation(const Notation& chosen);

/// Sets this thread's notation for as long as it lives. As a parameter, it would pass through every sentence.
class NotationScope {
public:
    explicit NotationScope(const Notation& chosen);
    /// Leaves the sizes as they are.
    explicit NotationScope(const Currency& currency);
    NotationScope(const NotationScope&) = delete;
    NotationScope& operator=(const NotationScope&) = delete;
    ~NotationScope();

private:
    Notation outer_;
};

/// Empty for a code that Millrace does not know.
std::optional<CurrencyCode> currencyCode(const QString& codeOrSign);
QStringList currencyCodes();

/// What stands before the digits: "$", "€", "CHF ".
QString signOf(const CurrencyCode& code);
/// "dollars", "euros", "CHF"
QString nameOf(const CurrencyCode& code);

} // namespace millrace
