#include "core/compare/figures.h"

#include "core/compare/forecast.h"
#include "core/compare/qualities.h"
#include "core/compare/rows.h"
#include "core/compare/workloads.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/result/working.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

using namespace rows;

ComparedValue verdictOf(const Comparison& comparison, size_t index) {
    const ComparedDesign& entry = comparison.designs[index];
    constexpr Status statuses[] = {Status::Unknown, Status::Fail, Status::Marginal, Status::Pass};
    return {.text = labelOf(entry.result.verdict),
            .note = comparison.best == index ? phrase("ranks first")
                    : entry.tied             ? phrase("ties with the first")
                                             : QString(),
            .status = statuses[static_cast<size_t>(entry.result.verdict)],
            .working = {entry.why}};
}

/// A row for each check that any design has. `ownerIn` gives the workload's id in a design; none if it has no such.
void addChecks(RowTable& table, const Comparison& comparison,
               const std::function<std::optional<QString>(size_t)>& ownerIn) {
    const auto alike = [](const Check& one, const Check& other) {
        return one.kind == other.kind && one.ofOtherTier == other.ofOtherTier;
    };
    std::vector<const Check*> kinds;
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        for (const Check& check : comparison.designs[index].result.checks) {
            if (check.workload == ownerIn(index) &&
                !firstWhere(kinds, [&](const Check* seen) { return alike(*seen, check); })) {
                kinds.push_back(&check);
            }
        }
    }
    for (const Check* kind : kinds) {
        const QString id = "margin." + keyOf(kind->kind) + (kind->ofOtherTier ? ".checkpoint" : "");
        ComparedRow& row = table.addText(id, kind->title, [&](size_t index) {
            const Check* check = firstWhere(comparison.designs[index].result.checks, [&](const Check& each) {
                return each.workload == ownerIn(index) && alike(each, *kind);
            });
            if (!check) {
                return absent();
            }
            const Message has(check->actual);
            const Message asked(check->limit);
            const Message margin = report::marginOf(*check);
            const bool plain = check->status == Status::Pass || check->status == Status::Fail;
            return ComparedValue{
                .text = margin.isEmpty() ? labelOf(check->status)
                        : plain          ? margin
                                         : phrase("%1, %2", labelOf(check->status), margin),
                .note = has.isEmpty() || asked.isEmpty()
                            ? QString()
                            : phrase("%1 against %2", report::flagged(has, check->working.unverified()), asked),
                .status = check->status,
                .value = readingOf(check->margin),
                .working = {check->reason, check->working.steps}};
        });
        addChanges<Share>(row, comparison.baseline, Better::More);
        for (ComparedValue& entry : row.values) {
            entry.change = {}; // Points between "7.7 × the need" and "85 % short" would say nothing.
        }
    }
}

ComparedValue degradedReadOf(const Result& result, const PlatformResult& platform) {
    const Outage* worst = nullptr;
    const auto left = [](const Outage& outage) { return std::pair(outage.available, outage.readShare); };
    for (const Outage& outage : result.failures) {
        if (outage.platform == platform.id && (!worst || left(outage) < left(*worst))) {
            worst = &outage;
        }
    }
    const Figure<ByteRate>& peak = platform.read.expected;
    if (worst && !worst->available) {
        return {.text = phrase("Outage"),
                .note = phrase("on losing: %1", worst->what),
                .status = Status::Fail,
                .value = MeasuredValue(0)};
    }
    if (!worst) {
        return {.text = absent().text, .note = phrase("no failure is modelled")};
    }
    if (!peak.value || !worst->readShare) {
        return {.text = report::unknownText(),
                .note = phrase("It stays up, at a speed that is not known."),
                .known = false};
    }
    const Share share = *worst->readShare;
    Figure<ByteRate> rate = worked(*peak.value * share, phrase("Reads after the failure"),
                                   {given("Peak read", *peak.value, doubtIn(peak)), times("Share left", share)});
    setRange(rate, peak.lowest() * share, peak.highest() * share);
    ComparedValue entry = valueOf(rate);
    entry.note = share < unit::whole ? phrase("%1 of the peak, on losing: %2", share, worst->what)
                                     : phrase("no failure slows it");
    return entry;
}

