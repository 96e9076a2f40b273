#include "core/solve/phases.h"

#include "core/base/abridged.h"
#include "core/cost/phase_cost.h"
#include "core/design/later_phase.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/phasing.h"
#include "core/solve/solver.h"

#include "core/design/defaults.h"
#include <cmath>
#include <ranges>

namespace millrace {
namespace {

PhaseResult summarised(const Design& design, const Result& result, const QString& name, Seconds start) {
    PhaseResult phase{.name = name,
                      .date = design.site->start,
                      .start = start,
                      .length = *design.site->sizedFor,
                      .verdict = result.verdict,
                      .summary = result.summary,
                      .checks = result.checks,
                      .power = *result.cost.power.value,
                      .rackUnits = result.cost.rackUnits,
                      .racks = result.racks};
    for (const Node& node : design.nodes) {
        phase.gpus += node.units() * partOf(design, node).gpus.value_or(0);
    }
    for (const PlatformResult& platform : result.platforms | std::views::filter(&PlatformResult::used)) {
        phase.spaces.push_back({platform.id, platform.capacity});
    }
    return phase;
}

Check checkOf(const PhaseResult& phase, const Result& result) {
    Check check{.kind = CheckKind::Phases, .title = phase.name, .status = Status::Pass};
    Messages reasons;
    for (const Check& each : phase.checks) {
        check.status = std::min(check.status, each.status);
    }
    for (const Check& each : phase.checks) {
        if (each.status == check.status && each.status != Status::Pass) {
            const WorkloadResult* job =
                result.workloads.size() > 1 ? findById(result.workloads, each.workload) : nullptr;
            reasons << phrase("%1: %2", job ? phrase("%1, %2", each.title, job->name) : each.title, each.reason);
            check.elements << each.elements;
        }
    }
    check.elements.removeDuplicates();
    check.reason = reasons.isEmpty() ? phrase("From %1 it passes every check.", phase.date)
                                     : joined({phrase("From %1.", phase.date), joined(reasons.mid(0, 2))});
    return check;
}

/// Space that lasts until the next phase, or the end of the term, is no risk.
void dropPlannedGrowth(std::vector<Finding>& findings) {
    std::erase_if(findings,
                  [](const Finding& one) { return one.rule == "capacity-runs-out" && one.severity != Severity::High; });
}

void addNewRisks(std::vector<Finding>& known, const std::vector<Finding>& later, const QString& phase) {
    for (Finding finding : later) {
        if (std::ranges::none_of(known, [&](const Finding& old) {
                return old.rule == finding.rule && old.elements == finding.elements;
            })) {
            finding.title = phrase("%1: %2", phase, finding.title);
            finding.message = phrase("In %1: %2", phase, finding.message);
            finding.fix.reset();
            known.push_back(finding);
        }
    }
}

void addDateRisk(std::vector<Finding>& findings, const PhaseResult& phase, Seconds term) {
    if (phase.start <= Seconds() || phase.start >= term) {
        findings.push_back(
            {"phase-date", Severity::Medium, mapped<QStringList>(phase.spaces, &PhaseResult::Space::platform),
             phrase("%1 lies outside the term", phase.name),
             phrase(phase.start >= term ? "%1 is after the end of the term, so the total leaves this phase out."
                                        : "%1 has passed, so this phase is counted from the first day.",
                    phase.date),
             phrase("Correct its date, or state the site's start and term."),
             phrase("Agree the dates with the customer.")});
    }
}

bool grows(const Workload& workload) {
    return workload.dataset.growth > Share() || workload.archive.growth > Share();
}

} // namespace

Wear wearAfter(std::span<const PhaseResult> earlier, const Design& design, const QString& today) {
    const Seconds term = design.site->term.value_or(usualTerm);
    std::vector<Seconds> starts = phaseStarts(design, today);
    starts.push_back(term);
    const auto lengthOf = [&](size_t phase) {
        return std::min(starts[phase + 1], term) - std::min(starts[phase], term);
    };
    Wear wear{lengthOf(earlier.size())};
    for (size_t index = 0; index < earlier.size(); ++index) {
        for (const PhaseResult::Space& space : earlier[index].spaces) {
            wear.used[space.platform] += lengthOf(index) / space.capacity.driveLife.value.value_or(Seconds(HUGE_VAL));
        }
    }
    return wear;
}

Result solvePhases(const Design& drawn, const SolveOptions& options) {
    // A quote or a measurement is for the first phase, and does not stretch to what is added.
    Design design = drawn;
    if (lacksBasis(design)) {
        recordBasis(design, solve(designInPhase(design, 0, options.today), {.failures = false}));
    }
    Design first = designInPhase(design, 0, options.today);
    Solver solver(first, options, wearAfter({}, design, options.today));
    Result& whole = solver.result;
    design.site->budget.reset();
    design.requirements.clear();

    const std::vector<Seconds> starts = phaseStarts(design, options.today);
    std::vector phases{summarised(first, whole, {}, {})};
    std::vector<Check> checks;
    std::vector<Finding> findings = whole.findings;
    Cost before = whole.cost;
    // Only the checks, risks and bill of a later phase are kept.
    SolveOptions briefly = options;
    briefly.explained = false;
    for (size_t index = 1; index < starts.size(); ++index) {
        // What the data's own growth costs is in the earlier phases already.
        if (std::ranges::any_of(design.workloads, grows)) {
            const Design unchanged = designInPhase(design, index, options.today, false);
            before = Solver(unchanged, {.failures = false, .explained = false, .racks = options.racks}, {},
                            phases.back().racks.get())
                         .result.cost;
        }
        const Design grown = designInPhase(design, index, options.today);
        const Result result = std::move(
            Solver(grown, briefly, wearAfter(phases, design, options.today), phases.back().racks.get()).result);
        PhaseResult& phase = phases.emplace_back(summarised(grown, result, phaseName(design, index), starts[index]));
        phase.bill = linesAdded(before, result.cost);
        for (const BillLine& line : phase.bill) {
            phase.purchase += line.amount.value_or(Price{}).once();
        }
        addPhaseCost(whole.cost, phase, *result.cost.energy.value - *before.energy.value, *design.site);
        checks.push_back(checkOf(phase, result));
        dropPlannedGrowth(findings);
        addNewRisks(findings, result.findings, phase.name);
        addDateRisk(findings, phase, whole.cost.term);
        before = result.cost;
    }

    if (!design.site->sizedFor) {
        dropPlannedGrowth(findings);
    }
    solver.judge();
    PhaseResult& opening = phases.front() = summarised(first, whole, phaseName(design, 0), {});
    opening.bill = whole.cost.bill;
    opening.purchase = *whole.cost.purchase.value;
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    first.requirements = drawn.requirements;
    solver.judge(checks);
    whole.phases = std::move(phases);
    whole.findings = std::move(findings);
    return std::move(whole);
}

} // namespace millrace
