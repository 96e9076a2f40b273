#pragma once

#include "core/design/field_table.h"

#include <cmath>

/// The fields that several kinds of element have.
namespace millrace {

template <class Owner>
void addIdAndName(FieldTable<Owner>& table) {
    table.add("id", &Owner::id, codec::text(), "Id").required().internal();
    table.add("name", &Owner::name, codec::text(), "Name");
}

inline Outcome<> assignPosition(std::optional<Position>& position, const QStringList& texts) {
    constexpr double farthest = 1e7;
    bool validX = false;
    bool validY = false;
    const Position parsed{texts.value(0).toDouble(&validX), texts.value(1).toDouble(&validY)};
    const bool valid = texts.size() == 2 && validX && validY && std::hypot(parsed.x, parsed.y) < farthest;
    if (!texts.isEmpty() && !valid) {
        return Failure(phrase("a position is two numbers, such as [120, 40]."));
    }
    position = valid ? std::optional(parsed) : std::nullopt;
    return {};
}

template <class Owner>
void addDiscount(FieldTable<Owner>& table, const char* help) {
    table.add("discount", &Owner::discount, codec::share(1), "Discount", help)
        .fallback("the site's")
        .advanced()
        .unlisted();
}

template <class Owner>
void addPosition(FieldTable<Owner>& table) {
    table.add({{.key = "position", .label = "Position", .shape = Shape::Number, .list = true, .internal = true},
               [](const Owner& owner) {
                   return owner.position ? QStringList{spellMeasure(Measure::Number, owner.position->x),
                                                       spellMeasure(Measure::Number, owner.position->y)}
                                         : QStringList();
               },
               [](Owner& owner, const QStringList& texts) { return assignPosition(owner.position, texts); }});
}

} // namespace millrace
