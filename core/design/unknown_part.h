#pragma once

#include "core/design/part.h"

namespace millrace {

/// Stands for hardware that a site has, and of which only the kind is known. Its id may be made longer.
Part unknownPart(Kind kind);
bool isUnknownPart(const Part& part);

} // namespace millrace
