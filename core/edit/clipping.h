#pragma once

#include "core/design/catalog_snapshot.h"

#include <QPointF>

namespace millrace {

/// The elements as a design of their own, with their places and parts. A platform takes its nodes along, and links
/// come where both their ends do. Quotes and measurements stay behind: they are of the original.
Design clippingOf(const Design& design, const QStringList& ids);

/// Adds a clipping under fresh ids, as near to `at` (else to where it stood) as there is room, and returns the ids.
/// A part that the design holds with other figures is added beside it.
Outcome<QStringList> pasteClipping(Design& design, const CatalogSnapshot& stock, Design clipping,
                                   std::optional<QPointF> at = {});

/// Pastes a copy that stays connected as the original is: to its switches, its platform and its clients. The copy of
/// something owned is to be bought.
Outcome<QStringList> duplicateElements(Design& design, const CatalogSnapshot& stock, const QStringList& ids);

/// Gives the content ids that are not taken, and returns them by the old ones. References to other ids stay.
std::map<QString, QString> renameElements(Design& content, QStringList taken);
/// Adds its elements, and the parts and profiles that the design lacks.
void appendContent(Design& design, const Design& content);

} // namespace millrace
