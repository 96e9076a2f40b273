#include "core/design/consistency.h"

#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/later_phase.h"
#include "core/design/link.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/records.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"

#include <cmath>
#include <set>

namespace millrace {
namespace {

constexpr size_t mostShared = 100;
constexpr long long mostUnits = 200'000;
constexpr long long mostCables = 2'000'000;

template <class Entry>
QStringList idsOf(const std::vector<Entry>& entries) {
    return mapped<QStringList>(entries, &Entry::id);
}

/// Keeps the first problem that it is told of.
class ConsistencyChecker {
public:
    ConsistencyChecker(const Design& design, const CatalogSnapshot& stock) : design_(design) {
        const auto know = [&](Refers what, const QStringList& ids) { known_[what] = {ids.begin(), ids.end()}; };
        know(Refers::Node, idsOf(design.nodes));
        know(Refers::Platform, idsOf(design.platforms));
        know(Refers::Workload, idsOf(design.workloads));
        know(Refers::Element, design.elementIds());
        for (const auto* parts : {&stock.parts, &design.parts}) {
            for (const Part& part : *parts) {
                known_[Refers::Part].insert(part.id);
                for (const auto& [kind, refers] :
                     {std::pair(Kind::Drive, Refers::Drive), std::pair(Kind::Enclosure, Refers::Enclosure)}) {
                    if (part.kind == kind) {
                        known_[refers].insert(part.id);
                    } else {
                        known_[refers].erase(part.id);
                    }
                }
            }
        }
    }

    Outcome<> run() {
        checkUnique(design_.elementIds(), phrase("ids of nodes, links, platforms and workloads"));
        checkUnique(idsOf(design_.parts), "parts");
        checkUnique(idsOf(design_.profiles), "profiles");
        checkUnique(idsOf(design_.tariffs), "tariffs");
        require(design_.workloads.size() <= mostShared && design_.platforms.size() <= mostShared,
                "workloads and platforms", "the design is too large; the limit is %1 of each.", mostShared);
        require(design_.requirements.size() <= mostRequirements, "requirements", "there are too many; the limit is %1.",
                mostRequirements);
        checkEach(design_.parts, "part %1");
        checkEach(design_.nodes, "node %1");
        checkEach(design_.links, "link %1");
        checkEach(design_.platforms, "platform %1");
        checkEach(design_.workloads, "workload %1");
        checkEach(design_.measurements, "measurement %1");
        checkEach(design_.quotes, "quote %1");
        checkReferences(*design_.site, "site");
        checkUnique(idsOf(design_.site->rack.owned), "site, rack.owned");
        return problem_.isEmpty() ? Outcome<>() : Failure(problem_);
    }

private:
    template <class... Values>
    void require(bool holds, const QString& place, const char* cause, const Values&... values) {
        if (!holds && problem_.isEmpty()) {
            problem_ = place + ": " + phrase(cause, values...);
        }
    }

    void checkUnique(const QStringList& ids, const QString& place) {
        std::set<QString> seen;
        for (const QString& id : ids) {
            require(seen.insert(id).second, place, "'%1' appears twice.", id);
        }
    }

    template <class Owner>
    void checkReferences(const Owner& owner, const QString& place) {
        constexpr const char* nouns[] = {"", "node", "platform", "workload", "element", "part", "drive", "drive shelf"};
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            if (field.refers == Refers::Nothing) {
                continue;
            }
            const QStringList ids = field.values(owner);
            const std::set<QString>& known = known_[field.refers];
            checkUnique(ids, place + ", " + field.key);
            // What a catalog copy requires may have left the catalog; the design must still open.
            for (const QString& id : field.key == "requires" ? QStringList() : ids) {
                if (!known.contains(id) && problem_.isEmpty()) {
                    require(false, place + ", " + field.key, "there is no %1 '%2'.%3",
                            phrase(nouns[static_cast<size_t>(field.refers)]), id.left(80),
                            suggestion(id, {known.begin(), known.end()}));
                }
            }
        }
    }

    template <class Owner>
    void checkEach(const std::vector<Owner>& owners, const char* noun) {
        for (size_t index = 0; index < owners.size() && problem_.isEmpty(); ++index) {
            QString label = QString::number(index + 1);
            if constexpr (requires { owners[index].id; }) {
                label = u'\'' + owners[index].id + u'\'';
            }
            const QString place = phrase(noun, label);
            checkReferences(owners[index], place);
            if (problem_.isEmpty()) {
                check(owners[index], place);
            }
        }
    }

    void checkFieldsFit(const Part& values, Kind kind, const QString& place) {
        for (const Field<Part>& field : fieldsOf<Part>()) {
            require(field.appliesTo(kind) || field.values(values).isEmpty(), place, "a part of kind %1 has no '%2'.",
                    keyOf(kind), field.key);
        }
    }

    void check(const Part& part, const QString& place) { checkFieldsFit(part, part.kind, place); }

    void check(const Node& node, const QString& place) {
        const Part& part = *findById(design_.parts, node.part);
        const Kind kind = part.kind;
        require(kind != Kind::Drive && kind != Kind::Enclosure, place + ", part",
                "'%1' is a %2; name it in the drives of a server.", part.id, keyOf(kind));
        if (node.overrides != Part{}) {
            checkFieldsFit(node.overrides, kind, place + ", set");
        }
        for (const Field<Node>& field : fieldsOf<Node>()) {
            require(field.appliesTo(kind) || field.values(node).isEmpty(), place, "a %1 has no '%2'.", keyOf(kind),
                    field.key);
        }
        units_ += node.units();
        require(units_ <= mostUnits, place + ", count", "the design is too large; the limit is %1 units.", mostUnits);
        nodes_[node.id] = {kind, node.units()};
    }

