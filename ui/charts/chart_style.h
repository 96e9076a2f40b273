#pragma once

#include "core/present/render.h"
#include "ui/theme/theme.h"

#include <QFont>

namespace millrace::report {

struct ChartStyle {
    Theme theme;
    QFont font; ///< Sized in pixels, so that paper and screen lay out alike.
    Style wording;

    QString worded(const Message& message) const { return render(message, wording); }
};

} // namespace millrace::report
