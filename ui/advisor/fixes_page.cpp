#include "ui/advisor/fixes_page.h"

#include "core/report/advice_exhibits.h"
#include "core/solve/solve.h"
#include "ui/advisor/pieces.h"
#include "ui/widgets/page_pieces.h"

namespace millrace {

FixesPage::FixesPage(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document), column_(columnIn(this, 0)) {}

void FixesPage::say(const QString& text) {
    background_.stop();
    clearColumn(*column_);
    column_->addWidget(report::emptyState(text));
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
    QWidget* area = nullptr;
    QVBoxLayout* cards = scrollingColumn(area, {20, 10, 14, 10}, 8);
    cards->addWidget(plainLabel(tr("For %1, with the verdict that each leads to.").arg(subject), TextRole::Caption));
    for (const Remedy& remedy : remedies) {
        auto* card = new QFrame;
        card->setObjectName("note");
        QPushButton* apply = namedButton("remedy:" + remedy.id, action);
        connect(apply, &QPushButton::clicked, this, [this, fix = remedy.fix] { emit chosen(fix); });
        QWidget* verdict = cellView(report::verdictCell(remedy.verdict), {});
        verdict->setFixedWidth(84);
        auto* head = new QHBoxLayout;
        head->setSpacing(8);
        head->addWidget(plainLabel(keptTogether(document_.worded(remedy.fix.label)), TextRole::Strong), 1);
        head->addWidget(verdict, 0, Qt::AlignVCenter);
        head->addWidget(apply);
        QVBoxLayout* words = columnIn(card, 3);
        words->setContentsMargins(12, 7, 10, 9);
        words->addLayout(head);
        words->addWidget(cellView({remedy.effect, remedy.drawback}, document_.wording()));
        cards->addWidget(card);
    }
    cards->addStretch();
    clearColumn(*column_);
    column_->addWidget(area);
}

} // namespace millrace
