#include "core/compare/comparison.h"

#include "core/base/phrase.h"
#include "core/compare/differences.h"
#include "core/compare/figures.h"
#include "core/compare/ranking.h"
#include "core/compare/warnings.h"
#include "core/compare/workloads.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

/// Its prices keep the worth that its own rate gave them.
Design shownIn(const Currency& currency, Design design) {
    design.site->currency = currency;
    return design;
}

/// A total over three years would beat one over five unfairly.
void costOverOneTerm(Comparison& comparison) {
    for (const ComparedDesign& entry : comparison.designs) {
        comparison.term = std::max(comparison.term, entry.result.cost.term);
    }
    for (ComparedDesign& entry : comparison.designs) {
        std::optional<Result> longer;
        if (entry.result.cost.term != comparison.term) {
            Design design = shownIn(comparison.currency(), entry.design);
            design.site->term = comparison.term;
            longer = solve(design, {.failures = false});
        }
        const Result& result = longer ? *longer : entry.result;
        entry.cost = result.cost.total;
        entry.idle = result.idleCost();
        entry.entrant = {leagueOf(entry.design, entry.result), result.cost.uncertainTotal};
    }
}

/// A design that runs less would seem to waste less.
void countIdleGpus(Comparison& comparison) {
    const auto isOfOtherWork = [](const ComparisonWarning& warning) {
        return warning.id == "workloads" || warning.id == "gpus";
    };
    const bool counts = std::ranges::none_of(comparison.warnings, isOfOtherWork) &&
                        std::ranges::all_of(comparison.designs,
                                            [](const ComparedDesign& entry) { return entry.idle || !entry.works(); });
    for (ComparedDesign& entry : comparison.designs) {
        entry.idle = counts ? entry.idle : std::nullopt;
        entry.entrant.paid.estimate += entry.idle.value_or(Money());
    }
}

/// A slow framework is as slow on any storage, so a save that was timed in one design holds for the same job in all.
void shareTimedSaves(std::vector<ComparedDesign>& designs, const std::vector<Contender>& contenders) {
    for (const Contender& source : contenders) {
        if (!findBy(source.design.measurements, &Measurement::metric, Metric::CheckpointTime)) {
            continue;
        }
        for (ComparedDesign& entry : designs) {
            if (Outcome<Design> judged = underWorkloadsOf(entry.design, source.design);
                judged && judged->workloads == entry.design.workloads) {
                entry.design = *std::move(judged);
            }
        }
    }
}

void alignWorkloads(Comparison& comparison) {
    std::vector<size_t> order{comparison.baseline};
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        if (index != comparison.baseline) {
            order.push_back(index);
        }
    }
    std::vector<Workload> known;
    QStringList names;
    for (const size_t index : order) {
        const ComparedDesign& entry = comparison.designs[index];
        const Counterparts counterparts = counterpartsOf(entry.design.workloads, known);
        for (size_t job = 0; job < counterparts.size(); ++job) {
            const Workload& workload = entry.design.workloads[job];
            if (!counterparts[job]) {
                const QString name = entry.result.workloads[job].name;
                names << (names.contains(name) ? phrase("%1 (%2)", name, workload.id) : name);
                known.push_back(workload);
                comparison.workloads.push_back({names.last(), QStringList(std::ssize(order), QString())});
            }
            comparison.workloads[counterparts[job].value_or(known.size() - 1)].ids[static_cast<qsizetype>(index)] =
                workload.id;
        }
    }
}

} // namespace

const ComparedRow* Comparison::row(const QString& id, const QString& workload) const {
    for (const RowGroup& group : groups) {
        for (const ComparedRow& each : group.rows) {
            if (each.id == id && each.workload == workload) {
                return &each;
            }
        }
    }
    return nullptr;
}

const WorkloadResult* Comparison::jobIn(size_t design, const AlignedWorkload& workload) const {
    return findById(designs[design].result.workloads, workload.ids[static_cast<qsizetype>(design)]);
}

QStringList namesOf(const std::vector<Contender>& contenders) {
    const auto titles = mapped<QStringList>(contenders, [](const auto& one) { return one.design.title.simplified(); });
    QStringList names;
    for (const Contender& contender : contenders) {
        const QString title = contender.design.title.simplified();
        const QString label = contender.label.simplified();
        const bool needsLabel = titles.count(title) > 1 && !label.isEmpty() && label != title;
        const QString stem = title.isEmpty() ? (label.isEmpty() ? phrase("Untitled") : label)
                             : needsLabel    ? phrase("%1 (%2)", title, label)
                                             : title;
        QString name = stem;
        for (int number = 2; names.contains(name); ++number) {
            name = phrase("%1 (%2)", stem, number);
        }
        names << name;
    }
    return names;
}

Outcome<Comparison> compare(const std::vector<Contender>& contenders, const ComparisonSettings& settings) {
    if (contenders.size() < 2) {
        return Failure(phrase("a comparison needs two designs or more."));
    }
    if (std::max(settings.baseline, settings.workloadsOf).value_or(0) >= contenders.size()) {
        return Failure(phrase("the baseline and the source of the workloads must be among the designs."));
    }
    const QStringList names = namesOf(contenders);
    Comparison comparison{.workloadsOf = settings.workloadsOf};
    for (size_t index = 0; index < contenders.size(); ++index) {
        const QString& name = names[static_cast<qsizetype>(index)];
        Outcome<Design> design = contenders[index].design;
        if (settings.workloadsOf && settings.workloadsOf != index) {
            design = underWorkloadsOf(*design, contenders[*settings.workloadsOf].design);
        }
        if (!design) {
            return Failure(phrase("“%1” cannot be judged under the workloads of “%2”: %3", name,
                                  names[static_cast<qsizetype>(*settings.workloadsOf)], design.error()));
        }
        if (design->site->today == true && !comparison.today) {
            comparison.today = index;
        }
        comparison.designs.push_back({.name = name, .design = *std::move(design)});
    }
    shareTimedSaves(comparison.designs, contenders);
    comparison.baseline = settings.baseline.value_or(comparison.today.value_or(0));
    for (ComparedDesign& entry : comparison.designs) {
        entry.result = solve(shownIn(comparison.currency(), entry.design), {.today = settings.date});
    }
    costOverOneTerm(comparison);
    alignWorkloads(comparison);
    for (ComparedDesign& entry : comparison.designs) {
        entry.differences = differencesBetween(comparison.designs[comparison.baseline], entry);
    }
    comparison.warnings = warningsOf(comparison);
    countIdleGpus(comparison);
    rank(comparison);
    if (std::ranges::count(comparison.warnings, "workloads", &ComparisonWarning::id) > 0) {
        comparison.summary =
            joined({phrase("These designs do different work, so their ranking says little."), comparison.summary});
    }
    comparison.groups =
        figuresOf(comparison, comparison.today ? &contenders[*comparison.today].design : nullptr, settings.qualities);
    return comparison;
}

} // namespace millrace
