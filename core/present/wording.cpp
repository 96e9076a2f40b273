#include "core/present/wording.h"

#include <cmath>

#include "core/base/abridged.h"
#include "core/present/render.h"

namespace millrace::report {

constexpr char dagger[] = "%1†";

Mark markOf(Status status) {
    constexpr Mark marks[] = {Mark::Bad, Mark::Unknown, Mark::Caution, Mark::Good};
    return marks[static_cast<size_t>(status)];
}

Mark markOf(Verdict verdict) {
    constexpr Mark marks[] = {Mark::Unknown, Mark::Bad, Mark::Caution, Mark::Good};
    return marks[static_cast<size_t>(verdict)];
}

Mark markOf(Severity severity) {
    return severity == Severity::High ? Mark::Bad : severity == Severity::Medium ? Mark::Caution : Mark::Note;
}

QString unknownText() {
    return phrase("unknown");
}

Message flagged(const Message& text, bool unverified) {
    return unverified ? phrase(dagger, text) : text;
}

bool isFlagged(const Message& text) {
    const Message::Compound* compound = text.compound();
    return compound && (compound->pattern == dagger || std::ranges::any_of(compound->parts, isFlagged));
}

QString daggerLegend() {
    return phrase("† Rests on an estimate or a maker's claim.");
}

Message withoutSums(const Message& sentences) {
    const Message::Compound* compound = sentences.compound();
    if (!compound || compound->separator.isEmpty()) {
        return sentences.holdsSum() ? Message() : sentences;
    }
    return joined(mapped<Messages>(compound->parts, withoutSums), compound->separator);
}

QString basisText(Basis basis) {
    return basis == Basis::Measured     ? phrase("measured")
           : basis == Basis::Calibrated ? phrase("calibrated by a measurement")
                                        : QString();
}

Fact statedFact(const Message& label, const Message& value, const Message& meaning) {
    return {.label = label, .value = value, .working = {meaning, {{.label = label, .value = value, .total = true}}}};
}

Fact requirementFact(const Message& label, const Check& check) {
    return {.label = label,
            .value = Message(check.limit),
            .note = outcomeOf(check),
            .working = check.working,
            .mark = markOf(check.status)};
}

bool isPaced(const Check& check) {
    const auto* taken = std::get_if<Seconds>(&check.actual);
    const auto* allowed = std::get_if<Seconds>(&check.limit);
    return check.kind == CheckKind::Deadline && taken && allowed && std::abs((*taken / *allowed).value() - 1) < 1e-6;
}

Cell standingOf(const Compliance& requirement) {
    const Status status = requirement.status;
    return {.text = phrase(requirement.isMet()      ? "Met"
                           : status == Status::Fail ? "Not met"
                                                    : "Not assessed"),
            .note = status == Status::Marginal ? phrase("with little margin") : QString(),
            .mark = markOf(status),
            .strong = true};
}

Message evidenceOf(const Compliance& requirement, const Result& result) {
    if (requirement.checks.empty()) {
        return requirement.whyOpen;
    }
    const Check& worst = requirement.checks.front();
    if (Message(worst.limit).isEmpty()) {
        // A workload on two tiers says all that one on the last of them does.
        Messages reasons;
        for (const Check& check : requirement.checks) {
            reasons << (render(joined(reasons), {}).contains(render(check.reason, {})) ? Messages()
                                                                                       : Messages{check.reason});
        }
        return joined(abridged(reasons, 3));
    }
    const Message reason = flagged(worst.reason, worst.working.unverified() && !Message(worst.actual).isEmpty());
    const WorkloadResult* job = result.workloads.size() > 1 ? findById(result.workloads, worst.workload) : nullptr;
    return job ? phrase(requirement.checks.size() > 1 ? "%1, which has the least to spare: %2" : "%1: %2", job->name,
                        reason)
               : reason;
}

Message outcomeOf(const Check& check) {
    return joined({labelOf(check.status), isPaced(check) ? phrase("paced to it") : QString(), marginOf(check)}, ", ");
}

Message marginOf(const Check& check) {
    // A share of the budget would give a withheld total away to anyone who knows the budget.
    if (!check.margin || std::holds_alternative<Money>(check.limit)) {
        return {};
    }
    const double size = std::abs(check.margin->value());
    if (size < 0.005 && (*check.margin >= Share() || check.status >= Status::Marginal)) {
        return phrase("just met");
    }
    const Share share(size);
    if (*check.margin < Share()) {
        return check.bound() == Bound::AtMost ? phrase("%1 over", share) : phrase("%1 short", share);
    }
    if (isPaced(check)) {
        // No run takes no time at all.
        return phrase("could end %1 sooner", std::min(share, Share(0.99)));
    }
    if (size <= 1) {
        return phrase("%1 to spare", share);
    }
    return size > 99 ? phrase("over 100 × the need") : phrase("%1 × the need", size + 1);
}

} // namespace millrace::report
