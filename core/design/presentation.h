#pragma once

#include "core/design/design.h"

namespace millrace {

/// How the proposal is addressed and printed.
struct Presentation {
    QString customer;
    QString author;
    QString logo;    ///< A data URI, so that the file stands alone.
    QString summary; ///< In place of the recommendation's sentence.
    QString notes;
    std::optional<Paper> paper;
    std::optional<bool> hidePrices;
    std::optional<bool> showDiscounts;
    QStringList omit; ///< Keys of sections.
    QString subject;  ///< What the design is for, while its title is one that the advisor made from that.

    bool operator==(const Presentation&) const = default;
};

} // namespace millrace
