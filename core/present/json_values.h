#pragma once

#include "core/base/notation.h"
#include "core/design/json_text.h"
#include "core/result/result.h"

#include <nlohmann/json.hpp>

/// Values as the commands print them: numbers in base units, and null for what is unknown or empty.
namespace millrace {

inline Json json(const QString& text) {
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

inline Json json(const QStringList& texts) {
    Json list = Json::array();
    for (const QString& text : texts) {
        list.push_back(json(text));
    }
    return list;
}

inline Json json(bool flag) {
    return flag;
}

inline Json json(std::monostate /*nothing*/) {
    return {};
}

template <Dimension Of>
Json json(Quantity<Of> quantity) {
    return quantity.value();
}

inline Json json(Money amount) {
    return notation().currency.numberOf(amount);
}

template <class Value>
Json json(const std::optional<Value>& value) {
    return value ? json(*value) : Json();
}

template <class Typed>
Json json(const Figure<Typed>& figure) {
    return json(figure.value);
}

inline Json json(const AnyQuantity& quantity) {
    return std::visit([](auto value) { return json(value); }, quantity);
}

/// The `cost` of `solve --json`.
Json costJson(const Cost& cost);

} // namespace millrace
