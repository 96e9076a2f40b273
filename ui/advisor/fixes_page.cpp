#include "ui/advisor/fixes_page.h"

#include "core/report/advice_exhibits.h"
#include "core/solve/solve.h"

namespace millrace {

void FixesPage::say(const QString& text) {
    background_.stop();
    clearColumn(*column_);
    column_->addWidget(emptyState(text));
    emit counted({});
}

void FixesPage::present(const Design& design, const QString& subject, const QString& action) {
    say(tr("Trying the fixes that need no purchase…"));
    background_.run([design, stock = document_.stock()](
                        const std::stop_token&) { return remediesFor(design, solve(design), stock); },
                    [this, subject, action](const std::vector<Remedy>& remedies) {
                        if (remedies.empty()) {
                            say(tr("No fix without a purchase helps %1.").arg(subject));
                        } else {
                            list(remedies, subject, action);
                        }
                        emit counted(static_cast<int>(remedies.size()));
                    });
}

void FixesPage::list(const std::vector<Remedy>& remedies, const QString& subject, const QString& action) {
    clearColumn(*column_);
    QVBoxLayout* cards = addScrollingColumn(*column_, 8, {20, 10, 14, 10});
    cards->addWidget(plainLabel(tr("For %1, with the verdict that each leads to.").arg(subject), TextRole::Caption));
    for (const Remedy& remedy : remedies) {
        QLabel* label = plainLabel(renderUnbroken(remedy.fix.label, document_.wording()), TextRole::Strong);
        QWidget* verdict = cellView(report::verdictCell(remedy.verdict), {});
        verdict->setFixedWidth(84);
        QPushButton* apply = named(plainButton(action), "remedy:" + remedy.id);
        connect(apply, &QPushButton::clicked, this, [this, fix = remedy.fix] { emit chosen(fix); });
        QLayout* head = addAll(rowIn(nullptr, 8), {{label, 1}, {verdict, 0, Qt::AlignVCenter}, apply});
        QWidget* effect = cellView({remedy.effect, remedy.drawback}, document_.wording());
        auto* card = named(new QFrame, "note");
        addAll(columnIn(card, 3, {12, 7, 10, 9}), {head, effect});
        cards->addWidget(card);
    }
    cards->addStretch();
}

} // namespace millrace
