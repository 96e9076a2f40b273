#include "core/present/focus.h"

#include "core/base/phrase.h"

namespace millrace::report {

bool uses(const WorkloadResult& workload, const QString& platformId) {
    return workload.platform == platformId || workload.checkpointPlatform == platformId ||
           (workload.tiers && workload.tiers->behind.contains(platformId));
}

QString Focus::pathName() const {
    return readsHere() && result.workloads.size() > 1 ? phrase("%1 on %2", workload->name, platform->name)
                                                      : platform->name;
}

const PlatformResult* Focus::writeTarget() const {
    const PlatformResult* tier = readsHere() ? findById(result.platforms, workload->checkpointPlatform) : nullptr;
    return tier ? tier : platform;
}

const Check* Focus::check(CheckKind kind) const {
    return firstWhere(result.checks, [&](const Check& each) {
        return each.kind == kind && (each.workload.isEmpty() || (workload && each.workload == workload->id));
    });
}

std::optional<ByteRate> Focus::readsFromStorage() const {
    const std::optional<ByteRate> rate = required<ByteRate>(CheckKind::Read);
    if (!rate || workload->mostRead.value <= workload->readPath.expected.value) {
        return rate;
    }
    return *rate * (workload->readPath.expected.value.value_or(*workload->mostRead.value) / *workload->mostRead.value);
}

Focus focusOn(const Result& result, const QString& workloadId, const QString& platformId) {
    Focus focus{result, findById(result.workloads, workloadId), findById(result.platforms, platformId)};
    if (focus.platform && !(focus.workload && uses(*focus.workload, platformId))) {
        const auto* user = findBy(result.workloads, &WorkloadResult::platform, platformId);
        user = user ? user : firstWhere(result.workloads, [&](const auto& job) { return uses(job, platformId); });
        focus.workload = user ? user : focus.workload;
    }
    if (!focus.workload && !result.workloads.empty()) {
        focus.workload = &result.workloads.front();
    }
    if (!focus.platform && focus.workload) {
        focus.platform = findById(result.platforms, focus.workload->platform);
    }
    if (!focus.platform && !result.platforms.empty()) {
        focus.platform = &result.platforms.front();
    }
    return focus;
}

} // namespace millrace::report
