#pragma once

#include "core/design/design.h"
#include "core/design/rack_terms.h"

namespace millrace {

/// In place of any earlier pin of that unit or shelf.
void pinUnit(Design& design, const QString& node, const Pin& pin);
/// Only which unit or shelf it is counts.
void unpinUnit(Design& design, const QString& node, const Pin& pin);
void unpinAll(Design& design);

} // namespace millrace
