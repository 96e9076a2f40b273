#include "ui/advisor/sensitivity_page.h"

#include "core/advise/advisor.h"
#include "core/report/advice_exhibits.h"
#include "ui/advisor/cell_list.h"

namespace millrace {

void SensitivityPage::say(const QString& text) {
    background_.stop();
    clearColumn(*column_);
    column_->addWidget(emptyState(text));
}

void SensitivityPage::present(const std::shared_ptr<const Advice>& advice, const QString& today) {
    if (advice->candidates.empty()) {
        say(tr("No design passes, so there is no winner to test."));
        return;
    }
    say(tr("Searching again with each input changed…"));
    background_.run(
        [advice, today, stock = document_.stock()](const std::stop_token& stop) {
            return sensitivityOf(*advice, stock, {.today = today, .stop = stop, .leavesCoreFree = true});
        },
        [this, advice](const Outcome<std::vector<Sensitivity>>& inputs) {
            if (inputs && inputs->empty()) {
                say(tr("Only the design as drawn passes, and a drawing cannot be sized afresh."));
            } else if (inputs) {
                list(*inputs, *advice);
            } else {
                say(asSentence(inputs.error()));
            }
        });
}

void SensitivityPage::list(const std::vector<Sensitivity>& inputs, const Advice& advice) {
    const report::Table table = report::sensitivityTable(inputs, advice);
    clearColumn(*column_);
    QVBoxLayout* page = addScrollingColumn(*column_, 6, {0, 10, 10, 10});
    const auto indented = [&](QWidget* widget) {
        widget->setContentsMargins(22, 0, 0, 0);
        page->addWidget(widget);
    };
    indented(plainLabel(tr("Where the winner changes"), TextRole::Strong));
    for (const Message& sentence : report::crossoverSentences(inputs)) {
        indented(cellView({.text = sentence, .mark = report::Mark::Note}, document_.wording()));
    }
    page->addSpacing(6);
    indented(plainLabel(tr("What moves the cost most"), TextRole::Strong));
    indented(plainLabel(document_.worded(table.lead), TextRole::Caption));
    auto* rows = named(new CellList, "sensitivity");
    rows->setSelectionMode(QAbstractItemView::NoSelection);
    rows->setFocusPolicy(Qt::NoFocus);
    rows->present(table, document_.wording());
    rows->setFixedHeight(rows->fullHeight());
    page->addWidget(rows);
    page->addStretch();
}

} // namespace millrace
