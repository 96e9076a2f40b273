#pragma once

#include "core/design/fields.h"

namespace millrace {

struct Choice {
    QString value;
    QString label;

    bool operator==(const Choice&) const = default;
};

/// One field of one thing, bound to where its value is kept.
struct Entry {
    FieldInfo info;
    std::function<QStringList()> values;
    std::function<Outcome<>(const QStringList&)> assign;
    std::function<QString()> fallback; ///< What holds while it is unset.
    std::function<bool()> fallbackUnverified{};
    std::function<std::vector<Choice>()> choices; ///< Null where the value is typed.
    /// The change alone, for an entry of the design itself. It refers to no document, so any thread may call it.
    std::function<Outcome<>(Design&, const QStringList&)> change{};
    std::function<void()> sweep{}; ///< Null unless it is a number of the design.
    std::function<bool()> mixed{}; ///< Of several elements: their values differ.

    bool isMixed() const { return mixed && mixed(); }
    bool isNumeric() const { return !choices && info.shape != Shape::Text; }
};

class Document;
/// An entry with the field's own default and fixed choices; `values` and `assign` are left to the caller.
Entry plainEntryFor(const FieldInfo& field);

/// An entry with the field's own default and choices; `values` and `assign` are left to the caller. A choice of nodes
/// or parts is narrowed to `kinds`, if any are given.
Entry entryFor(const Document& document, const FieldInfo& field, const std::vector<Kind>& kinds = {});

/// The fields of a node, link, platform or workload.
std::vector<Entry> entriesOfElement(Document& document, const QString& id);
/// The fields of a node's part that it may override.
std::vector<Entry> overridesOfNode(Document& document, const QString& id);
inline constexpr int mostEditedTogether = 50;
/// The fields, overrides included, that all these elements have. An entry sets them all in one edit.
std::vector<Entry> entriesOfSeveral(Document& document, const QStringList& ids);
/// The name and date of a later phase.
std::vector<Entry> entriesOfPhase(Document& document, size_t phase);
/// The title and the site.
std::vector<Entry> entriesOfDesign(Document& document);

} // namespace millrace
