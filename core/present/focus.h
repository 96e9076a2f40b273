#pragma once

#include "core/present/render.h"
#include "core/result/result.h"

namespace millrace::report {

/// The workload and the platform that a view speaks of. Either may be null.
struct Focus {
    const Result& result;
    const WorkloadResult* workload = nullptr;
    const PlatformResult* platform = nullptr;
    Style style{result.cost.currency}; ///< For the axes of charts.

    bool livesHere() const { return workload && platform && workload->platform == platform->id; }
    /// An archive has no path of its own, and a fleet only with a cache.
    bool readsHere() const {
        return livesHere() && (workload->work == Work::Training || (workload->serving && workload->pace.value));
    }
    /// The platform, and the workload too where there are several.
    QString pathName() const;
    /// Where the workload's checkpoints go; without a workload on this platform, the platform itself.
    const PlatformResult* writeTarget() const;
    /// The workload's check with this id, else the whole design's, else null.
    const Check* check(CheckKind kind) const;

    /// The part of the required read rate that the storage must deliver: the workload's caches supply the rest.
    std::optional<ByteRate> readsFromStorage() const;

    /// What that check requires, if there is one and it is of this type.
    template <class Typed>
    std::optional<Typed> required(CheckKind kind) const {
        const Check* found = check(kind);
        const Typed* value = found ? std::get_if<Typed>(&found->limit) : nullptr;
        return value ? std::optional(*value) : std::nullopt;
    }

    /// The strictest of `needed` and the figures that the customer's own requirements state.
    template <class Typed>
    std::optional<Typed> asked(CheckKind kind, std::optional<Typed> needed) const {
        for (const Compliance& requirement : result.requirements) {
            for (const Check& each : requirement.checks) {
                if (each.kind == kind && workload && each.workload == workload->id && requirement.ownFigure) {
                    const Typed figure = std::get<Typed>(each.limit);
                    needed = each.bound() == Bound::AtLeast ? std::max(needed.value_or(figure), figure)
                                                            : std::min(needed.value_or(figure), figure);
                }
            }
        }
        return needed;
    }
};

/// An empty or unknown id gives way to what goes with the other one, then to the first in the design.
Focus focusOn(const Result& result, const QString& workloadId, const QString& platformId);

bool uses(const WorkloadResult& workload, const QString& platformId);

} // namespace millrace::report
