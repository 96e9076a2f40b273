#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

/// Small widgets that the advisor's pages share.
namespace millrace {

/// The cell's mark, if any, beside its text and its note. Both wrap.
QWidget* cellView(const report::Cell& cell, const Style& wording);

QPushButton* namedButton(const QString& name, const QString& text);
QPushButton* primaryButton(const QString& name, const QString& text);

/// A column that scrolls when it is too tall; `area` receives the widget that holds it.
QVBoxLayout* scrollingColumn(QWidget*& area, const QMargins& margins, int spacing);

QWidget* rule();

} // namespace millrace
