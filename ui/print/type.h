#pragma once

#include "ui/theme/theme.h"

#include <QFont>
#include <QStringList>

class QPainter;
class QRectF;

/// Setting text on paper. Lengths are in pixels of 1/96 inch.
namespace millrace::report {

/// Print is always light.
inline const Theme printTheme;

struct Type {
    QFont font;
    QColor colour;
    double leading = 0; ///< From one line to the next.

    double widthOf(const QString& text) const;
    void paint(QPainter& painter, const QRectF& line, const QString& text, Qt::Alignment side = Qt::AlignLeft) const;
};

/// Liberation, without ligatures: the faces in which every letter survives copying from a PDF of Qt's.
Type paperType(int pixels, const QColor& colour, bool bold = false);
Type commandType(const QColor& colour);

/// Breaks at spaces, but not between a number and its unit, and inside a word only if it fills a line.
QStringList wrapText(const QString& text, const Type& type, double width);

/// Breaks shell lines so that they still run when pasted: with a backslash, or as a further comment line.
QStringList wrapCommand(const QString& command, qsizetype columns);

} // namespace millrace::report
