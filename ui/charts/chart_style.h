#pragma once

#include "ui/theme/theme.h"

#include <QFont>

namespace millrace::report {

struct ChartStyle {
    Theme theme;
    QFont font; ///< Sized in pixels, so that paper and screen lay out alike.
};

} // namespace millrace::report
