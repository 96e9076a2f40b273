#include "core/edit/remove.h"

#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/connect.h"
#include "core/edit/elements.h"

namespace millrace {
namespace {

bool onlyServes(const Design& design, const Node& node, const QStringList& platforms) {
    bool serves = false;
    for (const Platform& platform : design.platforms) {
        if (roleIn(platform, node.id)) {
            if (!platforms.contains(platform.id)) {
                return false;
            }
            serves = true;
        }
    }
    return serves && node.ownedUnits() == 0 && kindOfNode(design, node.id) != Kind::Compute;
}

} // namespace

void removeElements(Design& design, QStringList ids) {
    const auto gone = [&](const QString& id) { return ids.contains(id); };
    for (const Node& node : design.nodes) {
        if (onlyServes(design, node, ids)) {
            ids.append(node.id);
        }
    }
    for (const Link& link : design.links) {
        if (gone(link.from) || gone(link.to)) {
            ids.append(link.id);
        }
    }
    const auto removed = [&](const auto& element) { return gone(element.id); };
    std::erase_if(design.nodes, removed);
    std::erase_if(design.links, removed);
    std::erase_if(design.platforms, removed);
    std::erase_if(design.workloads, removed);
    std::erase_if(design.notes, removed);

    for (Platform& platform : design.platforms) {
        for (const QString& id : ids) {
            assignRole(platform, id, std::nullopt);
        }
        if (gone(platform.backing)) {
            platform.backing.clear();
            platform.pool.reset();
        }
    }
    for (Workload& workload : design.workloads) {
        workload.clients.removeIf(gone);
        for (QString* platform : {&workload.platform, &workload.checkpoint.platform}) {
            if (gone(*platform)) {
                platform->clear();
            }
        }
    }
    std::erase_if(design.measurements,
                  [&](const Measurement& one) { return gone(one.platform) || gone(one.workload); });
    prunePhases(design);
    std::erase_if(design.quotes, [&](const Quote& quote) { return std::ranges::any_of(quote.covers, gone); });
}

} // namespace millrace
