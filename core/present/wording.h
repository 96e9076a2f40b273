#pragma once

#include "core/base/phrase.h"
#include "core/present/exhibits.h"
#include "core/result/result.h"

/// How results are put into words, the same way wherever they appear.
namespace millrace::report {

Mark markOf(Status status);
Mark markOf(Severity severity);

QString unknownText();

/// `text` with a dagger where the figure rests on an estimate or a maker's claim; `daggerLegend` explains it.
QString flagged(const QString& text, bool unverified);
bool isFlagged(const QString& text);
QString daggerLegend();

/// "108 to 166 GB/s" from "108 GB/s" and "166 GB/s"; empty when the two read alike.
QString spanText(const QString& low, const QString& high);

/// The parts that are not empty, with a separator between them.
QString joined(const QStringList& parts, const QString& separator = QStringLiteral(" "));

QString capitalised(const QString& text);

/// "measured" or "calibrated by a measurement"; empty for what the model alone says.
QString basisText(Basis basis);

template <class Typed>
QString textOf(const std::optional<Typed>& value) {
    return value ? format(*value) : unknownText();
}

template <class Typed>
QString textOf(const Figure<Typed>& figure) {
    return flagged(textOf(figure.value),
                   figure.value && figure.basis != Basis::Measured && figure.working.unverified());
}

template <class Typed>
QString rangeOf(const Figure<Typed>& figure) {
    return figure.low && figure.high ? spanText(format(*figure.low), format(*figure.high)) : QString();
}

/// The basis and the range, as far as the figure has them.
template <class Typed>
QString qualifierOf(const Figure<Typed>& figure) {
    const QString range = rangeOf(figure);
    return joined({basisText(figure.basis), range.isEmpty() ? range : phrase("range %1", range)}, ", ");
}

/// For a sentence: "138 GB/s (range 108 to 166 GB/s)".
template <class Typed>
QString qualified(const Figure<Typed>& figure) {
    const QString qualifier = qualifierOf(figure);
    return qualifier.isEmpty() ? textOf(figure) : phrase("%1 (%2)", textOf(figure), qualifier);
}

template <class Typed>
Fact factOf(const QString& label, const Figure<Typed>& figure) {
    return {.label = label,
            .value = textOf(figure),
            .note = figure.value ? qualifierOf(figure) : figure.working.formula,
            .working = figure.working,
            .known = figure.value.has_value()};
}

/// For figures that only some designs have.
template <class Typed>
void addIfKnown(std::vector<Fact>& facts, const QString& label, const Figure<Typed>& figure) {
    if (figure.value) {
        facts.push_back(factOf(label, figure));
    }
}

/// A value that has no working of its own, with a sentence that says what it is.
Fact statedFact(const QString& label, const QString& value, const QString& meaning);

/// What a check requires, with its status.
Fact requirementFact(const QString& label, const Check& check);

/// Whether it is the deadline of a job that reads only as fast as the deadline asks. Its margin is then how much sooner
/// the storage could finish it.
bool isPaced(const Check& check);

/// "Passes, 30 % to spare"
QString outcomeOf(const Check& check);

/// "30 % to spare", "7.7 × the need", "15 % short", "just met"; empty without a margin.
QString marginOf(const Check& check);

} // namespace millrace::report
