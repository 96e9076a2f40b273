#pragma once

#include "core/base/outcome.h"

#include <QRectF>
#include <QString>

#include <vector>

namespace millrace::report {

/// A place in a PDF. Lengths are points from the bottom left corner of the page.
struct Bookmark {
    QString title;
    size_t page = 0;
    double top = 0;
    QRectF link; ///< What to click to get there; null for nothing.
};

/// Qt writes neither bookmarks nor links within a file. The links go on `linkPage`.
Outcome<QByteArray> withBookmarks(const QByteArray& bytes, const std::vector<Bookmark>& bookmarks, size_t linkPage);

} // namespace millrace::report
