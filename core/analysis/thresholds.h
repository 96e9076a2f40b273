#pragma once

#include "core/base/phrase.h"
#include "core/result/check.h"

/// Sets a figure and its range against a limit.
namespace millrace {

inline constexpr double tolerance = 1 + 1e-9;

/// More is better. `bound` is the most that an unknown figure can be.
template <class Typed>
Check atLeast(CheckKind kind, Typed required, const Figure<Typed>& available, std::optional<Typed> bound = {}) {
    Check check{.kind = kind, .title = labelOf(kind), .limit = required, .working = available.working};
    if (!available.value) {
        const bool hopeless = bound && *bound * tolerance < required;
        check.status = hopeless ? Status::Fail : Status::Unknown;
        check.reason =
            hopeless ? phrase("It needs %1, and the stages that are known allow %2 at most.", required, *bound)
                     : phrase("It needs %1; what is available is not known. %2", required, available.working.formula);
        return check;
    }
    check.actual = *available.value;
    if (required > Typed()) {
        check.margin = *available.value / required - unit::whole;
        check.leastMargin = available.lowest() / required - unit::whole;
    }
    check.status = *available.value * tolerance < required     ? Status::Fail
                   : available.lowest() * tolerance < required ? Status::Marginal
                                                               : Status::Pass;
    check.reason = check.status == Status::Marginal
                       ? phrase("It needs %1 and should get %2, but could get as little as %3.", required,
                                *available.value, available.lowest())
                   : available.basis == Basis::Measured
                       ? phrase("It needs %1; the measurement allows %2.", required, *available.value)
                       : phrase("It needs %1 and should get %2.", required, *available.value);
    return check;
}

/// Less is better: what the design takes, against what it is given.
template <class Typed>
Check atMost(CheckKind kind, const Figure<Typed>& taken, Typed allowed, const char* sentence) {
    Check check{.kind = kind, .title = labelOf(kind), .limit = allowed, .working = taken.working};
    if (!taken.value) {
        check.reason = taken.working.formula;
        return check;
    }
    check.actual = *taken.value;
    if (allowed > Typed()) {
        check.margin = unit::whole - *taken.value / allowed;
        check.leastMargin = unit::whole - taken.highest() / allowed;
    }
    check.status = *taken.value > allowed * tolerance      ? Status::Fail
                   : taken.highest() > allowed * tolerance ? Status::Marginal
                                                           : Status::Pass;
    check.reason = phrase(sentence, *taken.value, allowed);
    if (check.status == Status::Marginal) {
        check.reason += phrase(" It could be as much as %1.", taken.highest());
    }
    return check;
}

} // namespace millrace
