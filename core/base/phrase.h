#pragma once

#include "core/base/format.h"

#include <QStringList>

#include <concepts>

namespace millrace {

/// Translates `pattern` and fills %1 to %9 in one pass, so that a user's text is never read as a placeholder.
QString fillPhrase(const char* pattern, std::initializer_list<QString> values);

template <class Value>
QString asText(const Value& value) {
    if constexpr (std::integral<Value>) {
        return formatInteger(static_cast<long long>(value));
    } else if constexpr (std::floating_point<Value>) {
        return formatNumber(value);
    } else if constexpr (std::convertible_to<Value, QString>) {
        return value;
    } else {
        return format(value);
    }
}

/// The core's `tr()`: `phrase("%1 needs %2", name, rate)` takes texts, numbers and quantities.
template <class... Values>
QString phrase(const char* pattern, const Values&... values) {
    return fillPhrase(pattern, {asText(values)...});
}

/// "1 drive", "24 drives": both patterns take the number as %1.
QString counted(long long number, const char* one, const char* many);

/// "a, b and c"
QString listed(const QStringList& items);

/// " Did you mean 'epochs'?" when a candidate is close to `word`, else nothing.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace millrace
