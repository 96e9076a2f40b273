#include "ui/widgets/page_pieces.h"

#include "ui/theme/paint.h"
#include "ui/widgets/marks.h"

#include <QApplication>
#include <QTreeWidget>

namespace millrace {

QFont pageFont(int pixels, QFont::Weight weight) {
    return sized(QApplication::font(), pixels, weight);
}

QBoxLayout* addAll(QBoxLayout* box, std::initializer_list<LayoutEntry> entries) {
    for (const LayoutEntry& entry : entries) {
        entry.addTo(*box);
    }
    return box;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QVBoxLayout* addScrollingColumn(QVBoxLayout& outer, int spacing, const QMargins& margins) {
    QVBoxLayout* column = columnIn(new QWidget, spacing, margins);
    // Placed while it is empty: a change of parent restyles every widget inside.
    outer.addWidget(scrolling(column->parentWidget()), 1);
    return column;
}

QPushButton* plainButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "primary");
    return button;
}

QLabel* textLabel(const QString& text, const QColor& colour, const QFont& font) {
    QLabel* label = plainLabel(text);
    label->setFont(font);
    const Theme& theme = windowTheme();
    // By name, so that it follows a change of theme.
    const std::initializer_list<std::pair<const char*, QColor>> inks = {
        {"text", theme.text}, {"muted", theme.muted}, {"pass", theme.pass}, {"warn", theme.warn}, {"fail", theme.fail}};
    if (const auto* ink = findBy(inks, &std::pair<const char*, QColor>::second, colour)) {
        label->setProperty("ink", ink->first);
    }
    return label;
}

QPixmap markPixmap(report::Mark mark) {
    constexpr int sharpness = 2;
    QPixmap pixmap(report::markWidth * sharpness, report::markWidth * sharpness);
    pixmap.setDevicePixelRatio(sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintMark(painter, QPointF(report::markWidth, report::markWidth) / 2, mark, windowTheme());
    return pixmap;
}

QLabel* markLabel(report::Mark mark) {
    auto* label = new QLabel;
    label->setPixmap(markPixmap(mark));
    return label;
}

QWidget* cellView(const report::Cell& cell, const Style& wording) {
    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    const int column = cell.mark == report::Mark::None ? 0 : 1;
    if (column > 0) {
        grid->addWidget(markLabel(cell.mark), 0, 0, Qt::AlignTop);
    }
    grid->setColumnStretch(column, 1);
    const TextRole role = cell.strong ? TextRole::Strong : TextRole::Body;
    grid->addWidget(plainLabel(renderUnbroken(cell.text, wording), role), 0, column);
    if (!cell.note.isEmpty()) {
        grid->addWidget(plainLabel(renderUnbroken(cell.note, wording), TextRole::Caption), 1, column);
    }
    return view;
}

QWidget* emptyState(const QString& advice) {
    QLabel* label = named(textLabel(advice, windowTheme().muted), "emptyState");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QWidget* rule() {
    auto* line = named(new QFrame, "rule");
    line->setFixedHeight(1);
    return line;
}

void report::styleList(QTreeWidget& list) {
    list.setFrameShape(QFrame::NoFrame);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setFont(pageFont(12));
    list.setProperty("role", "list");
}

} // namespace millrace
