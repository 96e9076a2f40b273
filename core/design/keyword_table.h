#pragma once

#include "core/design/keywords.h"

/// Defines `keywords<Enum>()` from {key, label} pairs in the order of the enumeration.
#define MILLRACE_KEYWORDS(Enum, ...)                                                                                   \
    template <>                                                                                                        \
    std::span<const Keyword> keywords<Enum>() {                                                                        \
        static constexpr Keyword table[] = {__VA_ARGS__};                                                              \
        return table;                                                                                                  \
    }
