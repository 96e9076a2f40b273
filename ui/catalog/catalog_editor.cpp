#include "ui/catalog/catalog_editor.h"

#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "core/edit/elements.h"
#include "ui/catalog/catalog_store.h"
#include "ui/catalog/part_sheet.h"
#include "ui/catalog/part_table.h"
#include "ui/catalog/price_dialogs.h"
#include "ui/document/controls.h"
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

namespace {

class CatalogEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CatalogEditor)

public:
    CatalogEditor(CatalogStore& store, QWidget& owner) : QWidget(&owner, Qt::Window), store_(store) {
        constexpr int sheetWidth = 380;
        setObjectName("catalogEditor");
        setWindowTitle(tr("Catalog"));
        resizeWithinScreen(*this, {1220, 660});
        status_->setText(tr("Each change is saved at once. Designs keep their own copies, and offer the new values."));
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

protected:
    void closeEvent(QCloseEvent* event) override {
        commitTypedText();
        QWidget::closeEvent(event);
    }

private:
    QLayout* makeFilters() {
        search_->setPlaceholderText(tr("Search by name, maker or id"));
        search_->setAccessibleName(search_->placeholderText());
        search_->setClearButtonEnabled(true);
        kind_->setAccessibleName(tr("Kind"));
        kind_->addItem(tr("All kinds"));
        for (const Keyword& kind : keywords<Kind>()) {
            kind_->addItem(translated(kind));
        }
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

    QLayout* makeActions() {
        auto* row = new QHBoxLayout;
        const auto add = [&](const char* name, const QString& text, void (CatalogEditor::*action)()) {
            auto* button = onClick(named(new QPushButton(text), name), this, action);
            row->addWidget(button);
            return button;
        };
        clone_ = add("clonePart", tr("&Clone"), &CatalogEditor::clone);
        reset_ = add("resetPart", tr("&Reset…"), &CatalogEditor::reset);
        row->addWidget(status_, 1);
        add("editBasis", tr("Price &basis…"), &CatalogEditor::editBasis);
        add("importCatalog", tr("&Import…"), &CatalogEditor::importFile);
        add("exportCatalog", tr("&Export…"), &CatalogEditor::exportFile);
        return row;
    }

    void narrow() {
        const int kind = kind_->currentIndex() - 1;
        table_->narrowTo(
            {search_->text(), kind < 0 ? std::nullopt : std::optional(static_cast<Kind>(kind)), onlyOwn_->isChecked()});
        followSelection();
    }

    void followSelection() {
        const QStringList ids = table_->selectedIds();
        const CatalogContents& catalog = store_.contents();
        sheet_->present(ids);
        clone_->setEnabled(ids.size() == 1);
        reset_->setEnabled(std::ranges::any_of(
            ids, [&](const QString& id) { return catalog.ownIds.contains(id) || findById(catalog.prices, id); }));
        reset_->setText(ids.size() == 1 && !findById(shippedCatalog().parts, ids.front()) ? tr("&Remove…")
                                                                                          : tr("&Reset…"));
    }

    void say(const Outcome<>& done, const QString& success) {
        (done ? status_ : failure_)->setText(done ? success : asSentence(done.error()));
        failure_->setVisible(!done);
    }

    void clone() {
        const CatalogContents& catalog = store_.contents();
        const Part* original = findById(catalog.stored.parts, table_->selectedIds().value(0));
        if (!original) {
            return;
        }
        Part copy = *original;
        copy.id = freshId(mapped<QStringList>(catalog.stored.parts, &Part::id), original->id + "-copy");
        copy.name = tr("%1 (copy)").arg(original->displayName());
        copy.shortName.clear();
        copy.typical.reset();
        CatalogChange change{.entries = {{copy}, {}, {}}};
        if (const OwnPrice* own = findById(catalog.prices, original->id)) {
            change.prices.emplace_back(*own).id = copy.id;
        }
        say(store_.change(change), tr("%1 was added. Give it its name and figures.").arg(copy.name));
        table_->select(copy.id);
    }

    void reset() {
        const QStringList ids = table_->selectedIds();
        QMessageBox box(QMessageBox::Question, QString(),
                        tr("Drop your prices and edits for what is selected? Parts that you added are removed. Saved "
                           "designs keep their copies."),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
        if (box.exec() == QMessageBox::Discard) {
            say(store_.change({.resets = ids}), tr("Your changes to the selection are gone."));
        }
    }

    void editBasis() { editPriceBasis(store_, this); }

    void importFile() {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Import"), {}, tr("Price lists and catalogs (*.csv *.xlsx *.tsv *.txt *.json)"));
        if (path.isEmpty()) {
            return;
        }
        if (const auto change = askToImport(path, store_.contents(), this)) {
            say(store_.change(*change), describeChange(*change));
        }
    }

    void exportFile() {
        const QString prices = tr("Price list (*.csv)");
        QFileDialog dialog(this, tr("Export"), {}, prices + ";;" + tr("Whole catalog (*.json)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("csv");
        connect(&dialog, &QFileDialog::filterSelected, this,
                [&](const QString& filter) { dialog.setDefaultSuffix(filter == prices ? "csv" : "json"); });
        if (dialog.exec() == QDialog::Accepted) {
            const QString path = dialog.selectedFiles().value(0);
            say(exportCatalog(store_.contents(), path), tr("It is in %1.").arg(path));
        }
    }

    CatalogStore& store_;
    QLineEdit* search_ = named(new QLineEdit, "partSearch");
    QComboBox* kind_ = named(new QComboBox, "partKind");
    QCheckBox* onlyOwn_ = named(new QCheckBox(tr("Only &yours")), "onlyOwn");
    PartTable* table_ = new PartTable;
    PartSheet* sheet_ = new PartSheet(store_);
    QLabel* status_ = named(plainLabel({}, TextRole::Muted), "catalogStatus");
    QLabel* failure_ = named(plainLabel({}, TextRole::Error), "catalogFailure");
    QPushButton* clone_ = nullptr;
    QPushButton* reset_ = nullptr;
};

} // namespace

void showCatalogEditor(CatalogStore& store, QWidget& owner) {
    auto* editor = owner.findChild<QWidget*>("catalogEditor");
    editor = editor ? editor : new CatalogEditor(store, owner);
    editor->show();
    editor->activateWindow();
}

} // namespace millrace
