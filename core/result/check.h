#pragma once

#include "core/design/check_kind.h"
#include "core/result/figure.h"

#include <QStringList>

#include <algorithm>
#include <variant>

namespace millrace {

enum class Status { Fail, Unknown, Marginal, Pass };

enum class Bound { AtLeast, AtMost };

struct Check {
    CheckKind kind = CheckKind::Read;
    QString workload;  ///< Empty for checks of the whole design.
    QString title;     ///< "Read bandwidth"
    AnyQuantity limit; ///< What is asked for, or allowed.
    AnyQuantity actual;
    std::optional<Share> margin;      ///< 0.2: a fifth to spare. Negative: short.
    std::optional<Share> leastMargin; ///< The same at the bad end of the range.
    Status status = Status::Unknown;
    Message reason; ///< A sentence with the figures, and for a shortfall its cause.
    QStringList elements;
    Working working;
    bool ofOtherTier = false; ///< Of the space on a platform that takes its checkpoints, or stands behind.

    Bound bound() const { return kind >= CheckKind::Latency ? Bound::AtMost : Bound::AtLeast; }
    bool isAnyOf(std::initializer_list<CheckKind> kinds) const { return std::ranges::count(kinds, kind) > 0; }
    bool isLatency() const { return isAnyOf({CheckKind::Latency, CheckKind::MeanLatency}); }
};

} // namespace millrace
