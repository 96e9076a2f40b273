#pragma once

#include "ui/print/typesetter.h"

#include <QImage>

namespace millrace::report {

struct Contents {
    struct Entry {
        QString title;
        size_t page = 0; ///< From zero. It is read when the contents are painted, by which time it is known.
        double top = 0;  ///< Of the section's title, in the column.
        QRectF shownAt;  ///< On the sheet; set by painting.
    };
    std::vector<Entry> entries;
};

/// Who it is for and from, and when, as labels and texts. What is not known is left out.
std::vector<std::pair<QString, QString>> addressOf(const Proposal& proposal);
Strips titleBlock(const Proposal& proposal, const QImage& logo, double width);

/// Nothing for a few sections. The strips refer to `contents`.
Strips contentsStrips(Contents& contents, double width);

struct FrontPage {
    Strips strips;
    bool hasContents = false;
};

/// Title and summary, sized to fill one page. Where they are long, the summary's chart gives way first, then the
/// contents, and last the size of the type.
FrontPage frontPage(const Proposal& proposal, const QImage& logo, Contents& contents, const Typesetter& typesetter);

} // namespace millrace::report