/// What is added for the length of a run, and the GPU time that the run wastes.
ComparedValue jobCostOf(const ComparedDesign& entry, const WorkloadResult& job) {
    const Cost& cost = entry.result.cost;
    Figure<Money> figure = job.storageCost;
    if (!figure.value) {
        return valueOf(figure);
    }
    // GPU nodes that are on the bill are paid for already, busy or not.
    const bool buysGpus = std::ranges::count(cost.bill, CostGroup::Compute, &BillLine::group) > 0;
    const Money idle = buysGpus ? Money() : job.idleCost.value.value_or(Money());
    if (idle > Money()) {
        figure = worked(*figure.value + idle, phrase("Cost per job"), figure,
                        {plus("Idle GPUs", idle, doubtIn(job.idleCost))});
    }
    // The GPUs' work is fixed, so all that a run takes beyond it is waiting.
    const Seconds busy = *job.duration.value * job.gpuUtilization.value.value_or(unit::whole);
    const auto costAt = [&](Money total, Seconds length) {
        const bool waits = idle > Money() && *job.duration.value > busy && length > busy;
        return total * (length / cost.term) +
               (waits ? idle * ((length - busy) / (*job.duration.value - busy)) : Money());
    };
    setRange(figure, costAt(cost.total.lowest(), job.duration.lowest()),
             costAt(cost.total.highest(), job.duration.highest()));
    ComparedValue value = valueOf(figure);
    value.note = joined({value.note, buysGpus             ? phrase("with the GPU nodes")
                                     : job.idleCost.value ? phrase("%1 of it for idle GPUs", idle)
                                                          : phrase("idle GPUs not counted")},
                        "\n");
    return value;
}

QString titled(const Comparison& comparison, const char* title, const AlignedWorkload& aligned) {
    return comparison.workloads.size() > 1 ? phrase("%1: %2", phrase(title), aligned.name) : phrase(title);
}

void addJob(RowTable& table, const Comparison& comparison, const AlignedWorkload& aligned) {
    table.startGroup(titled(comparison, "Requirements", aligned), aligned.name);
    addChecks(table, comparison, [&](size_t index) {
        const WorkloadResult* job = comparison.jobIn(index, aligned);
        return job ? std::optional(job->id) : std::nullopt;
    });

    const auto ofJob = [&](auto entryOf) {
        return [&, entryOf](size_t index) {
            const WorkloadResult* job = comparison.jobIn(index, aligned);
            return job ? entryOf(comparison.designs[index], *job) : absent();
        };
    };
    const auto ofPlatform = [&](auto entryOf) {
        return ofJob([entryOf](const ComparedDesign& entry, const WorkloadResult& job) {
            const PlatformResult* platform = findById(entry.result.platforms, job.platform);
            return platform ? entryOf(entry.result, *platform) : absent();
        });
    };
    table.startGroup(titled(comparison, "Storage and the run", aligned), aligned.name);
    const auto add = [&]<class Typed>(const char* id, const char* label, Better better,
                                      Figure<Typed> WorkloadResult::* member) {
        table.add<Typed>(id, phrase(label), better, ofJob([member](auto&, auto& job) { return valueOf(job.*member); }));
    };
    table.addText("platform", phrase("Platform"), ofPlatform([](auto&, const PlatformResult& platform) {
                      return ComparedValue{platform.name,
                                           joined({labelOf(platform.transport), platform.protection}, " · ")};
                  }));
    add("read", "Read available to the job", Better::More, &WorkloadResult::mostRead);
    table.add<ByteRate>("write", phrase("Write available to the job"), Better::More,
                        ofJob([](auto&, auto& job) { return valueOf(job.writePath.expected); }));
    table.dropIfEmpty();
    table.add<ByteRate>("degraded_read", phrase("Peak read after the worst single failure"), Better::More,
                        ofPlatform(degradedReadOf));
    table.add<Bytes>("capacity", phrase("Safe capacity"), Better::More,
                     ofPlatform([](auto&, auto& platform) { return valueOf(platform.capacity.safe); }));
    table.add<Seconds>("latency", phrase("p99 latency"), Better::Less,
                       ofPlatform([](auto&, auto& platform) { return valueOf(platform.p99Latency); }));
    table.dropIfEmpty();
    add("checkpoint_time", "Time to write a checkpoint", Better::Less, &WorkloadResult::checkpointTime);
    table.dropIfEmpty();
    add("duration", "Finishes in", Better::Less, &WorkloadResult::duration);
    add("gpu_utilization", "GPU utilization", Better::More, &WorkloadResult::gpuUtilization);
    table.add<Money>("cost_per_job", phrase("Cost per job"), Better::Less, ofJob(jobCostOf));
    table.explain(phrase("Cost per job is all that the design adds, for the length of one run, plus the GPU time "
                         "that the model expects the run to spend waiting."));
}

