#pragma once

#include "core/present/wording.h"

/// Expected figures, with no more digits than their range bears out.
namespace millrace::report {

/// "120 GB/s" from "117 GB/s". It works on the text, since a time's digits depend on the unit that it is shown in.
QString toTwoDigits(const QString& text);

/// The same, with a sign in front where a digit was lost: "≈ 120 GB/s".
QString roughly(const QString& text);

/// Whether rounding could carry the figure, or the bad end of its range, across what the check asks.
bool isClose(const Check* check);

/// Whether the figure is shown in two digits: its range is wide, and `check` does not turn on the third.
template <class Typed>
bool isRough(const Figure<Typed>& figure, const Check* check = nullptr) {
    return figure.value && figure.low && figure.high && *figure.high > *figure.low * 1.25 && !isClose(check);
}

template <class Typed>
Fact expectedFact(const QString& label, const Figure<Typed>& figure, const Check* check = nullptr) {
    Fact fact = factOf(label, figure);
    if (isRough(figure, check)) {
        const QString range = spanText(toTwoDigits(format(*figure.low)), toTwoDigits(format(*figure.high)));
        fact.value = roughly(fact.value);
        fact.note = joined({basisText(figure.basis), phrase("range %1", range)}, ", ");
    }
    return fact;
}

template <class Typed>
QString expectedText(const Figure<Typed>& figure, const Check* check = nullptr) {
    return expectedFact({}, figure, check).value;
}

/// For a sentence: "about 120 GB/s".
template <class Typed>
QString expectedInWords(const Figure<Typed>& figure, const Check* check = nullptr) {
    return isRough(figure, check) ? phrase("about %1", toTwoDigits(textOf(figure))) : textOf(figure);
}

/// For a sentence: "about 120 GB/s (range 69 to 170 GB/s)".
template <class Typed>
QString expectedWithRange(const Figure<Typed>& figure, const Check* check = nullptr) {
    return isRough(figure, check)
               ? phrase("about %1 (%2)", toTwoDigits(textOf(figure)), expectedFact({}, figure, check).note)
               : qualified(figure);
}

} // namespace millrace::report
