#pragma once

#include "core/result/result.h"

class QColor;
class QIcon;
class QPainter;
class QRectF;

/// The line icons in resources/icons, by file name, in any colour.
namespace millrace {

/// As vectors, so that it is sharp at any zoom and on paper.
void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);
QIcon themedIcon(const QString& name, const QColor& colour);

/// In a grey that suits both themes, for buttons that outlast a change of theme.
QIcon quietIcon(const QString& name);

/// The shape that goes with a status's colour.
QString iconOf(Status status);

} // namespace millrace
