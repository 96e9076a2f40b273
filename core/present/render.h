#pragma once

#include "core/base/message.h"

#include <QStringList>

namespace millrace {

/// How a reader wants figures written. Each is written with its sign or unit, so any style gives true figures.
struct Style {
    Currency currency;
    bool binarySizes = false; ///< TiB for TB.
    bool hidePrices = false;  ///< Each sum reads "[withheld]", be it Millrace's or typed by the user.
    bool unbroken = false;    ///< See `renderUnbroken`.

    bool operator==(const Style&) const = default;
};

/// Quantities get three significant digits, in the unit that fits: "257 TB", "4.2 days", "90 million", "$1.14 M".
QString render(const Message& message, const Style& style);
QStringList renderEach(const Messages& messages, const Style& style);

/// For text that is wrapped: no line can break between a number and its unit or sign.
QString renderUnbroken(const Message& message, Style style);

/// A user's text with "[withheld]" for each sum.
QString withheld(const QString& text);

} // namespace millrace
