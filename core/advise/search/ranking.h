#pragma once

#include "core/advise/advice.h"

namespace millrace {

inline constexpr const char* asDrawnKey = "as-drawn";
inline constexpr const char* unratedKey = "unrated";
inline constexpr const char* platformForEachKey = "a-platform-for-each";

inline Money totalOf(const Option& option) {
    return *option.result.cost.total.value;
}

/// Its total, and the GPU time that it wastes.
inline Money paidFor(const Option& option) {
    return totalOf(option) + option.result.idleCost().value_or(Money());
}

/// Candidates before rejected options, and then by `standingOf`.
bool ranksBefore(const Option& one, const Option& other);

/// The needs that alone keep it from being a candidate; none if something else does too.
std::optional<QStringList> waiversOf(const Option& option);

/// Sorts the options into the advice, and says why each stands where it does.
void rank(std::vector<Option> options, Advice& advice);

} // namespace millrace
