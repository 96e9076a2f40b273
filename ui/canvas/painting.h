#pragma once

#include "ui/canvas/drawing.h"
#include "ui/theme/theme.h"

class QPainter;

namespace millrace {

/// Paints in the drawing's own coordinates, with vectors only.
void paintDrawing(QPainter& painter, const Drawing& drawing, const Theme& theme, const QStringList& selection = {});

} // namespace millrace
