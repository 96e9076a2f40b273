#pragma once

#include "core/present/render.h"
#include "core/present/wording.h"

namespace millrace::report {

/// The unit of a chart's axis.
template <class Typed>
struct Scale {
    Typed one;
    QString unit;

    double operator()(Typed quantity) const { return (quantity / one).value(); }
};

/// The unit in which `typical` reads best.
Scale<ByteRate> scaleFor(ByteRate typical, const Style& style = {});
Scale<Bytes> scaleFor(Bytes typical, const Style& style);
Scale<OpRate> scaleFor(OpRate typical, const Style& style = {});
Scale<Seconds> scaleFor(Seconds typical, const Style& style = {});
Scale<Money> scaleFor(Money typical, const Style& style);

/// Gives the bar the figure's range, if it has one.
template <class Typed>
void addWhisker(Bar& bar, const Figure<Typed>& figure, const Scale<Typed>& scale) {
    if (figure.low && figure.high) {
        bar.range = {scale(*figure.low), scale(*figure.high)};
    }
    // The text stands at the whisker's end, where a lone figure would read as that end's.
    if (const Message span = rangeOf(figure); !span.isEmpty()) {
        bar.text = phrase("%1, range %2", bar.text, span);
    }
}

} // namespace millrace::report
