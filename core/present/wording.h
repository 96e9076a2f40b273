#pragma once

#include "core/base/phrase.h"
#include "core/present/exhibits.h"
#include "core/result/result.h"

/// How results are put into words, the same way wherever they appear.
namespace millrace::report {

Mark markOf(Status status);
Mark markOf(Verdict verdict);
Mark markOf(Severity severity);

QString unknownText();

/// With a dagger where the figure rests on an estimate or a maker's claim; `daggerLegend` explains it.
Message flagged(const Message& text, bool unverified);
bool isFlagged(const Message& text);
QString daggerLegend();

/// Without the sentences that name a sum. Each is a part of its own in `joined`.
Message withoutSums(const Message& sentences);

/// "measured" or "calibrated by a measurement"; empty for what the model alone says.
QString basisText(Basis basis);

template <class Typed>
Message textOf(const std::optional<Typed>& value) {
    return value ? Message(*value) : unknownText();
}

template <class Typed>
Message textOf(const Figure<Typed>& figure) {
    return flagged(textOf(figure.value),
                   figure.value && figure.basis != Basis::Measured && figure.working.unverified());
}

template <class Typed>
Message rangeOf(const Figure<Typed>& figure) {
    return figure.low && figure.high && toThreeDigits(figure.low->value()) != toThreeDigits(figure.high->value())
               ? spanOf(*figure.low, *figure.high)
               : Message();
}

/// The basis and the range, as far as the figure has them.
template <class Typed>
Message qualifierOf(const Figure<Typed>& figure, const QString& separator = QStringLiteral(", ")) {
    const Message range = rangeOf(figure);
    return joined({basisText(figure.basis), range.isEmpty() ? range : phrase("range %1", range)}, separator);
}

/// For a sentence: "138 GB/s (range 108 to 166 GB/s)".
template <class Typed>
Message qualified(const Figure<Typed>& figure) {
    const Message qualifier = qualifierOf(figure);
    return qualifier.isEmpty() ? textOf(figure) : phrase("%1 (%2)", textOf(figure), qualifier);
}

template <class Typed>
Fact factOf(const Message& label, const Figure<Typed>& figure) {
    return {.label = label,
            .value = textOf(figure),
            .note = figure.value ? qualifierOf(figure) : figure.working.formula,
            .working = figure.working,
            .known = figure.value.has_value()};
}

/// Whether its range is so wide that it is shown as approximate.
template <class Typed>
bool isRough(const Figure<Typed>& figure) {
    return figure.value && figure.low && figure.high && *figure.high > *figure.low * 1.25;
}

/// "≈ 117 GB/s"
template <class Typed>
Message expectedText(const Figure<Typed>& figure) {
    return isRough(figure) ? phrase("≈ %1", textOf(figure)) : textOf(figure);
}

/// For a sentence: "about 117 GB/s".
template <class Typed>
Message expectedInWords(const Figure<Typed>& figure) {
    return isRough(figure) ? phrase("about %1", textOf(figure)) : textOf(figure);
}

/// For a sentence: "about 117 GB/s (range 69 to 170 GB/s)".
template <class Typed>
Message expectedWithRange(const Figure<Typed>& figure) {
    return isRough(figure) ? phrase("about %1", qualified(figure)) : qualified(figure);
}

template <class Typed>
Fact expectedFact(const Message& label, const Figure<Typed>& figure) {
    Fact fact = factOf(label, figure);
    fact.value = expectedText(figure);
    return fact;
}

/// For figures that only some designs have.
template <class Typed>
void addIfKnown(std::vector<Fact>& facts, const Message& label, const Figure<Typed>& figure) {
    if (figure.value) {
        facts.push_back(factOf(label, figure));
    }
}

/// A value that has no working of its own, with a sentence that says what it is.
Fact statedFact(const Message& label, const Message& value, const Message& meaning);

/// What a check requires, with its status.
Fact requirementFact(const Message& label, const Check& check);

/// Whether it is the deadline of a job that reads only as fast as the deadline asks. Its margin is then how much sooner
/// the storage could finish it.
bool isPaced(const Check& check);

/// "Met", "Not met" or "Not assessed".
Cell standingOf(const Compliance& requirement);
/// What the checks that decide it say.
Message evidenceOf(const Compliance& requirement, const Result& result);
/// "Passes, 30 % to spare"
Message outcomeOf(const Check& check);

/// "30 % to spare", "7.7 × the need", "15 % short", "just met"; empty without a margin.
Message marginOf(const Check& check);

} // namespace millrace::report
