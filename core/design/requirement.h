#pragma once

#include "core/base/parse.h"
#include "core/design/check_kind.h"
#include "core/design/design.h"

namespace millrace {

/// One line of the customer's request, and how it is answered: by a check, or in words.
struct Requirement {
    QString number; ///< The customer's own: "3.2.1".
    QString text;
    std::optional<CheckKind> check;
    QString workload;                    ///< Whose check it is. Empty: that of each workload.
    std::optional<MeasuredValue> figure; ///< In place of what the check asks for.
    QString answer;
    std::optional<bool> met; ///< The architect's word. It never overrules a check that does not pass.

    bool operator==(const Requirement&) const = default;
};

inline constexpr size_t mostRequirements = 1000;

/// None for a check that takes no figure.
std::optional<Measure> measureOf(CheckKind kind);

} // namespace millrace
