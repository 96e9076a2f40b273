#include "core/advise/cloud_brief.h"

#include "core/advise/search/phased.h"
#include "core/base/phrase.h"
#include "core/design/fittings.h"
#include "core/design/later_phase.h"
#include "core/design/node.h"
#include "core/design/presentation.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <QRegularExpression>

namespace millrace {
namespace {

/// The cloud's node with the same model of GPU, as far as the names tell; else one with the commonest.
const Part* counterpartOf(const Part& own, const CatalogSnapshot& stock, Cloud cloud) {
    static const QRegularExpression gpu(R"(\b(G?B[23]00|H[12]00|A100|L40S|MI3\d\dX)\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    const auto modelOf = [](const Part& part) { return gpu.match(part.displayName()).captured().toUpper(); };
    const auto offered = allWhere(stock.parts, [&](const Part& part) {
        return part.kind == Kind::Compute && part.cloud == cloud && part.gpus > 0;
    });
    const auto best = std::ranges::min_element(offered, {}, [&](const Part* part) {
        return std::pair(modelOf(*part) != modelOf(own), modelOf(*part) != "H100" && !modelOf(*part).isEmpty());
    });
    return best == offered.end() ? nullptr : *best;
}

} // namespace

Outcome<Design> briefInCloud(const Design& design, const CatalogSnapshot& stock, Cloud cloud) {
    Design brief;
    brief.title =
        phrase("%1, on %2", design.title.isEmpty() ? phrase("The workloads") : design.title.section(u':', 0, 0),
               labelOf(cloud));
    const Site& own = *design.site;
    *brief.site = {.cloud = cloud,
                   .start = own.start,
                   .term = own.term,
                   .sizedFor = own.sizedFor,
                   .inUse = own.inUse,
                   .budget = own.budget};
    brief.site->currency = own.currency;
    brief.site->foreignBudget = own.foreignBudget;
    brief.requirements = design.requirements;
    brief.phases = withDemandAlone(design).phases;
    for (const Node& node : design.nodes) {
        const Part part = partOf(design, node);
        const Part* rented = part.kind == Kind::Compute ? counterpartOf(part, stock, cloud) : nullptr;
        if (part.kind == Kind::Compute && !rented) {
            return Failure(phrase("The catalog has no GPU node of %1.", labelOf(cloud)));
        }
        if (!rented) {
            continue;
        }
        const auto nodesFor = [&](int units) {
            return part.gpus > 0 ? dividedUp(static_cast<long long>(units) * *part.gpus, *rented->gpus) : units;
        };
        brief.nodes.push_back(
            {.id = node.id, .part = rented->id, .count = nodesFor(node.units()), .existing = node.isOwned()});
        for (LaterPhase& phase : brief.phases) {
            std::erase_if(phase.changes,
                          [&](const Change& change) { return change.element == node.id && change.key != "count"; });
            for (Change& change : phase.changes) {
                change.values = change.element == node.id
                                    ? QStringList(QString::number(nodesFor(change.values.value(0).toInt())))
                                    : change.values;
            }
        }
    }
    brief.workloads = design.workloads;
    for (Workload& workload : brief.workloads) {
        workload.platform.clear();
        workload.checkpoint.platform.clear();
        workload.position.reset();
    }
    prunePhases(brief);
    const Outcome<> completed = complete(brief, stock);
    return completed ? Outcome<Design>(brief) : Failure(completed.error());
}

} // namespace millrace
