#include "core/compare/workloads.h"

#include "core/base/phrase.h"
#include "core/design/later_phase.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "core/solve/solve.h"

#include <set>

namespace millrace {
namespace {

/// Finds where each of the source's workloads would run in the design.
class WorkloadMover {
public:
    WorkloadMover(const Design& design, const Design& source)
        : design_(design), source_(source), counterparts_(counterpartsOf(source.workloads, design.workloads)) {}

    const Workload* counterpart(size_t index) const {
        return counterparts_[index] ? &design_.workloads[*counterparts_[index]] : nullptr;
    }

    Outcome<Workload> moved(size_t index) const {
        Workload workload = source_.workloads[index];
        if (workload.gpuPrice && source_.currency() != design_.currency()) {
            workload.gpuPrice->foreign.reset();
        }
        const Workload* own = counterpart(index);
        const QString name = elementName(source_, workload.id);
        const auto clients = own && !own->clients.isEmpty() ? own->clients : clientsFor(workload.clients);
        const auto platform = own && !own->platform.isEmpty() ? own->platform : platformFor(workload.platform);
        if (!clients) {
            return Failure(phrase("it is not clear which of its nodes would run %1. Give it a workload with the id "
                                  "'%2' on the right nodes.",
                                  name, workload.id));
        }
        if (!platform) {
            return Failure(phrase("it is not clear which of its platforms would serve %1. Give it a workload with the "
                                  "id '%2' on the right platform.",
                                  name, workload.id));
        }
        workload.clients = *clients;
        workload.platform = *platform;
        // A checkpoint tier, and a way to share block storage, belong to the design rather than to the job.
        workload.checkpoint.platform = own ? own->checkpoint.platform : tierFor(workload.checkpoint.platform);
        if (own && !workload.dataset.sharing) {
            workload.dataset.sharing = own->dataset.sharing;
        }
        workload.position = own ? own->position : std::nullopt;
        return workload;
    }

private:
    /// What the design uses where the source uses `theirs`, as the workloads that both have show.
    template <class Read, class Value>
    std::set<Value> usedInPlaceOf(const Value& theirs, Read read) const {
        std::set<Value> found;
        for (size_t index = 0; index < source_.workloads.size(); ++index) {
            const Workload* own = counterpart(index);
            if (own && std::invoke(read, source_.workloads[index]) == theirs && !std::invoke(read, *own).isEmpty()) {
                found.insert(std::invoke(read, *own));
            }
        }
        return found;
    }

    template <class Value>
    std::set<Value> usedByAny(Value Workload::* member) const {
        std::set<Value> found;
        for (const Workload& workload : design_.workloads) {
            if (!(workload.*member).isEmpty()) {
                found.insert(workload.*member);
            }
        }
        return found;
    }

    std::optional<QStringList> clientsFor(const QStringList& theirs) const {
        const auto computes = [&](const QString& id) { return kindOfNode(design_, id) == Kind::Compute; };
        std::set<QStringList> found = usedInPlaceOf(theirs, &Workload::clients);
        if (found.size() != 1 && std::ranges::all_of(theirs, computes)) {
            return theirs;
        }
        found = found.empty() ? usedByAny(&Workload::clients) : found;
        if (found.empty()) {
            for (const Node& node : design_.nodes) {
                if (computes(node.id)) {
                    found.insert({node.id});
                }
            }
        }
        return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
    }

    std::optional<QString> platformFor(const QString& theirs) const {
        if (design_.platforms.empty()) {
            return QString();
        }
        std::set<QString> found = usedInPlaceOf(theirs, &Workload::platform);
        const std::set<QString> used = usedByAny(&Workload::platform);
        const bool unpaired = std::ranges::none_of(counterparts_, [](const auto& pair) { return pair.has_value(); });
        // An owned platform often stands in both designs, and idle in the one that replaces it.
        const bool idleHere = unpaired && !used.empty() && !used.contains(theirs);
        if (found.size() != 1 && findById(design_.platforms, theirs) && !idleHere) {
            return theirs;
        }
        found = found.empty() ? used : found;
        if (found.empty() && design_.platforms.size() == 1) {
            return design_.platforms.front().id;
        }
        return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
    }

    QString tierFor(const QString& theirs) const {
        const auto found = usedInPlaceOf(theirs, [](const Workload& each) { return each.checkpoint.platform; });
        return found.size() == 1 ? *found.begin() : findById(design_.platforms, theirs) ? theirs : QString();
    }

