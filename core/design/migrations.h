#pragma once

#include "core/design/json_text.h"

namespace millrace {

inline constexpr int designFormatVersion = 2;

/// Brings the JSON of a design from an earlier format to today's, one format at a time.
void migrate(Json& design, int version);

} // namespace millrace
