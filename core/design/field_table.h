#pragma once

#include "core/base/phrase.h"
#include "core/design/codecs.h"
#include "core/design/defaults.h"
#include "core/design/part.h"

/// Builds the tables behind `fieldsOf`.
namespace millrace {

template <class Owner>
class FieldTable {
public:
    /// Adds a field held directly by the owner.
    template <class Slot, class Value>
    FieldTable& add(const char* key, Slot Owner::* member, const Codec<Value>& codec, const char* label,
                    const char* help = "") {
        return bind<Slot, Value>(key, [member](Owner& owner) -> Slot& { return owner.*member; }, codec, label, help);
    }

    /// Adds a field of one of the owner's groups.
    template <class Group, class Slot, class Value>
    FieldTable& add(const char* key, Group Owner::* group, Slot Group::* member, const Codec<Value>& codec,
                    const char* label, const char* help = "") {
        return bind<Slot, Value>(
            key, [group, member](Owner& owner) -> Slot& { return owner.*group.*member; }, codec, label, help);
    }

    /// Adds a field of a group within a group.
    template <class Outer, class Inner, class Slot, class Value>
    FieldTable& add(const char* key, Outer Owner::* outer, Inner Outer::* inner, Slot Inner::* member,
                    const Codec<Value>& codec, const char* label, const char* help = "") {
        return bind<Slot, Value>(
            key, [outer, inner, member](Owner& owner) -> Slot& { return owner.*outer.*inner.*member; }, codec, label,
            help);
    }

    FieldTable& add(Field<Owner> field) {
        fields_.push_back(std::move(field));
        return *this;
    }

    // These describe the field added last.
    FieldTable& required() { return with(&FieldInfo::required, true); }
    FieldTable& advanced() { return with(&FieldInfo::advanced, true); }
    FieldTable& internal() { return with(&FieldInfo::internal, true); }
    FieldTable& unlisted() { return with(&FieldInfo::unlisted, true); }
    FieldTable& fallback(const char* text) { return with(&FieldInfo::fallback, phrase(text)); }
    FieldTable& usually(double number) {
        Owner example;
        fields_.back().setNumber(example, number);
        return with(&FieldInfo::fallback, fields_.back().values(example).first());
    }
    FieldTable& refers(Refers target) { return with(&FieldInfo::refers, target); }
    FieldTable& only(std::vector<Kind> kinds) { return with(&FieldInfo::kinds, std::move(kinds)); }

    std::vector<Field<Owner>> take() { return std::move(fields_); }

private:
    template <class Member>
    FieldTable& with(Member FieldInfo::* member, Member value) {
        fields_.back().*member = std::move(value);
        return *this;
    }

    template <class Slot, class Value>
    static QStringList spellSlot(const Slot& slot, const Codec<Value>& codec) {
        if constexpr (std::same_as<Slot, QString>) {
            return slot.isEmpty() ? QStringList() : QStringList(slot);
        } else if constexpr (std::same_as<Slot, Value>) {
            return {codec.spell(slot)};
        } else if constexpr (std::same_as<Slot, std::optional<Value>>) {
            return slot ? QStringList(codec.spell(*slot)) : QStringList();
        } else {
            return mapped<QStringList>(slot, codec.spell);
        }
    }

    template <class Slot, class Value>
    static Outcome<> parseSlot(Slot& slot, const QStringList& texts, const Codec<Value>& codec) {
        Slot parsed{};
        for (const QString& text : texts) {
            Outcome<Value> value = codec.parse(text);
            if (!value) {
                return Failure(value.error());
            }
            if constexpr (isList<Slot, Value>) {
                parsed.push_back(*std::move(value));
            } else {
                parsed = *std::move(value);
            }
        }
        slot = std::move(parsed);
        return {};
    }

    template <class Value, class... Types>
    static constexpr bool isAnyOf = (std::same_as<Value, Types> || ...);

    template <class Slot, class Value>
    static constexpr bool isList = !std::same_as<Slot, Value> && !std::same_as<Slot, std::optional<Value>>;

    template <class Slot, class Value>
    FieldTable& bind(const char* key, const std::function<Slot&(Owner&)>& slot, const Codec<Value>& codec,
                     const char* label, const char* help) {
        Field<Owner> field{{.key = key,
                            .label = label,
                            .help = help,
                            .shape = codec.shape,
                            .list = isList<Slot, Value>,
                            .money = isAnyOf<Value, Price, Money, EnergyPrice, EgressTier, SizePrice>,
                            .choices = codec.choices}};
        const auto read = [slot](const Owner& owner) -> const Slot& { return slot(const_cast<Owner&>(owner)); };
        field.values = [read, codec](const Owner& owner) { return spellSlot(read(owner), codec); };
        field.assign = [slot, codec](Owner& owner, const QStringList& texts) {
            return parseSlot(slot(owner), texts, codec);
        };
        if constexpr (std::same_as<Slot, std::optional<Value>> &&
                      (std::is_arithmetic_v<Value> || requires(Value value) { value.value(); })) {
            field.number = [read](const Owner& owner) -> std::optional<double> {
                if constexpr (std::is_arithmetic_v<Value>) {
                    return read(owner);
                } else {
                    return read(owner) ? std::optional(read(owner)->value()) : std::nullopt;
                }
            };
            field.setNumber = [slot](Owner& owner, double number) { slot(owner) = static_cast<Value>(number); };
        }
        return add(std::move(field));
    }

    std::vector<Field<Owner>> fields_;
};

/// The fields that `describe` adds to a table on the first call. Each lambda has its own type, and so its own table.
template <class Owner, class Describe>
const std::vector<Field<Owner>>& builtOnce(Describe describe) {
    static const auto fields = [&] {
        FieldTable<Owner> table;
        describe(table);
        return table.take();
    }();
    return fields;
}

/// The `drives` group, which parts and nodes both have.
template <class Owner>
void addDriveFields(FieldTable<Owner>& table, const std::vector<Kind>& kinds) {
    table.add("drives.part", &Owner::drives, &Drives::part, codec::text(), "Drive").refers(Refers::Drive).only(kinds);
    table.add("drives.count", &Owner::drives, &Drives::count, codec::integer(0, 10'000), "Drives per unit").only(kinds);
    table
        .add("drives.capacity", &Owner::drives, &Drives::capacity,
             codec::size({unit::gB.value(), (unit::tB * 1000).value()}), "Drive size",
             "Picks a size of the drive; its price scales with it.")
        .only(kinds);
}

} // namespace millrace
