#include "ui/catalog/price_dialogs.h"

#include "catalog/exchange.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/base/today.h"
#include "ui/theme/style.h"
#include "ui/widgets/page_pieces.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace millrace {

std::optional<CatalogChange> askToImport(const QString& path, const CatalogContents& catalog, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("importPreview");
    dialog.setWindowTitle(phrase("Import %1", QFileInfo(path).fileName()));
    resizeWithinScreen(dialog, {680, 420});
    auto* rate = named(new QLineEdit, "importRate");
    rate->setPlaceholderText(phrase("Only for another currency, such as 1 EUR = 1.09 USD"));
    rate->setAccessibleName(phrase("Rate"));
    auto* preview = named(new QPlainTextEdit, "importChanges");
    preview->setReadOnly(true);
    QLabel* refusal = named(plainLabel({}, TextRole::Error), "importRefusal");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = named(buttons->addButton(phrase("Import"), QDialogButtonBox::AcceptRole), "confirmImport");
    addAll(columnIn(&dialog, 10, {16, 14, 16, 14}),
           {plainLabel(phrase("What will change"), TextRole::Heading),
            {preview, 1},
            refusal,
            addAll(rowIn(nullptr, 8), {oneLineLabel(phrase("Rate"), TextRole::Muted), {rate, 1}}),
            buttons});

    Outcome<CatalogChange> change;
    const auto read = [&] {
        change = changeFromFile(path, catalog, today(), rate->text());
        const QStringList lines = change ? previewOf(*change, catalog) + change->remarks : QStringList();
        preview->setPlainText(change && change->size() == 0 ? describeChange(*change) : lines.join(u'\n'));
        refusal->setText(change ? QString() : asSentence(change.error()));
        refusal->setVisible(!change);
        go->setEnabled(change && change->size() > 0);
    };
    read();
    QObject::connect(rate, &QLineEdit::textChanged, &dialog, read);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted && change ? std::optional(*change) : std::nullopt;
}

void editPriceBasis(CatalogStore& store, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("priceBasis");
    dialog.setWindowTitle(phrase("Price basis"));
    dialog.setMinimumWidth(940);
    QLabel* refusal = named(plainLabel({}, TextRole::Error), "basisRefusal");
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(2, 1);
    for (int row = 0; const auto& [name, first] : store.contents().basis) {
        auto* amount = named(new QLineEdit, name);
        amount->setAccessibleName(first.source.note);
        amount->setFixedWidth(120);
        QLabel* source = plainLabel({}, TextRole::Caption);
        const auto show = [&store, id = name, amount, source] {
            const BasePrice& price = store.contents().basis.at(id);
            amount->setText(spellPrice(Price{price.amount}));
            source->setText(
                price.source.date + " · " +
                (price.source.reference.isEmpty() ? phrase("An estimate, with no source") : price.source.reference));
        };
        QObject::connect(amount, &QLineEdit::editingFinished, &dialog, [&store, id = name, amount, refusal, show] {
            if (!amount->isModified()) {
                return;
            }
            const Outcome<CatalogChange> change = changeOfBasis(store.contents(), id, amount->text(), today());
            const Outcome<> made = change ? store.change(*change) : Failure(change.error());
            refusal->setText(made ? QString() : asSentence(made.error()));
            show();
        });
        show();
        grid->addWidget(oneLineLabel(first.source.note, TextRole::Muted), row, 0);
        grid->addWidget(amount, row, 1);
        grid->addWidget(source, row++, 2);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    addAll(columnIn(&dialog, 10, {16, 14, 16, 14}),
           {plainLabel(phrase("Parts without a price of their own are estimated from these. Each change is saved at "
                              "once. Empty a box to put back the shipped price."),
                       TextRole::Muted),
            grid, refusal, buttons});
    dialog.exec();
}

} // namespace millrace
