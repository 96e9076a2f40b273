#include "core/design/source.h"

#include "core/base/phrase.h"

namespace millrace {

Message noteWithDiscount(const Source& source) {
    if (!source.discount) {
        return source.note;
    }
    return source.note.isEmpty() ? phrase("Less a discount of %1", *source.discount)
                                 : phrase("%1, less a discount of %2", source.note, *source.discount);
}

} // namespace millrace
