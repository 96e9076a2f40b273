#include "core/base/sold_size.h"

namespace millrace {

QString formatAsSold(Bytes size) {
    const bool small = size < unit::tB;
    return QString::number((size / (small ? unit::gB : unit::tB)).value(), 'g', 6) + (small ? " GB" : " TB");
}

} // namespace millrace
