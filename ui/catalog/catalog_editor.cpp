#include "ui/catalog/catalog_editor.h"

#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "core/edit/elements.h"
#include "ui/catalog/catalog_store.h"
#include "ui/catalog/part_sheet.h"
#include "ui/catalog/part_table.h"
#include "ui/theme/style.h"
#include "ui/widgets/typed_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDate>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

namespace millrace {

CatalogEditor::CatalogEditor(CatalogStore& store, QWidget* parent)
    : QWidget(parent, Qt::Window), store_(store), search_(new QLineEdit), kind_(new QComboBox),
      onlyOwn_(new QCheckBox(tr("Only &yours"))), table_(new PartTable), sheet_(new PartSheet(store)),
      status_(plainLabel(tr("Each change is saved at once. Designs keep their own copies, and offer the new values."),
                         TextRole::Muted)),
      failure_(plainLabel({}, TextRole::Error)) {
    constexpr int sheetWidth = 380;
    setObjectName("catalogEditor");
    setWindowTitle(tr("Catalog"));
    resize(1220, 660);
    status_->setObjectName("catalogStatus");
    failure_->setObjectName("catalogFailure");
    failure_->hide();
    auto* scroller = new QScrollArea;
    scroller->setWidget(sheet_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(sheetWidth);
    auto* body = new QHBoxLayout;
    body->addWidget(table_, 1);
    body->addWidget(scroller);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeFilters());
    column->addLayout(body, 1);
    column->addWidget(failure_);
    column->addLayout(makeActions());

    const auto present = [this] {
        table_->present(store_.contents());
        followSelection();
    };
    connect(&store, &CatalogStore::changed, this, present);
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &CatalogEditor::followSelection);
    new QShortcut(QKeySequence::Find, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    new QShortcut(tr("Ctrl+W"), this, [this] { close(); });
    present();
    search_->setFocus();
}

QLayout* CatalogEditor::makeFilters() {
    search_->setObjectName("partSearch");
    search_->setPlaceholderText(tr("Search by name, maker or id"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    kind_->setObjectName("partKind");
    kind_->setAccessibleName(tr("Kind"));
    kind_->addItem(tr("All kinds"));
    for (const Keyword& kind : keywords<Kind>()) {
        kind_->addItem(translated(kind));
    }
    onlyOwn_->setObjectName("onlyOwn");
    connect(search_, &QLineEdit::textChanged, this, &CatalogEditor::narrow);
    connect(kind_, &QComboBox::currentIndexChanged, this, &CatalogEditor::narrow);
    connect(onlyOwn_, &QCheckBox::toggled, this, &CatalogEditor::narrow);
    auto* row = new QHBoxLayout;
    row->addWidget(search_, 1);
    row->addWidget(kind_);
    row->addWidget(onlyOwn_);
    row->addStretch(1);
    return row;
}

QLayout* CatalogEditor::makeActions() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, void (CatalogEditor::*action)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    clone_ = add("clonePart", tr("&Clone"), &CatalogEditor::clone);
    reset_ = add("resetPart", tr("&Reset…"), &CatalogEditor::reset);
    row->addWidget(status_, 1);
    add("importCatalog", tr("&Import…"), &CatalogEditor::importFile);
    add("exportCatalog", tr("&Export…"), &CatalogEditor::exportFile);
    return row;
}

void CatalogEditor::narrow() {
    const int kind = kind_->currentIndex() - 1;
    table_->narrowTo(
        {search_->text(), kind < 0 ? std::nullopt : std::optional(static_cast<Kind>(kind)), onlyOwn_->isChecked()});
    followSelection();
}

void CatalogEditor::followSelection() {
    const QStringList ids = table_->selectedIds();
    const CatalogContents& catalog = store_.contents();
    sheet_->present(ids);
    clone_->setEnabled(ids.size() == 1);
    reset_->setEnabled(std::ranges::any_of(
        ids, [&](const QString& id) { return catalog.ownIds.contains(id) || findById(catalog.prices, id); }));
    reset_->setText(ids.size() == 1 && !findById(shippedCatalog().parts, ids.front()) ? tr("&Remove…") : tr("&Reset…"));
}

void CatalogEditor::say(const QString& text, bool failure) {
    (failure ? failure_ : status_)->setText(failure ? asSentence(text) : text);
    failure_->setVisible(failure);
}

void CatalogEditor::clone() {
    const CatalogContents& catalog = store_.contents();
    const Part* original = findById(catalog.stored.parts, table_->selectedIds().value(0));
    if (!original) {
        return;
    }
    QStringList ids;
    std::ranges::transform(catalog.stored.parts, std::back_inserter(ids), &Part::id);
    Part copy = *original;
    copy.id = freshId(ids, original->id + "-copy");
    copy.name = tr("%1 (copy)").arg(original->displayName());
    copy.shortName.clear();
    copy.typical.reset();
    CatalogChange change{.entries = {{copy}}};
    if (const OwnPrice* own = findById(catalog.prices, original->id)) {
        change.prices.emplace_back(*own).id = copy.id;
    }
    const Outcome<> done = store_.change(change);
    say(done ? tr("%1 was added. Give it its name and figures.").arg(copy.name) : done.error(), !done);
    table_->select(copy.id);
}

void CatalogEditor::reset() {
    const QStringList ids = table_->selectedIds();
    QMessageBox box(QMessageBox::Question, QString(),
                    tr("Drop your prices and edits for what is selected? Parts that you added are removed. Saved "
                       "designs keep their copies."),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    if (box.exec() == QMessageBox::Discard) {
        const Outcome<> done = store_.change({.resets = ids});
        say(done ? tr("Your changes to the selection are gone.") : done.error(), !done);
    }
}

void CatalogEditor::importFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import"), {}, tr("Price lists and catalogs (*.csv *.tsv *.txt *.json)"));
    if (path.isEmpty()) {
        return;
    }
    const Outcome<CatalogChange> change =
        changeFromFile(path, store_.contents(), QDate::currentDate().toString(Qt::ISODate));
    const Outcome<> done =
        change ? store_.change(*change) : Failure(tr("nothing was imported. %1").arg(change.error()));
    say(done ? describeChange(*change) : done.error(), !done);
}

void CatalogEditor::exportFile() {
    const QString prices = tr("Price list (*.csv)");
    QFileDialog dialog(this, tr("Export"), {}, prices + ";;" + tr("Whole catalog (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter == prices ? "csv" : "json"); });
    if (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.selectedFiles().value(0);
        const Outcome<> done = exportCatalog(store_.contents(), path);
        say(done ? tr("It is in %1.").arg(path) : done.error(), !done);
    }
}

void CatalogEditor::closeEvent(QCloseEvent* event) {
    commitTypedText();
    QWidget::closeEvent(event);
}

} // namespace millrace
