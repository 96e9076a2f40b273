#pragma once

#include "core/design/source.h"

namespace millrace::report {

/// A source as a reader expects to see it. Nothing in it is looked up: the title is the name of the page or file.
struct Citation {
    QString publisher; ///< Empty for a reference that is only words, which are then the title.
    QString title;
    QString remark; ///< "third-party copy"
    QString link;

    bool operator==(const Citation&) const = default;
};

/// One for each work that the reference names.
std::vector<Citation> citationsOf(const QString& reference);

/// "HPE, hardware definitions: “ProLiant DL385 Gen11 8SFF”. As of December 2026."
QString withoutLink(const Citation& citation, const QString& date);

/// All of them, each with its link.
QString citationText(const Source& source);

} // namespace millrace::report
