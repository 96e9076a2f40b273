#include "ui/results/risks_page.h"

#include "core/findings/checklist.h"
#include "core/present/wording.h"
#include "ui/document/document.h"
#include "ui/results/decision_dialog.h"
#include "ui/widgets/marks.h"

#include <QGridLayout>
#include <QPainter>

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

/// A line under the row's title; none for no text.
void addLine(QWidget& row, const QString& text, const QColor& colour, QFont::Weight weight = QFont::Normal) {
    if (auto* grid = static_cast<QGridLayout*>(row.layout()); !text.isEmpty()) {
        grid->addWidget(textLabel(text, colour, pageFont(12, weight)), grid->rowCount(), 2, 1, 2);
    }
}

QHBoxLayout& linksIn(QWidget& row) {
    QHBoxLayout* links = rowIn(nullptr, 16);
    static_cast<QGridLayout*>(row.layout())->addLayout(links, 0, 3);
    return *links;
}

QLabel* caption(const QString& text) {
    QLabel* label = textLabel(text, windowTheme().muted, pageFont(12, QFont::DemiBold));
    label->setContentsMargins(pageMargins.left(), 14, pageMargins.right(), 2);
    return label;
}

} // namespace

QWidget* RisksPage::build(const Focus& focus) {
    const Design none;
    const Checklist checklist = checklistOf(tabs().document() ? tabs().document()->design() : none, focus.result);
    const QString noRisks = focus.result.verdict == Verdict::Incomplete
                                ? tr("Risks appear here as you draw nodes, links, a platform and a workload.")
                                : tr("No rule finds a risk in this design.");
    if (checklist.risks.empty() && checklist.items.empty()) {
        return emptyState(noRisks);
    }
    auto* list = new QWidget;
    QVBoxLayout* column = columnIn(list, 0);
    if (checklist.risks.empty()) {
        column->addWidget(caption(noRisks));
    }
    for (const Risk& risk : checklist.risks) {
        column->addWidget(riskRow(risk));
    }
    if (!checklist.items.empty()) {
        column->addWidget(caption(tr("To confirm: what a drawing cannot show")));
    }
    for (const Confirmation& item : checklist.items) {
        column->addWidget(itemRow(item));
    }
    column->addStretch(1);
    return scrolling(list);
}

QWidget* RisksPage::rowOf(const QStringList& elements, Mark mark, const QString& standing, const QString& title) {
    const Theme& theme = windowTheme();
    auto* row = new RowButton;
    row->setAccessibleName(title);
    row->setAccessibleDescription(standing);
    connect(row, &RowButton::clicked, this, [this, elements] { emit tabs().elementsChosen(elements); });

    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(pageMargins.left(), 8, pageMargins.left(), 9);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->setColumnMinimumWidth(1, 70);
    grid->setColumnStretch(2, 1);
    grid->addWidget(markLabel(mark), 0, 0);
    grid->addWidget(textLabel(standing, colourOf(mark, theme), pageFont(12, QFont::Medium)), 0, 1);
    grid->addWidget(textLabel(title, theme.text, pageFont(13, QFont::DemiBold)), 0, 2);
    return row;
}

QWidget* RisksPage::riskRow(const Risk& risk) {
    const Theme& theme = windowTheme();
    const Finding& finding = risk.finding;
    QWidget* row = rowOf(finding.elements, markOf(finding.severity), labelOf(finding.severity), worded(finding.title));
    row->setObjectName("finding");
    addLine(*row, decisionText(risk), theme.text, QFont::DemiBold);
    addLine(*row, worded(finding.message), theme.text);
    addLine(*row,
            worded(joined({finding.remedy, finding.test.isEmpty() ? QString() : phrase("Test: %1", finding.test)})),
            theme.muted);
    QHBoxLayout& links = linksIn(*row);
    if (finding.fix) {
        links.addWidget(onClick(named(linkButton(worded(finding.fix->label) + " →"), "fix"), this,
                                [this, fix = *finding.fix] { emit tabs().fixChosen(fix); }));
    }
    addDecisionLinks(links, tr("Accept…"), {tr("Accept risk"), worded(finding.title), worded(finding.message)},
                     risk.decision.value_or(Decision{finding.rule, finding.elements}), risk.decision.has_value());
    return row;
}

QWidget* RisksPage::itemRow(const Confirmation& item) {
    QWidget* row = rowOf(item.elements, item.decision ? Mark::Good : Mark::Unknown,
                         item.decision ? tr("Confirmed") : tr("Open"), item.subject);
    row->setObjectName(item.id);
    addLine(*row, decisionText(item), windowTheme().text, QFont::DemiBold);
    addLine(*row, worded(item.text), windowTheme().text);
    addDecisionLinks(linksIn(*row), tr("Confirm…"), {tr("Confirm item"), item.subject, worded(item.text)},
                     item.decision.value_or(Decision{item.id, item.elements}), item.decision.has_value());
    return row;
}

void RisksPage::addDecisionLinks(QHBoxLayout& links, const QString& offer, const DecisionPrompt& prompt,
                                 const Decision& draft, bool decided) {
    Document* document = tabs().document();
    if (!document) {
        return;
    }
    links.addWidget(onClick(named(linkButton(decided ? tr("Edit…") : offer), "decide"), this,
                            [this, document, prompt, draft] { askForDecision(*this, *document, prompt, draft); }));
    if (decided) {
        links.addWidget(onClick(named(linkButton(tr("Withdraw")), "withdraw"), this, [document, draft] {
            const Result& result = document->currentResult();
            const Outcome<> withdrawn = document->edit(tr("Withdraw decision"), [&](Design& design) {
                withdrawDecision(design, result, draft);
                return Outcome<>();
            });
            if (!withdrawn) {
                emit document->noticed(asSentence(withdrawn.error()));
            }
        }));
    }
}

} // namespace millrace::report
