#pragma once

#include "core/design/keywords.h"

namespace millrace {

class PlatformRules;

std::span<const Keyword> platformTypes();

/// `type` must be one of `platformTypes()`.
const PlatformRules& rulesFor(const QString& type);

} // namespace millrace