void addBeforeAndAfter(RowTable& table, const Comparison& comparison, const Design& today) {
    const ComparedDesign& judged = comparison.designs[*comparison.today];
    const bool asMeasured = judged.design.workloads == today.workloads;
    const Result result = asMeasured ? judged.result : solve(today, {.failures = false});
    const Counterparts counterparts = counterpartsOf(judged.design.workloads, today.workloads);
    for (const AlignedWorkload& aligned : comparison.workloads) {
        const Workload* own = findById(judged.design.workloads, aligned.ids[static_cast<qsizetype>(*comparison.today)]);
        const auto counterpart =
            own ? counterparts[static_cast<size_t>(own - judged.design.workloads.data())] : std::nullopt;
        if (!counterpart) {
            continue;
        }
        const SolvedJob before{today, result, today.workloads[*counterpart].id};
        // Before and after are set against today, whatever the baseline.
        table.startGroup(titled(comparison, "Before and after", aligned), aligned.name, comparison.today);
        const auto add = [&]<class Typed>(Metric metric, Better better,
                                          Figure<Typed> (*forecast)(const SolvedJob&, const SolvedJob&)) {
            const Measurement* measurement = measurementOf(before, metric);
            if (!measurement) {
                return;
            }
            table.add<Typed>("after." + keyOf(metric), labelOf(metric), better, [&](size_t index) {
                const WorkloadResult* job = comparison.jobIn(index, aligned);
                const ComparedDesign& entry = comparison.designs[index];
                if (index == comparison.today && asMeasured) {
                    return valueOf(Figure<Typed>{.value = measurement->value->as<Typed>(), .basis = Basis::Measured});
                }
                return job ? valueOf(forecast(before, {entry.design, entry.result, job->id})) : absent();
            });
            table.explain(forecastMethod(metric));
        };
        add(Metric::GpuUtilization, Better::More, utilizationAfter);
        add(Metric::StepTime, Better::Less, stepTimeAfter);
        add(Metric::InferenceP90, Better::Less, inferenceAfter);
    }
}

void addCost(RowTable& table, const Comparison& comparison) {
    table.startGroup(phrase("Cost, power and space of what is added"));
    const auto costOf = [&](size_t index) -> const Cost& { return comparison.designs[index].result.cost; };
    const char* unpriced = "no price for %1";
    table.add<Money>("purchase", phrase("Purchase"), Better::Less, [&](size_t index) {
        return sumOf(costOf(index).purchase, costOf(index).unpricedNames().size(), unpriced);
    });
    table.add<MoneyRate>("recurring", phrase("Recurring fees and staff"), Better::Less, [&](size_t index) {
        return sumOf(costOf(index).monthly, costOf(index).unpricedNames().size(), unpriced);
    });
    table.dropIfEmpty();
    table.add<Watts>("power", phrase("Power"), Better::Less, [&](size_t index) {
        return sumOf(costOf(index).power, costOf(index).unknownPower.size(), "not known for %1");
    });
    table.add<Count>("rack_units", phrase("Rack units"), Better::Less, [&](size_t index) {
        return sumOf(Figure<Count>{Count(costOf(index).rackUnits)}, costOf(index).unknownSize.size(),
                     "not known for %1");
    });

    table.startGroup(phrase("Requirements of the whole design"));
    addChecks(table, comparison, [](size_t) { return QString(); });
}

