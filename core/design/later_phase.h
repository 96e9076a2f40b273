#pragma once

#include "core/design/design.h"
#include "core/design/fields.h"

namespace millrace {

inline constexpr size_t mostPhases = 12;

/// What is added to the design on a date. Each phase builds on the one before.
struct LaterPhase {
    QString name;
    QString date;
    std::vector<Change> changes;

    bool operator==(const LaterPhase&) const = default;
};

/// The first is number 0.
QString phaseName(const Design& design, size_t phase);

/// Whether a phase may set this field of this element.
bool changesByPhase(const Design& design, const QString& element, const QString& key);

/// Of the field that it sets, in a sentence.
QString labelOf(const Design& design, const Change& change);

/// The field as the phases up to this one have set it; none where they have left it alone.
std::optional<QStringList> valueInPhase(const Design& design, size_t phase, const QString& element, const QString& key);

/// Sets the field from this phase on. Without values it goes back to what the phase before has.
Outcome<> setInPhase(Design& design, size_t phase, const Change& change);

/// Makes one phase's changes, or says which cannot be made.
Outcome<> applyPhase(Design& design, const LaterPhase& phase);

/// Drops the changes to what is no longer there.
void prunePhases(Design& design);

} // namespace millrace