    const Design& design_;
    const Design& source_;
    Counterparts counterparts_;
};

bool sameJob(Workload one, const Workload& other) {
    one.id = other.id;
    one.name = other.name;
    return one == other;
}

/// `moved` are the source's workloads, in their order, under their new ids.
std::vector<Measurement> timedSavesOf(Design source, const std::vector<Workload>& moved) {
    recordTimedSaves(source);
    std::erase_if(source.measurements, std::not_fn(&Measurement::goesWithWorkload));
    for (Measurement& save : source.measurements) {
        save.workload = moved[findById(source.workloads, save.workload) - source.workloads.data()].id;
    }
    return source.measurements;
}

/// In each phase that both have on one date, the workloads change as the source's do.
void borrowGrowth(Design& judged, const Design& own, const Design& source) {
    for (LaterPhase& phase : judged.phases) {
        std::erase_if(phase.changes,
                      [&](const Change& change) { return findById(own.workloads, change.element) != nullptr; });
        const LaterPhase* theirs = findBy(source.phases, &LaterPhase::date, phase.date);
        for (Change change : theirs ? theirs->changes : std::vector<Change>()) {
            if (const Workload* workload = findById(source.workloads, change.element);
                workload && change.key != "clients") {
                change.element = judged.workloads[workload - source.workloads.data()].id;
                phase.changes.push_back(change);
            }
        }
    }
}

} // namespace

Counterparts counterpartsOf(const std::vector<Workload>& these, const std::vector<Workload>& those) {
    Counterparts pairs;
    const auto named = [](const Workload& one, const Workload& other) {
        return !one.name.isEmpty() && one.name == other.name;
    };
    // Ids such as "job-2" follow the order of drawing, so a name that both use says more.
    pairUp(pairs, these, those,
           [&](const Workload& one, const Workload& other) { return named(one, other) && one.id == other.id; });
    pairUp(pairs, these, those, named);
    pairUp(pairs, these, those, [](const Workload& one, const Workload& other) { return one.id == other.id; });
    if (these.size() == those.size() && std::ranges::count(pairs, std::optional<size_t>()) == 1) {
        pairUp(pairs, these, those, [](const Workload&, const Workload&) { return true; });
    }
    return pairs;
}

Outcome<Design> underWorkloadsOf(const Design& design, const Design& source) {
    if (source.workloads.empty()) {
        return Failure(phrase("there is no workload to judge by."));
    }
    const WorkloadMover mover(design, source);
    Design judged = design;
    judged.workloads.clear();
    std::map<QString, QString> renamed;
    std::set<QString> unchanged;
    for (size_t index = 0; index < source.workloads.size(); ++index) {
        Outcome<Workload> workload = mover.moved(index);
        if (!workload) {
            return Failure(workload.error());
        }
        workload->id = freshId(judged.elementIds(), workload->id);
        if (const Workload* own = mover.counterpart(index)) {
            renamed[own->id] = workload->id;
            if (sameJob(*own, *workload)) {
                unchanged.insert(own->id);
            }
        }
        judged.workloads.push_back(*std::move(workload));
    }
    borrowGrowth(judged, design, source);
    const std::vector<Measurement> saves = timedSavesOf(source, judged.workloads);
    if (judged.workloads == design.workloads && judged.phases == design.phases && saves.empty()) {
        return design;
    }

    Design recorded = design;
    recordBasis(recorded);
    judged.measurements = recorded.measurements;
    std::erase_if(judged.measurements, [&](const Measurement& measurement) {
        return !measurement.workload.isEmpty() && !unchanged.contains(measurement.workload);
    });
    for (Measurement& measurement : judged.measurements) {
        measurement.workload = renamed[measurement.workload];
    }
    for (const Measurement& save : saves) {
        const auto isOwn = [&](const Measurement& own) {
            return own.workload == save.workload && own.metric == save.metric;
        };
        if (std::ranges::none_of(judged.measurements, isOwn)) {
            judged.measurements.push_back(save);
        }
    }
    for (Quote& quote : judged.quotes) {
        for (QString& id : quote.covers) {
            id = findById(design.workloads, id) ? renamed[id] : id;
        }
        quote.covers.removeAll(QString());
    }
    return judged;
}

} // namespace millrace