void addRisks(RowTable& table, const Comparison& comparison) {
    table.startGroup(phrase("Risks"));
    for (const Severity severity : {Severity::High, Severity::Medium, Severity::Low}) {
        table.add<Count>("risks." + keyOf(severity), labelOf(severity), Better::Less, [&](size_t index) {
            Messages titles;
            for (const Finding& finding : comparison.designs[index].result.findings) {
                if (finding.severity == severity) {
                    titles << finding.title;
                }
            }
            ComparedValue entry = valueOf(Figure<Count>{Count(static_cast<double>(titles.size()))});
            entry.working.formula = joined(withoutRepeats(titles), "\n");
            entry.note = severity == Severity::Low ? QString() : joined(titles, "; ");
            return entry;
        });
    }
}

void addQualities(RowTable& table, const Comparison& comparison) {
    const auto all = mapped<std::vector<std::vector<Quality>>>(
        comparison.designs, [](const ComparedDesign& entry) { return qualitiesOf(entry.design); });
    table.startGroup(comparison.workloads.size() > 1 ? phrase("Qualities of the first workload's platform")
                                                     : phrase("Qualities of the platform"));
    table.explain(phrase("From the catalog. They do not affect the ranking."));
    for (const Quality& kind : *std::ranges::max_element(all, {}, &std::vector<Quality>::size)) {
        table.addText("quality." + kind.id, kind.label, [&](size_t index) {
            const Quality* quality = findById(all[index], kind.id);
            if (!quality || quality->value.isEmpty()) {
                return quality ? ComparedValue{.text = report::unknownText(), .known = false} : absent();
            }
            return ComparedValue{.text = report::flagged(quality->value, quality->source.unverified()),
                                 .working = {{}, {{quality->label, quality->value, {}, quality->source}}}};
        });
        table.dropIfEmpty();
    }
}

} // namespace

std::vector<RowGroup> figuresOf(const Comparison& comparison, const Design* today, bool qualities) {
    RowTable table(comparison);
    table.startGroup(phrase("Outcome"));
    table.addText("verdict", phrase("Verdict"), [&](size_t index) { return verdictOf(comparison, index); });
    table.add<Money>("total_cost", phrase("Total cost over %1", comparison.term), Better::Less, [&](size_t index) {
        const ComparedDesign& entry = comparison.designs[index];
        return sumOf(entry.cost, entry.result.cost.unpricedNames().size(), "no price for %1");
    });
    if (std::ranges::any_of(comparison.designs, [](const ComparedDesign& entry) { return entry.idle > Money(); })) {
        table.add<Money>("idle_cost", phrase("GPU time wasted over %1", comparison.term), Better::Less,
                         [&](size_t index) { return valueOf(Figure<Money>{comparison.designs[index].idle}); });
    }
    if (std::ranges::count_if(comparison.designs,
                              [](const ComparedDesign& entry) { return entry.chanceCheapest.has_value(); }) > 1) {
        table.addText("chance_cheapest", phrase("Chance of being the cheapest"), [&](size_t index) {
            const auto chance = comparison.designs[index].chanceCheapest;
            return ComparedValue{.text = chance ? Message(Share(std::round(chance->value() * 100) / 100))
                                                : phrase("does not compete")};
        });
    }
    if (today) {
        addBeforeAndAfter(table, comparison, *today);
    }
    for (const AlignedWorkload& aligned : comparison.workloads) {
        addJob(table, comparison, aligned);
    }
    addCost(table, comparison);
    addRisks(table, comparison);
    if (qualities) {
        addQualities(table, comparison);
    }
    return table.takeGroups();
}

} // namespace millrace
