#include "core/report/topics/scale.h"

#include "core/base/currencies.h"
#include "core/base/phrase.h"

namespace millrace::report {
namespace {

/// The largest of the rising `scales` that `typical` fills twice.
template <class Typed>
Scale<Typed> fitting(Typed typical, std::initializer_list<Scale<Typed>> scales) {
    Scale<Typed> best = *scales.begin();
    for (const Scale<Typed>& scale : scales) {
        if (typical >= scale.one * 2) {
            best = scale;
        }
    }
    return best;
}

} // namespace

Scale<ByteRate> scaleFor(ByteRate typical, const Style& /*style*/) {
    return fitting(typical, {{unit::mBps, "MB/s"}, {unit::gBps, "GB/s"}, {unit::gBps * 1e3, "TB/s"}});
}

Scale<Bytes> scaleFor(Bytes typical, const Style& style) {
    if (style.binarySizes) {
        return fitting(typical, {{unit::giB, "GiB"}, {unit::tiB, "TiB"}, {unit::tiB * 1024, "PiB"}});
    }
    return fitting(typical, {{unit::gB, "GB"}, {unit::tB, "TB"}, {unit::tB * 1e3, "PB"}});
}

Scale<OpRate> scaleFor(OpRate typical, const Style& /*style*/) {
    return fitting(typical, {{OpRate(1), phrase("a second")},
                             {OpRate(1e3), phrase("thousands a second")},
                             {OpRate(1e6), phrase("millions a second")}});
}

Scale<Seconds> scaleFor(Seconds typical, const Style& /*style*/) {
    return fitting(typical, {{unit::second, phrase("seconds")},
                             {unit::minute, phrase("minutes")},
                             {unit::hour, phrase("hours")},
                             {unit::day, phrase("days")}});
}

Scale<Money> scaleFor(Money typical, const Style& style) {
    const Money one = style.currency.worthOf(1);
    const QString name = nameOf(style.currency.code);
    return fitting(
        typical,
        {{one, name}, {one * 1e3, phrase("thousands of %1", name)}, {one * 1e6, phrase("millions of %1", name)}});
}

} // namespace millrace::report
