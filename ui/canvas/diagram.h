#pragma once

#include "core/present/render.h"
#include "core/result/result.h"
#include "ui/theme/theme.h"

#include <QRectF>

class QPainter;

/// The canvas's drawing for paper: vectors only, in the painter's font family, laid out where positions are missing.
namespace millrace {

QSizeF diagramSize(const Design& design, const Result& result);

/// Scaled to fit `area`, and centred in it.
void paintDiagram(QPainter& painter, const QRectF& area, const Design& design, const Result& result,
                  const Theme& theme = {}, const Style& wording = {});

} // namespace millrace
