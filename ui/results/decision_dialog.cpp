#include "ui/results/decision_dialog.h"

#include "core/base/today.h"
#include "core/design/presentation.h"
#include "core/findings/checklist.h"
#include "ui/document/document.h"
#include "ui/results/result_tabs.h"
#include "ui/widgets/page_pieces.h"

#include <QDate>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace millrace {

void askForDecision(QWidget& parent, Document& document, const DecisionPrompt& prompt, const Decision& draft) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(prompt.action);
    const std::vector<Decision>& earlier = document.design().decisions;
    const QString usualOwner = earlier.empty() ? document.design().proposal->author : earlier.back().owner;
    auto* owner = named(new QLineEdit(draft.owner.isEmpty() ? usualOwner : draft.owner), "owner");
    owner->setPlaceholderText(ResultTabs::tr("Who answers for it"));
    owner->setMinimumWidth(400);
    auto* note = named(new QLineEdit(draft.note), "decisionNote");
    note->setPlaceholderText(ResultTabs::tr("Optional; printed in the proposal"));
    QLabel* error = plainLabel({}, TextRole::Error);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(prompt.action);

    auto* form = new QFormLayout(dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setContentsMargins(18, 16, 18, 14);
    form->setSpacing(8);
    form->addRow(plainLabel(prompt.subject, TextRole::Heading));
    form->addRow(plainLabel(prompt.text, TextRole::Muted));
    form->addRow(ResultTabs::tr("&Owner"), owner);
    form->addRow(ResultTabs::tr("&Note"), note);
    form->addRow(error);
    form->addRow(buttons);
    (owner->text().isEmpty() ? owner : note)->setFocus();

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &document] {
        Decision decision = draft;
        decision.owner = owner->text().trimmed();
        decision.note = note->text().trimmed();
        if (decision.owner.isEmpty()) {
            error->setText(ResultTabs::tr("Name an owner."));
            owner->setFocus();
            return;
        }
        if (decision != draft) {
            decision.date = today();
        }
        const Result& result = document.currentResult();
        const Outcome<> stored = document.edit(prompt.action, [&](Design& design) {
            recordDecision(design, result, decision);
            return Outcome<>();
        });
        if (stored) {
            dialog->accept();
        } else {
            error->setText(asSentence(stored.error()));
        }
    });
    dialog->open();
}

} // namespace millrace
