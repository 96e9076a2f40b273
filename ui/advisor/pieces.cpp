#include "ui/advisor/pieces.h"

#include "ui/widgets/page_pieces.h"

namespace millrace {

QWidget* cellView(const report::Cell& cell, const Style& wording) {
    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    const int column = cell.mark == report::Mark::None ? 0 : 1;
    if (column > 0) {
        auto* mark = new QLabel;
        mark->setPixmap(report::markPixmap(cell.mark));
        grid->addWidget(mark, 0, 0, Qt::AlignTop);
    }
    grid->setColumnStretch(column, 1);
    grid->addWidget(
        plainLabel(keptTogether(render(cell.text, wording)), cell.strong ? TextRole::Strong : TextRole::Body), 0,
        column);
    if (!cell.note.isEmpty()) {
        grid->addWidget(plainLabel(keptTogether(render(cell.note, wording)), TextRole::Caption), 1, column);
    }
    return view;
}

QPushButton* namedButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(withoutMnemonic(text));
    button->setObjectName(name);
    return button;
}

QPushButton* primaryButton(const QString& name, const QString& text) {
    QPushButton* button = namedButton(name, text);
    button->setProperty("role", "primary");
    return button;
}

QVBoxLayout* scrollingColumn(QWidget*& area, const QMargins& margins, int spacing) {
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, spacing);
    column->setContentsMargins(margins);
    area = report::scrolling(content);
    return column;
}

QWidget* rule() {
    auto* line = new QFrame;
    line->setObjectName("rule");
    line->setFixedHeight(1);
    return line;
}

} // namespace millrace
