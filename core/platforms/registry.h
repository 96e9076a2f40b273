#pragma once

#include "core/design/platform_types.h"

namespace millrace {

class PlatformRules;

/// `type` must be one of `platformTypes()`.
const PlatformRules& rulesFor(const QString& type);

} // namespace millrace
