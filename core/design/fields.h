#pragma once

#include "core/design/design.h"

#include <functional>

/// Every field of a design, described once for files, the catalog, the inspector and error messages.
namespace millrace {

/// How a value is written in a file. `Quantity` is a text with a unit.
enum class Shape { Text, Quantity, Integer, Number, Flag, FlagOrInteger };

/// What the ids in a field name.
enum class Refers { Nothing, Node, Platform, Workload, Element, Part, Drive, Enclosure };

struct FieldInfo {
    QString key; ///< As in the file, with a dot for each level: "dataset.file_size".
    const char* label = "";
    const char* help = "";
    QString fallback{}; ///< The default, where it is the same in every design; else see `Result::defaults`.
    Shape shape = Shape::Text;
    bool list = false;
    bool money = false; ///< Its values hold sums.
    bool required = false;
    bool advanced = false; ///< Rarely set; editors may fold it away.
    bool internal = false; ///< Kept by the program; editors leave it out.
    bool unlisted = false; ///< The seller's own business. No document lists it among a design's terms.
    Refers refers = Refers::Nothing;
    std::span<const Keyword> choices;
    std::vector<Kind> kinds; ///< For a part's field: the kinds that have it. Empty: all.

    bool appliesTo(Kind kind) const { return kinds.empty() || std::ranges::find(kinds, kind) != kinds.end(); }
};

template <class Owner>
struct Field : FieldInfo {
    /// The value as it would be typed ("7.68 TB", "true", "roce"): no entry when unset, several for a list.
    std::function<QStringList(const Owner&)> values;
    /// Sets the field from typed text, or unsets it given no entries. A failure gives the cause and changes nothing.
    std::function<Outcome<>(Owner&, const QStringList&)> assign;
    /// The value in base units. Null for fields that are not numbers.
    std::function<std::optional<double>(const Owner&)> number;
    std::function<void(Owner&, double)> setNumber;
};

/// For parts, profiles, tariffs, elements, records, the site and the presentation; in the order of the file.
/// A node's `overrides` have the fields of a part.
template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();
// clang-format off
template <> const std::vector<Field<Node>>& fieldsOf();
template <> const std::vector<Field<Link>>& fieldsOf();
template <> const std::vector<Field<Platform>>& fieldsOf();
template <> const std::vector<Field<Workload>>& fieldsOf();
template <> const std::vector<Field<Note>>& fieldsOf();
template <> const std::vector<Field<Part>>& fieldsOf();
template <> const std::vector<Field<Profile>>& fieldsOf();
template <> const std::vector<Field<Tariff>>& fieldsOf();
template <> const std::vector<Field<Site>>& fieldsOf();
template <> const std::vector<Field<Measurement>>& fieldsOf();
template <> const std::vector<Field<Decision>>& fieldsOf();
template <> const std::vector<Field<Presentation>>& fieldsOf();
template <> const std::vector<Field<Quote>>& fieldsOf();
template <> const std::vector<Field<Requirement>>& fieldsOf();
template <> const std::vector<Field<LaterPhase>>& fieldsOf();
// clang-format on

template <class Owner>
const Field<Owner>* findField(const QString& key) {
    const auto& fields = fieldsOf<Owner>();
    const auto found = std::ranges::find(fields, key, &FieldInfo::key);
    return found == fields.end() ? nullptr : &*found;
}

/// Whether a node may override this field of its part.
bool overridable(const FieldInfo& partField);

/// One field of one node, link, platform or workload. A node's overrides have keys like "set.usable".
struct Change {
    QString element;
    QString key;
    QStringList values;

    bool operator==(const Change&) const = default;
};

Outcome<> applyChange(Design& design, const Change& change);

} // namespace millrace
