#pragma once

#include "core/base/quantity.h"

#include <QString>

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
Scale<Bytes> scaleFor(Bytes typical);
Scale<OpRate> scaleFor(OpRate typical);
Scale<Seconds> scaleFor(Seconds typical);
Scale<Money> scaleFor(Money typical);

} // namespace millrace::report