    void check(const Link& link, const QString& place) {
        require(link.from != link.to || nodes_[link.from].kind == Kind::Switch, place, "it starts and ends at '%1'.",
                link.from);
        cables_ += static_cast<long long>(nodes_[link.from].units) * link.ports.value_or(1);
        require(cables_ <= mostCables, place + ", ports", "the design is too large; the limit is %1 cables.",
                mostCables);
    }

    void check(const Platform& platform, const QString& place) {
        for (const QString& id : platform.allNodes()) {
            const Kind kind = nodes_[id].kind;
            require(kind == Kind::Compute || kind == Kind::Server || kind == Kind::Appliance || kind == Kind::Service,
                    place, "'%1' is a %2, which can have no role in a platform.", id, keyOf(kind));
        }
        require(platform.stripeCount != 0, place + ", stripe_count", "give a number of targets, or -1 for all.");
        const Platform* behind = findById(design_.platforms, platform.backing);
        require(platform.pool != true || (behind && behind->type == platform.type &&
                                          (behind->type == "lustre" || behind->type == "storage_scale")),
                place + ", pool",
                "a pool must stand in front of another, and both must be Lustre or both Storage Scale.");
        QStringList chain{platform.id};
        for (; behind && !chain.contains(behind->id); behind = findById(design_.platforms, behind->backing)) {
            chain << behind->id;
        }
        require(!behind, place + ", backing", "the tiers form a loop: %1, and %2 again. The last must have no backing.",
                chain.join(", "), behind ? behind->id : QString());
    }

    void check(const Workload& workload, const QString& place) {
        for (const QString& id : workload.clients) {
            require(nodes_[id].kind == Kind::Compute, place + ", clients", "'%1' is a %2, not a compute node.", id,
                    keyOf(nodes_[id].kind));
        }
        for (const Field<Workload>& field : fieldsOf<Workload>()) {
            require(hasField(workload.work(), field.key) || field.values(workload).isEmpty(), place,
                    "it is %1, which has no '%2'. Give that a workload of its own.", labelOf(workload.work()),
                    field.key);
        }
        require(workload.archive.fileSize <= workload.archive.size || !workload.archive.size, place + ", archive",
                "a file cannot be larger than the archive.");
        require(workload.inference.updateBatch != Share(), place + ", inference.update_batch", "it must be above 0 %.");
        require(workload.inference.kvCache.hitRate != unit::whole, place + ", inference.kv_cache.hit_rate",
                "at 100 % nothing would ever be written to the cache. Published services see up to 92 %.");
        const Dataset& data = workload.dataset;
        Share total;
        for (const SizeBin& bin : data.fileSizes) {
            total += bin.ofFiles;
        }
        require(data.fileSizes.empty() || std::abs(total.value() - 1) < 0.005, place + ", dataset.file_sizes",
                "the shares add up to %1 %, not 100 %.", total.value() * 100);
        require(data.fileSizes.empty() || !data.fileSize, place + ", dataset",
                "give file_size or file_sizes, not both.");
        require(!data.size || data.fileSize <= data.size, place + ", dataset",
                "a file cannot be larger than the dataset.");
        require(!workload.checkpoint.size || !workload.checkpoint.parameters, place + ", checkpoint",
                "give size or parameters, not both.");
        require(workload.targets.gpuUtilization.value_or(unit::whole) >= Share(0.1),
                place + ", targets.gpu_utilization", "it is below 10 %. For nine tenths, write 90 %.");
        require(!workload.length || !workload.tokens, place, "give length or tokens, not both.");
        require(!workload.gpuPrice || workload.gpuPrice->period != Price::Period::Once, place + ", gpu_price",
                "give a rate, such as 3 USD/h.");
    }

    void check(const Measurement& measurement, const QString& place) {
        const bool ofWorkload = measurement.metric >= Metric::GpuUtilization;
        require(measurement.workload.isEmpty() != ofWorkload && measurement.platform.isEmpty() == ofWorkload, place,
                ofWorkload ? "'%1' is measured on a workload: name one, and no platform."
                           : "'%1' is measured on a platform: name one, and no workload.",
                keyOf(measurement.metric));
    }

    void check(const Quote& quote, const QString& place) {
        for (const QString& id : quote.covers) {
            require(quoted_.insert(id).second, place + ", covers", "an earlier quote covers '%1' too.", id);
        }
    }

    struct Group {
        Kind kind = Kind::Server;
        int units = 0;
    };

    const Design& design_;
    std::map<Refers, std::set<QString>> known_;
    std::map<QString, Group> nodes_;
    std::set<QString> quoted_;
    long long units_ = 0;
    long long cables_ = 0;
    QString problem_;
};

} // namespace

Outcome<> checkConsistency(const Design& design, const CatalogSnapshot& stock) {
    // Nearly always the design holds all that it names, and listing the stock would take most of the time.
    if (Outcome<> whole = ConsistencyChecker(design, {}).run() ? Outcome<>() : ConsistencyChecker(design, stock).run();
        !whole || design.phases.empty()) {
        return whole;
    }
    if (design.phases.size() > mostPhases) {
        return Failure(phrase("phases: there are too many; the limit is %1.", mostPhases));
    }
    Design grown = design;
    QString earlier = design.site->start;
    for (size_t number = 1; const LaterPhase& phase : design.phases) {
        Outcome<> whole = phase.date > earlier
                              ? applyPhase(grown, phase)
                              : Failure(phrase("its date must be after %1, when the phase before it starts.", earlier));
        whole = whole ? ConsistencyChecker(grown, stock).run() : whole;
        if (!whole) {
            return Failure(phrase("phase '%1': %2", phaseName(design, number).left(80), whole.error()));
        }
        earlier = phase.date;
        ++number;
    }
    return {};
}

} // namespace millrace
