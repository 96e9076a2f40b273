#include "core/report/sections/sections.h"

#include "core/base/phrase.h"

namespace millrace::report {

std::vector<Focus> workloadFocuses(const Result& result) {
    std::vector<Focus> focuses;
    for (const WorkloadResult& workload : result.workloads) {
        if (const PlatformResult* platform = findById(result.platforms, workload.platform)) {
            focuses.push_back({result, &workload, platform});
        }
    }
    return focuses;
}

std::vector<Focus> platformFocuses(const Result& result) {
    const bool anyUsed = std::ranges::any_of(result.platforms, &PlatformResult::used);
    std::vector<Focus> focuses;
    for (const PlatformResult& platform : result.platforms) {
        if (platform.used || !anyUsed) {
            focuses.push_back(focusOn(result, {}, platform.id));
        }
    }
    return focuses;
}

QString nodeTitles(const Result& result, const QStringList& ids) {
    QStringList titles;
    for (const QString& id : ids) {
        if (const NodeResult* node = findById(result.nodes, id)) {
            titles << node->title;
        }
    }
    return listed(titles);
}

} // namespace millrace::report
