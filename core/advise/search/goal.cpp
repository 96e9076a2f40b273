#include "core/advise/search/goal.h"

#include "core/design/workload.h"

#include <cmath>

namespace millrace {
namespace {

bool isSpace(const Check& check) {
    return check.isAnyOf({CheckKind::Capacity, CheckKind::Files, CheckKind::Growth});
}

double elasticityOf(const Design& design, const Result& result) {
    double weights = 0;
    double lightest = HUGE_VAL;
    for (const Workload& workload : design.workloads) {
        const double weight = workload.weight.value_or(1);
        const int streams = 1 + (workload.io.iops && workload.dataset.size ? 1 : 0) +
                            (workload.checkpoint.blocking == false || workload.inference.kvCache.requests ? 1 : 0);
        weights += weight * streams;
        lightest = std::min(lightest, weight);
    }
    Share stall;
    for (const WorkloadResult& job : result.workloads) {
        const bool checkpoints = job.checkpointAverage.value.has_value();
        const Figure<Share>& own = job.checkpointStall;
        stall = std::max(stall, own.value                             ? own.highest()
                                : checkpoints && job.readNeeded.value ? unit::whole
                                                                      : Share());
    }
    const bool timed =
        std::ranges::any_of(design.workloads, [](const Workload& one) { return one.deadline.has_value(); });
    return weights / lightest / (timed ? std::max(1 - stall.value(), 1e-3) : 1);
}

/// What a check gets over what it needs, from one of its margins. A run in half the time allowed is at 2.
std::optional<Share> ratioOf(const Check& check, std::optional<Share> margin) {
    if (!margin) {
        return std::nullopt;
    }
    return check.bound() == Bound::AtMost ? unit::whole / (unit::whole - *margin) : unit::whole + *margin;
}

std::optional<Share> ratioFor(const CheckScore& score, Status wanted) {
    return wanted == Status::Pass && score.least ? score.least
           : wanted >= Status::Marginal          ? score.expected
                                                 : std::nullopt;
}

} // namespace

bool dependsOnSize(const Check& check) {
    using enum CheckKind;
    return check.isAnyOf(
               {Read, Write, Metadata, Iops, GpuUtilization, Stall, Staging, Drain, ColdStart, Deadline, Buildable}) ||
           isSpace(check) || check.isLatency();
}

Trial trialOf(const Design& design, const Result& result, const SpeedResources& supply, bool withSpace) {
    Trial trial{
        .supply = supply, .elasticity = elasticityOf(design, result), .idle = result.idleCost().value_or(Money())};
    trial.idleScales = !withSpace && std::ranges::all_of(result.workloads, [&](const WorkloadResult& job) {
        return job.mostRead.value >= job.pace.value && findById(design.workloads, job.id)->checkpoint.blocking != false;
    });
    for (const Check& check : result.checks) {
        if (dependsOnSize(check) && (withSpace || !isSpace(check))) {
            // In the background a stall falls away all at once, and utilization levels off.
            const bool sudden = check.kind == CheckKind::GpuUtilization ||
                                (check.kind == CheckKind::Stall &&
                                 findById(design.workloads, check.workload)->checkpoint.blocking == false);
            trial.scores.push_back(
                {keyOf(check.kind) + (check.ofOtherTier ? " " + check.elements.value(0) + " " : " ") + check.workload,
                 check.status, ratioOf(check, check.margin), ratioOf(check, check.leastMargin),
                 !check.isLatency() && !withSpace && !sudden});
        }
    }
    return trial;
}

CheckTargets CheckTargets::reachedBy(const Trial& trial) {
    CheckTargets goal;
    for (const CheckScore& score : trial.scores) {
        goal.lowered[score.key] = score.status;
    }
    return goal;
}

Status CheckTargets::wantedOf(const CheckScore& score) const {
    const auto found = lowered.find(score.key);
    return found == lowered.end() ? usual : std::min(found->second, usual);
}

bool CheckTargets::isMetBy(const Trial& trial) const {
    return trial.idle <= mostIdle &&
           std::ranges::all_of(trial.scores, [&](const CheckScore& score) { return score.status >= wantedOf(score); });
}

double CheckTargets::growthNeeded(const Trial& trial) const {
    // Cables and stripes do not always divide evenly, so a little is left to chance.
    constexpr double leeway = 0.99;
    double growth =
        trial.idleScales ? std::max(leeway * std::pow((trial.idle / mostIdle).value(), 1 / trial.elasticity), 1.0) : 1;
    for (const CheckScore& score : trial.scores) {
        const auto ratio = ratioFor(score, wantedOf(score));
        if (score.scales && score.status < wantedOf(score) && ratio > Share()) {
            growth = std::max(growth, leeway * std::pow(1 / ratio->value(), 1 / trial.elasticity));
        }
    }
    return growth;
}

double CheckTargets::growthLikely(const Trial& trial) const {
    constexpr double boldest = 32;
    double growth = std::max((trial.idle / mostIdle).value(), 1.0);
    for (const CheckScore& score : trial.scores) {
        if (score.status < wantedOf(score)) {
            const auto ratio = ratioFor(score, wantedOf(score));
            growth = std::max(growth, ratio > Share() ? 1 / ratio->value() : 2);
        }
    }
    return std::min(growth, boldest);
}

bool CheckTargets::improves(const Trial& earlier, const Trial& later) const {
    constexpr double clearly = 1.02;
    return (earlier.idle > mostIdle && later.idle * clearly < earlier.idle) ||
           std::ranges::any_of(earlier.scores, [&](const CheckScore& before) {
               const auto after = std::ranges::find(later.scores, before.key, &CheckScore::key);
               return before.status < wantedOf(before) && after != later.scores.end() &&
                      (after->status > before.status ||
                       (after->expected && (!before.expected || after->expected > *before.expected * clearly)));
           });
}

std::tuple<int, int, Share> badnessOf(const Trial& trial) {
    int failed = 0;
    int doubtful = 0;
    Share shortfall;
    for (const CheckScore& score : trial.scores) {
        failed += score.status == Status::Fail ? 1 : 0;
        doubtful += score.status == Status::Pass ? 0 : 1;
        shortfall = std::max(shortfall, unit::whole - score.expected.value_or(unit::whole));
    }
    return {failed, doubtful, shortfall};
}

} // namespace millrace
