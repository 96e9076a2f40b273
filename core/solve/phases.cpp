#include "core/solve/phases.h"

#include "core/base/abridged.h"
#include "core/cost/phase_cost.h"
#include "core/design/later_phase.h"
#include "core/design/requirement.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/edit/phasing.h"
#include "core/solve/solver.h"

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
                      .rackUnits = result.cost.rackUnits};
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
    std::ranges::stable_sort(known, {}, &Finding::severity);
}

bool grows(const Workload& workload) {
    return workload.dataset.growth > Share() || workload.archive.growth > Share();
}

} // namespace

Result solvePhases(const Design& drawn, const SolveOptions& options) {
    // A quote or a measurement is for the first phase, and does not stretch to what is added.
    Design design = drawn;
    if (lacksBasis(design)) {
        recordBasis(design, solve(designInPhase(design, 0, options.today), {.failures = false}));
    }
    const Design first = designInPhase(design, 0, options.today);
    Solver solver(first, options);
    Result& whole = solver.result;
    design.site->budget.reset();
    design.requirements.clear();

    const std::vector<Seconds> starts = phaseStarts(design, options.today);
    std::vector<PhaseResult> phases;
    std::vector<Check> checks;
    std::vector<Finding> findings = whole.findings;
    Cost before = whole.cost;
    for (size_t index = 1; index < starts.size(); ++index) {
        // What the data's own growth costs is in the earlier phases already.
        if (std::ranges::any_of(design.workloads, grows)) {
            before =
                solve(designInPhase(design, index, options.today, false), {.failures = false, .explained = false}).cost;
        }
        const Design grown = designInPhase(design, index, options.today);
        const Result result = solve(grown, options);
        PhaseResult& phase = phases.emplace_back(summarised(grown, result, phaseName(design, index), starts[index]));
        phase.bill = linesAdded(before, result.cost);
        for (const BillLine& line : phase.bill) {
            phase.purchase += line.amount.value_or(Price{}).once();
        }
        addPhaseCost(whole.cost, phase, *result.cost.energy.value - *before.energy.value, *design.site);
        checks.push_back(checkOf(phase, result));
        dropPlannedGrowth(findings);
        addNewRisks(findings, result.findings, phase.name);
        before = result.cost;
    }

    if (!design.site->sizedFor) {
        dropPlannedGrowth(findings);
    }
    solver.judge();
    PhaseResult opening = summarised(first, whole, phaseName(design, 0), {});
    opening.bill = whole.cost.bill;
    opening.purchase = *whole.cost.purchase.value;
    phases.insert(phases.begin(), opening);
    solver.judge(checks);
    whole.phases = std::move(phases);
    whole.findings = std::move(findings);
    return std::move(whole);
}

} // namespace millrace
