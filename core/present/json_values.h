#pragma once

#include "core/design/json_text.h"
#include "core/present/headline_figures.h"
#include "core/present/render.h"

#include <nlohmann/json.hpp>

/// Values as the commands print them: numbers in base units, and null for what is unknown or empty.
namespace millrace {

inline Json json(const QString& text) {
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

inline Json json(const QStringList& texts) {
    return mapped<std::vector<Json>>(texts, [](const QString& text) { return json(text); });
}

inline Json json(bool flag) {
    return flag;
}

template <Dimension Of>
Json json(Quantity<Of> quantity) {
    return quantity.value();
}

/// A sum needs its currency, as does all that may hold one.
Json json(Money amount) = delete;

inline Json json(Money amount, const Currency& currency) {
    return currency.numberOf(amount);
}

inline Json json(const Message& message, const Currency& currency) {
    return json(render(message, {currency}));
}

template <class Value, class... In>
Json json(const std::optional<Value>& value, const In&... currency) {
    return value ? json(*value, currency...) : Json();
}

template <class Typed, class... In>
Json json(const Figure<Typed>& figure, const In&... currency) {
    return json(figure.value, currency...);
}

inline Json json(const AnyQuantity& quantity, const Currency& currency) {
    const auto* sum = std::get_if<Money>(&quantity);
    const std::optional<double> number = sum ? currency.numberOf(*sum) : numberOf(quantity);
    return number ? Json(*number) : Json();
}

/// The `cost` of `solve --json`.
Json costJson(const Cost& cost);

} // namespace millrace
