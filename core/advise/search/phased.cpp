#include "core/advise/search/phased.h"

#include "core/advise/search/assembly.h"
#include "core/advise/search/feasibility_checker.h"
#include "core/advise/search/options.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/edit/phasing.h"
#include "core/solve/solve.h"

#include <atomic>
#include <cmath>
#include <thread>

namespace millrace {
namespace {

using Counts = std::map<QString, int>;

bool isStorage(const Design& design, const QString& id) {
    if (const Link* link = findById(design.links, id)) {
        return isStorage(design, link->from) || isStorage(design, link->to);
    }
    const auto kind = kindOfNode(design, id);
    return kind && kind != Kind::Compute && kind != Kind::Switch;
}

/// The option's storage under the first phase's GPU nodes and workloads.
Design rewound(Design design, const Design& demand, const Design& last, const QStringList& kept) {
    for (Node& node : design.nodes) {
        const Node* first = findById(demand.nodes, node.id);
        // Like nodes may have been grouped under this id.
        if (first && kept.contains(node.id) && !isStorage(demand, node.id) &&
            findById(last.nodes, node.id)->units() == node.units()) {
            node.count = first->count;
            node.existing = first->existing;
        }
    }
    for (Link& link : design.links) {
        if (const Link* first = findById(demand.links, link.id);
            first && kept.contains(link.id) && !isStorage(demand, link.id)) {
            link.ports = first->ports;
            link.existing = first->existing;
        }
    }
    for (Workload& workload : design.workloads) {
        Workload first = *findById(demand.workloads, workload.id);
        first.platform = workload.platform;
        first.checkpoint.platform = workload.checkpoint.platform;
        first.position = workload.position;
        first.clients =
            findById(last.workloads, workload.id)->clients == workload.clients ? first.clients : workload.clients;
        workload = first;
    }
    design.site->start = demand.site->start;
    design.site->sizedFor = demand.site->sizedFor;
    design.phases = demand.phases;
    // An id that the brief has dropped may now stand for something else.
    for (LaterPhase& phase : design.phases) {
        std::erase_if(phase.changes, [&](const Change& change) { return !kept.contains(change.element); });
    }
    return design;
}

/// The data units and leaves that the option adds.
QStringList growingNodes(const Design& design, const Design& brief) {
    QStringList ids;
    for (const Platform& platform : design.platforms) {
        ids << platform.data;
    }
    for (const Link& link : design.links) {
        if (kindOfNode(design, link.from) == Kind::Switch && kindOfNode(design, link.to) == Kind::Switch) {
            ids << link.from;
        }
    }
    ids.removeIf([&](const QString& id) { return findById(brief.nodes, id) != nullptr; });
    ids.removeDuplicates();
    return ids;
}

/// How a design fares: its verdict and its grave risks, and the GPU time that it wastes.
struct Standing {
    Verdict verdict;
    std::ptrdiff_t graveRisks;
    Money total;
};

Standing standingOf(Design design) {
    trimForTrial(design);
    const Result result = solve(design, {.failures = false, .explained = false, .racks = false});
    return {result.verdict, std::ranges::count(result.findings, Severity::High, &Finding::severity),
            *result.cost.total.value + result.idleCost().value_or(Money())};
}

/// Halves a group for as long as the phase fares as well and costs less, and then closes in. Pairs stay pairs.
void cutBack(Design& phase, const QString& id, Standing& best) {
    Node& node = *findById(phase.nodes, id);
    const int step = node.units() % 2 == 0 ? 2 : 1;
    int enough = node.units() / step;
    for (int tooFew = node.units() > 2 ? 1 / step : enough; enough - tooFew > 1 + (enough / 16);) {
        const int middle = (enough + tooFew + 1) / 2;
        node.count = middle * step;
        const Standing tried = standingOf(phase);
        if (tried.verdict >= best.verdict && tried.graveRisks <= best.graveRisks && tried.total < best.total) {
            enough = middle;
            best = tried;
        } else {
            tooFew = middle;
        }
    }
    node.count = enough * step;
}

void setCounts(Design& design, const Counts& counts) {
    for (const auto& [id, units] : counts) {
        findById(design.nodes, id)->count = units;
    }
}

Design putOff(Design design, const QStringList& growing, const QString& today) {
    Counts later;
    for (const QString& id : growing) {
        later[id] = findById(design.nodes, id)->units();
    }
    std::vector<LaterPhase> phases = design.phases;
    for (size_t index = design.phases.size(); index > 0; --index) {
        Design earlier = designInPhase(design, index - 1, today);
        earlier.site->budget.reset();
        setCounts(earlier, later);
        Standing best = standingOf(earlier);
        for (const QString& id : growing) {
            cutBack(earlier, id, best);
            if (const int units = findById(earlier.nodes, id)->units(); units < later[id]) {
                phases[index - 1].changes.push_back({id, "count", {QString::number(std::exchange(later[id], units))}});
            }
        }
    }
    setCounts(design, later);
    design.phases = phases;
    return design;
}

void spread(Option& option, const Design& demand, const Design& last, const Brief& brief, const QString& today) {
    const Design whole = rewound(option.design, demand, last, brief.design().elementIds());
    const auto isOfSite = [](const Objection& objection) { return objection.id == "budget"; };
    if (!std::ranges::all_of(option.objections, isOfSite) || !option.sized) {
        option.design = whole;
        option.result = option.sized ? solve(whole, {.today = today}) : option.result;
        return;
    }
    const Verdict atLast = option.objections.empty() ? option.result.verdict : Verdict::Fail;
    const bool survived = option.survives;
    for (const Design& design : {putOff(whole, growingNodes(whole, brief.design()), today), whole}) {
        option.design = design;
        option.objections.clear();
        judge(option, today);
        // The trials lose no parts, so too few units may be left to outlast a failure.
        if (option.result.verdict >= atLast && option.survives >= survived) {
            return;
        }
    }
}

} // namespace

Design withDemandAlone(Design design) {
    for (LaterPhase& phase : design.phases) {
        std::erase_if(phase.changes, [&](const Change& change) { return isStorage(design, change.element); });
    }
    return design;
}

void spreadOverPhases(std::vector<Option>& options, const Design& demand, const Brief& brief,
                      const AdviseOptions& settings) {
    if (demand.phases.empty()) {
        return;
    }
    const Design last = designInPhase(demand, demand.phases.size(), settings.today);
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t index = next++; index < options.size() && !settings.stop.stop_requested(); index = next++) {
            spread(options[index], demand, last, brief, settings.today);
        }
    };
    {
        const std::jthread other(work);
        work();
    }
    if (settings.stop.stop_requested()) {
        throw Stopped{};
    }
}

} // namespace millrace
