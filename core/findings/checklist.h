#pragma once

#include "core/design/design.h"
#include "core/design/records.h"
#include "core/result/result.h"

/// The risks of a design and the items that it leaves to confirm, each with what the architect decided about it.
namespace millrace {

struct Risk {
    Finding finding;
    std::optional<Decision> decision; ///< Set once it is accepted.
};

/// Something that a drawing cannot show.
struct Confirmation {
    QString id; ///< "confirm-backup". It stands in a decision where a finding's rule does.
    QStringList elements;
    QString subject; ///< "Backup"
    Message text;
    std::optional<Decision> decision{}; ///< Set once it is ticked.
};

struct Checklist {
    std::vector<Risk> risks; ///< Gravest first.
    std::vector<Confirmation> items;
};

/// `result` is that of `design`. A decision whose risk or item has gone is left out.
Checklist checklistOf(const Design& design, const Result& result);

/// Gravest first, and within one severity the open ones before the accepted.
std::vector<Risk> mainRisksOf(const Design& design, const Result& result, size_t most);

/// "Accepted by Ana Ruiz on 2027-01-31: the note", with as much as was recorded; empty while it is open.
QString decisionText(const Risk& risk);
/// The same with "Confirmed".
QString decisionText(const Confirmation& item);

/// Stores a decision, in place of any on the same rule and elements. `result` is that of `design`.
/// This and `withdrawDecision` also drop the decisions whose risk has gone, unless the design is half drawn.
void recordDecision(Design& design, const Result& result, const Decision& decision);
void withdrawDecision(Design& design, const Result& result, const Decision& decision);

} // namespace millrace
