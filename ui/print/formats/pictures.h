#pragma once

#include "core/base/outcome.h"
#include "core/present/render.h"
#include "core/result/result.h"

#include <QSizeF>

#include <functional>

class QPainter;

/// Paintings as SVG and PNG.
namespace millrace::report {

struct Picture {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// On white, with a margin; nothing to `paint` for an empty design. A diagram too large to read in one piece is folded,
/// or set in parts on a grid.
Picture diagramPicture(const Design& design, const Result& result, const Style& style = {});

/// One `svg` element, fit to be a file or to stand in a web page. Its text stays text.
QString svgOf(const Picture& picture, const QString& title);

/// Nearly 300 dots to the inch.
inline constexpr double printScale = 3;

/// At `largest` times its size, or less where that would be more than viewers take.
Outcome<QByteArray> pngOf(const Picture& picture, double largest = 2);

/// A PNG, JPEG or SVG file as the data URI that a design keeps, scaled down to what a title block needs.
Outcome<QString> logoFrom(const QString& path);

} // namespace millrace::report
