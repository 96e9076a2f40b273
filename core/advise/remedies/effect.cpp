#include "core/advise/remedies/effect.h"

#include "core/base/phrase.h"

#include <cmath>

namespace millrace::remedies {
namespace {

const Check* counterpart(const Check& check, const Result& other) {
    return firstWhere(other.checks, [&](const Check& candidate) {
        return candidate.kind == check.kind && candidate.workload == check.workload &&
               candidate.ofOtherTier == check.ofOtherTier;
    });
}

/// Some checks are made only where there is something to object to.
Status statusIn(const Result& result, const Check& check) {
    const Check* same = counterpart(check, result);
    return same ? same->status : Status::Pass;
}

/// To know less is no gain.
int stepsOf(Status status) {
    return status == Status::Pass ? 3 : status == Status::Marginal ? 2 : 0;
}

/// The figures assume a sound fabric, so mending these changes a risk and no figure.
Messages fabricFaults(const Result& result) {
    Messages titles;
    for (const Finding& finding : result.findings) {
        if (finding.rule == "lossy-fabric" || finding.rule == "mtu-mismatch") {
            titles << finding.title;
        }
    }
    return titles;
}

template <class Typed>
double logRatio(const std::optional<Typed>& above, const std::optional<Typed>& below) {
    return above > Typed() && below > Typed() ? std::log((*above / *below).value()) : 0;
}

Share workingShare(const WorkloadResult& run) {
    return (unit::whole - run.checkpointStall.value.value_or(Share())) *
           (unit::whole - run.restartLoss.value.value_or(Share()));
}

/// These are one gain seen three ways; a job that is paced to its deadline shows only the last.
double runGain(const WorkloadResult& before, const WorkloadResult& after) {
    if (!before.duration.value && after.duration.value) {
        return 1;
    }
    for (const double gain : {logRatio(before.duration.value, after.duration.value),
                              logRatio(after.gpuUtilization.value, before.gpuUtilization.value)}) {
        if (std::abs(gain) > 1e-6) {
            return gain;
        }
    }
    return logRatio(std::optional(workingShare(after)), std::optional(workingShare(before)));
}

/// How far a bandwidth or rate is from being enough even at the low end of its range, as a logarithm.
double shortfallOf(const Check& check) {
    return check.isAnyOf({CheckKind::Read, CheckKind::Write, CheckKind::Metadata, CheckKind::Iops}) &&
                   check.leastMargin > Share(-1)
               ? std::max(-std::log1p(check.leastMargin->value()), 0.0)
               : 0;
}

template <class Typed>
void compare(Messages& sentences, const char* pattern, const Figure<Typed>& before, const Figure<Typed>& after) {
    if (!before.value || !after.value) {
        return;
    }
    const double was = before.value->value();
    const double is = after.value->value();
    if (std::abs(is - was) > 0.005 * std::max(was, is) && toThreeDigits(was) != toThreeDigits(is)) {
        sentences << phrase(pattern, *after.value, *before.value);
    }
}

Messages runChanges(const WorkloadResult& before, const WorkloadResult& after) {
    Messages sentences;
    if (!before.duration.value && after.duration.value) {
        sentences << phrase("The run now ends, after %1.", *after.duration.value);
    }
    compare(sentences, "The run takes %1 in place of %2.", before.duration, after.duration);
    compare(sentences, "It can read %1 in place of %2.", before.mostRead, after.mostRead);
    compare(sentences, "A checkpoint takes %1 in place of %2.", before.checkpointTime, after.checkpointTime);
    compare(sentences, "Checkpoints stall %1 of the run in place of %2.", before.checkpointStall,
            after.checkpointStall);
    compare(sentences, "GPU utilization is %1 in place of %2.", before.gpuUtilization, after.gpuUtilization);
    return sentences;
}

Message changeOf(const Check& check, const Result& before) {
    const Check* was = counterpart(check, before);
    if (check.status != statusIn(before, check)) {
        constexpr const char* patterns[] = {"%1 now fails.", "%1 is now unknown.", "%1 is now marginal.",
                                            "%1 now passes."};
        const QString change = phrase(patterns[static_cast<size_t>(check.status)], check.title);
        // The other figures are given with the run.
        const bool figures = was && check.kind != CheckKind::Read && check.kind != CheckKind::Deadline && check.margin;
        return !figures ? change
               : check.bound() == Bound::AtMost
                   ? phrase("%1 It is %2 in place of %3.", change, Message(check.actual), Message(was->actual))
                   : phrase("%1 It needs %2 and has %3.", change, Message(check.limit), Message(check.actual));
    }
    if (!was || !check.leastMargin || !was->leastMargin || shortfallOf(*was) - shortfallOf(check) <= 0.005) {
        return {};
    }
    if (check.status == Status::Marginal) {
        return phrase("%1 could fall %2 short in place of %3.", check.title, Share() - *check.leastMargin,
                      Share() - *was->leastMargin);
    }
    return check.kind == CheckKind::Read
               ? QString()
               : phrase("%1 is %2 short in place of %3.", check.title, Share() - *check.margin, Share() - *was->margin);
}

Messages checkChanges(const Result& before, const Result& after, const QString& workload) {
    Messages sentences;
    for (const Check& check : after.checks) {
        if (check.workload == workload) {
            sentences << changeOf(check, before);
        }
    }
    return sentences;
}

} // namespace

std::optional<RemedyGain> gainOf(const Result& before, const Result& after) {
    for (size_t index = 0; index < before.predictions.size(); ++index) {
        if (!before.predictions[index].measuredOn.isEmpty() && after.predictions[index].measuredOn.isEmpty()) {
            return std::nullopt;
        }
    }
    const auto broken = [&](const Check& check) {
        return check.status < Status::Marginal && check.status < statusIn(before, check);
    };
    // Writing beside the reads is slower but shortens the run. Where the design fails anyway, that is worth showing.
    const auto traded = [&](const Check& check) {
        return before.verdict == Verdict::Fail && check.kind == CheckKind::Write && broken(check);
    };
    if (std::ranges::any_of(after.checks, [&](const Check& check) { return broken(check) && !traded(check); })) {
        return std::nullopt;
    }
    RemedyGain gain{static_cast<int>(fabricFaults(before).size() - fabricFaults(after).size())};
    for (const Check& check : before.checks) {
        const Check* now = counterpart(check, after);
        if (now && traded(*now)) {
            continue;
        }
        gain.checks += stepsOf(statusIn(after, check)) - stepsOf(check.status);
        if (now && now->leastMargin && check.leastMargin) {
            gain.figures += shortfallOf(check) - shortfallOf(*now);
        }
    }
    for (size_t index = 0; index < before.workloads.size(); ++index) {
        gain.figures += runGain(before.workloads[index], after.workloads[index]);
    }
    if (before.cost.unpriced == after.cost.unpriced) {
        gain.figures += std::max(logRatio(before.cost.total.value, after.cost.total.value), 0.0);
    }
    if (std::ranges::any_of(after.checks, traded)) {
        gain.figures /= 2; // So that a like gain which breaks nothing is preferred.
    }
    return gain;
}

Message effectOf(const Result& before, const Result& after) {
    Messages sentences;
    for (size_t index = 0; index < after.workloads.size(); ++index) {
        const WorkloadResult& run = after.workloads[index];
        const Message own = joined(runChanges(before.workloads[index], run) + checkChanges(before, after, run.id));
        if (!own.isEmpty()) {
            sentences << (after.workloads.size() > 1 ? phrase("%1: %2", run.name, own) : own);
        }
    }
    sentences << checkChanges(before, after, {});
    for (const Message& fault : fabricFaults(before)) {
        if (fabricFaults(after).count(fault) < fabricFaults(before).count(fault)) {
            sentences << phrase("It mends the risk \"%1\".", fault);
        }
    }
    sentences = withoutRepeats(sentences);
    if (before.cost.total.value && after.cost.total.value) {
        const Money more = *after.cost.total.value - *before.cost.total.value;
        if (std::abs(more.value()) >= 1) {
            sentences << phrase(more > Money() ? "It costs %1 more over the term." : "It costs %1 less over the term.",
                                Money(std::abs(more.value())));
        }
    }
    return joined(sentences << after.summary);
}

} // namespace millrace::remedies
