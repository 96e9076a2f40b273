#pragma once

#include "core/present/render.h"

namespace millrace::report {

/// The unit of a chart's axis.
template <class Typed>
struct Scale {
    Typed one;
    QString unit;

    double operator()(Typed quantity) const { return (quantity / one).value(); }
};

/// The unit in which `typical` reads best.
Scale<ByteRate> scaleFor(ByteRate typical);
Scale<Bytes> scaleFor(Bytes typical, const Style& style);
Scale<OpRate> scaleFor(OpRate typical);
Scale<Seconds> scaleFor(Seconds typical);
Scale<Money> scaleFor(Money typical, const Style& style);

/// For the quantities that read alike in every style.
template <class Typed>
auto scaleFor(Typed typical, const Style& /*style*/) -> decltype(scaleFor(typical)) {
    return scaleFor(typical);
}

} // namespace millrace::report
