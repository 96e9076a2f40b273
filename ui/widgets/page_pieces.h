#pragma once

#include "core/present/exhibits.h"
#include "ui/theme/style.h"

#include <QScrollArea>

class QTreeWidget;

/// The pieces that pages share.
namespace millrace::report {

inline constexpr QMargins pageMargins(20, 10, 12, 6);

QFont pageFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Plain text that wraps.
QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font = pageFont(13));
QWidget* emptyState(const QString& advice);
QScrollArea* scrolling(QWidget* content);
void styleList(QTreeWidget& list);
QPixmap markPixmap(Mark mark);

} // namespace millrace::report
