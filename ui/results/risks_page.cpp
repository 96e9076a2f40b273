#include "ui/results/risks_page.h"

#include "core/report/wording.h"
#include "ui/charts/marks.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace millrace::report {
namespace {

/// A row that is a button as a whole, sized by the labels in it.
class RowButton : public QAbstractButton {
public:
    RowButton() {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const Theme& theme = windowTheme();
        if (underMouse() || hasFocus()) {
            painter.fillRect(rect(), theme.canvas);
        }
        painter.fillRect(0, height() - 1, width(), 1, hasFocus() ? theme.accent : theme.line);
    }
};

} // namespace

QWidget* RisksPage::build(const Focus& focus) {
    if (focus.result.findings.empty()) {
        return emptyState(focus.result.verdict == Verdict::Incomplete
                              ? ResultTabs::tr("Risks appear here as you draw nodes, links, a platform and a workload.")
                              : ResultTabs::tr("No rule finds a risk in this design."));
    }
    auto* list = new QWidget;
    QVBoxLayout* column = columnIn(list, 0);
    for (const Finding& finding : focus.result.findings) {
        column->addWidget(findingRow(finding));
    }
    column->addStretch(1);
    return scrolling(list);
}

QWidget* RisksPage::findingRow(const Finding& finding) {
    const Theme& theme = windowTheme();
    const Mark mark = markOf(finding.severity);
    auto* row = new RowButton;
    row->setObjectName("finding");
    row->setAccessibleName(finding.title);
    row->setAccessibleDescription(labelOf(finding.severity));
    connect(row, &RowButton::clicked, this, [this, ids = finding.elements] { emit tabs().elementsChosen(ids); });

    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(pageMargins.left(), 8, pageMargins.left(), 9);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->setColumnMinimumWidth(1, 62);
    grid->setColumnStretch(2, 1);
    auto* shape = new QLabel;
    shape->setPixmap(markPixmap(mark));
    grid->addWidget(shape, 0, 0);
    grid->addWidget(textLabel(labelOf(finding.severity), colourOf(mark, theme), pageFont(12, QFont::Medium)), 0, 1);
    grid->addWidget(textLabel(finding.title, theme.text, pageFont(13, QFont::DemiBold)), 0, 2);
    grid->addWidget(textLabel(finding.message, theme.text, pageFont(12)), 1, 2, 1, 2);
    grid->addWidget(textLabel(finding.remedy, theme.muted, pageFont(12)), 2, 2, 1, 2);
    if (finding.fix) {
        QPushButton* link = linkButton(finding.fix->label + " →");
        link->setObjectName("fix");
        connect(link, &QPushButton::clicked, this, [this, fix = *finding.fix] { emit tabs().fixChosen(fix); });
        grid->addWidget(link, 0, 3);
    }
    return row;
}

} // namespace millrace::report
