#pragma once

#include "core/present/exhibits.h"
#include "ui/theme/theme.h"

#include <QPointF>

class QPainter;

namespace millrace::report {

/// The width that a mark takes before its word.
inline constexpr int markWidth = 16;

QColor colourOf(Mark mark, const Theme& theme);
/// For the note under a figure, which is muted unless it is marked.
inline QColor noteColourOf(Mark mark, const Theme& theme) {
    return mark == Mark::None ? theme.muted : colourOf(mark, theme);
}

/// Drawn and not set in type, because few fonts have these shapes.
void paintMark(QPainter& painter, const QPointF& centre, Mark mark, const Theme& theme);

} // namespace millrace::report
