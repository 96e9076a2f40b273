#pragma once

#include "core/present/exhibits.h"
#include "core/present/render.h"
#include "ui/document/controls.h"

#include <QPushButton>
#include <QScrollArea>

class QTreeWidget;

/// The pieces that pages and dialogs share.
namespace millrace {

inline constexpr QMargins pageMargins(20, 10, 12, 6);

QFont pageFont(int pixels, QFont::Weight weight = QFont::Normal);

/// A widget or a layout in a row or column, with its share of the spare room.
struct LayoutEntry {
    LayoutEntry(QWidget* widget, int stretch = 0, Qt::Alignment side = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, stretch, side); }) {}
    LayoutEntry(QLayout* layout, int stretch = 0) : addTo([=](QBoxLayout& box) { box.addLayout(layout, stretch); }) {}

    std::function<void(QBoxLayout&)> addTo;
};

/// Returns `box`, so that it can be an entry of another.
QBoxLayout* addAll(QBoxLayout* box, std::initializer_list<LayoutEntry> entries);
QScrollArea* scrolling(QWidget* content);
/// Adds a column that scrolls when it is too tall.
QVBoxLayout* addScrollingColumn(QVBoxLayout& outer, int spacing, const QMargins& margins = {});

/// In a dialog, it does not become the default button when it has the focus.
QPushButton* plainButton(const QString& text);
QPushButton* primaryButton(const QString& text);
/// Plain text that wraps, in the theme's colour for text, for muted text or for a status.
QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font = pageFont(13));
QPixmap markPixmap(report::Mark mark);
QLabel* markLabel(report::Mark mark);
/// The cell's mark, if any, beside its text and its note. Both wrap.
QWidget* cellView(const report::Cell& cell, const Style& wording);
QWidget* emptyState(const QString& advice);
QWidget* rule();

namespace report {
void styleList(QTreeWidget& list);
}

} // namespace millrace
