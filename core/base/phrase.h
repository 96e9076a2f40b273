#pragma once

#include "core/base/digits.h"
#include "core/base/message.h"

#include <QStringList>

#include <concepts>
#include <span>

namespace millrace {

/// Translates `pattern` and fills %1 to %9 in one pass, so that a user's text is never read as a placeholder.
QString fillPhrase(const char* pattern, std::span<const QString> values);

/// Plain numbers, weights and lengths read the same for everyone, and so are text at once.
template <class Value>
auto asText(const Value& value) {
    if constexpr (std::integral<Value>) {
        return formatInteger(static_cast<long long>(value));
    } else if constexpr (std::floating_point<Value>) {
        return formatNumber(value);
    } else if constexpr (std::same_as<Value, Kilograms>) {
        return QString(formatNumber(value.value()) + " kg");
    } else if constexpr (std::same_as<Value, Metres>) {
        return QString(formatNumber(value.value()) + " m");
    } else if constexpr (std::convertible_to<Value, QString>) {
        return QString(value);
    } else {
        return Message(value);
    }
}

/// The core's `tr()`: `phrase("%1 needs %2", name, rate)`. With a quantity among its values it gives a `Message`, and
/// else plain text.
template <class... Values>
auto phrase(const char* pattern, const Values&... values) {
    if constexpr ((std::same_as<decltype(asText(values)), QString> && ...)) {
        return fillPhrase(pattern, std::initializer_list<QString>{asText(values)...});
    } else {
        return Message(Message::Compound{Message::Join::Pattern, {asText(values)...}, pattern});
    }
}

/// "1 drive", "24 drives": both patterns take the number as %1.
QString counted(long long number, const char* one, const char* many);

/// "a, b and c"
QString listed(const QStringList& items);
Message listed(const Messages& items);

/// " Did you mean 'epochs'?" when a candidate is close to `word`, else nothing.
QString suggestion(const QString& word, const QStringList& candidates);

/// A title inside a sentence: "read bandwidth", but "GPU utilization".
QString inSentence(const QString& title);

} // namespace millrace
