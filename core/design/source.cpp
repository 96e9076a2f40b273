#include "core/design/source.h"

#include "core/base/phrase.h"
#include "core/design/codecs.h"

#include <QRegularExpression>

namespace millrace {

QString noteWithDiscount(const Source& source) {
    if (!source.discount) {
        return source.note;
    }
    return source.note.isEmpty() ? phrase("Less a discount of %1", *source.discount)
                                 : phrase("%1, less a discount of %2", source.note, *source.discount);
}

Source withDiscountOutOfNote(Source source) {
    static const QRegularExpression written(R"((?:^Less|, less) a discount of ([^%]+%))");
    if (const QRegularExpressionMatch match = written.match(source.note); match.hasMatch()) {
        source.discount = codec::share(1).parse(match.captured(1)).value_or(Share());
        source.note.remove(written);
    }
    return source;
}

} // namespace millrace
