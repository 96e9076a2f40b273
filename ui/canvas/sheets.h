#pragma once

#include "core/result/result.h"

#include <QSizeF>

namespace millrace {

/// A design or a part of one, for `paintDiagram`.
struct DiagramSheet {
    Design design;
    Result result; ///< Only the captions of what is on the sheet.
    QSizeF size;
};

/// The whole design if its drawing fits `room`, else the `folded` one, in as many parts as it takes. Each of its
/// elements is on at least one sheet, and a link always with both its ends, so a switch may be on many.
std::vector<DiagramSheet> sheetsOf(const Design& design, const Result& result, const QSizeF& room,
                                   const std::optional<QSizeF>& roomOfAPart = {});

} // namespace millrace
