#include "core/present/wording.h"

#include <cmath>

namespace millrace::report {

Mark markOf(Status status) {
    switch (status) {
    case Status::Pass:
        return Mark::Good;
    case Status::Marginal:
        return Mark::Caution;
    case Status::Fail:
        return Mark::Bad;
    case Status::Unknown:
        break;
    }
    return Mark::Unknown;
}

Mark markOf(Severity severity) {
    return severity == Severity::High ? Mark::Bad : severity == Severity::Medium ? Mark::Caution : Mark::Note;
}

QString unknownText() {
    return phrase("unknown");
}

QString flagged(const QString& text, bool unverified) {
    return unverified ? text + u'†' : text;
}

bool isFlagged(const QString& text) {
    return text.contains(u'†');
}

QString daggerLegend() {
    return phrase("† Rests on an estimate or a maker's claim.");
}

QString spanText(const QString& low, const QString& high) {
    if (low == high) {
        return {};
    }
    // A unit is said once, but "million" and "M" stay with their numbers: "2 to 3 million" reads as two.
    const QString unitOfLow = low.section(' ', 1);
    const bool sameUnit = !unitOfLow.isEmpty() && unitOfLow == high.section(' ', 1) && low.front().isDigit() &&
                          !unitOfLow.contains("illion");
    return phrase("%1 to %2", sameUnit ? low.section(' ', 0, 0) : low, high);
}

QString joined(const QStringList& parts, const QString& separator) {
    QStringList present = parts;
    present.removeAll(QString());
    return present.join(separator);
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString basisText(Basis basis) {
    return basis == Basis::Measured     ? phrase("measured")
           : basis == Basis::Calibrated ? phrase("calibrated by a measurement")
                                        : QString();
}

Fact statedFact(const QString& label, const QString& value, const QString& meaning) {
    return {.label = label, .value = value, .working = {meaning, {{.label = label, .value = value, .total = true}}}};
}

Fact requirementFact(const QString& label, const Check& check) {
    return {.label = label,
            .value = format(check.limit),
            .note = outcomeOf(check),
            .working = check.working,
            .mark = markOf(check.status)};
}

bool isPaced(const Check& check) {
    const auto* taken = std::get_if<Seconds>(&check.actual);
    const auto* allowed = std::get_if<Seconds>(&check.limit);
    return check.kind == CheckKind::Deadline && taken && allowed && std::abs((*taken / *allowed).value() - 1) < 1e-6;
}

QString outcomeOf(const Check& check) {
    return joined({labelOf(check.status), isPaced(check) ? phrase("paced to it") : QString(), marginOf(check)}, ", ");
}

QString marginOf(const Check& check) {
    if (!check.margin) {
        return {};
    }
    const double size = std::abs(check.margin->value());
    if (size < 0.005 && (*check.margin >= Share() || check.status >= Status::Marginal)) {
        return phrase("just met");
    }
    // Whole percents, except where that would hide a narrow pass or miss.
    const Share rounded(size < 0.001  ? size
                        : size < 0.01 ? std::round(size * 1000) / 1000
                                      : std::round(size * 100) / 100);
    if (*check.margin < Share()) {
        return check.bound() == Bound::AtMost ? phrase("%1 over", rounded) : phrase("%1 short", rounded);
    }
    if (isPaced(check)) {
        // No run takes no time at all.
        return phrase("could end %1 sooner", std::min(rounded, Share(0.99)));
    }
    if (size <= 1) {
        return phrase("%1 to spare", rounded);
    }
    return size > 99 ? phrase("over 100 × the need")
                     : phrase("%1 × the need", std::floor(((size + 1) * 10) + 1e-6) / 10);
}

} // namespace millrace::report
