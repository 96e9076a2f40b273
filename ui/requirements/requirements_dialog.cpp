#include "ui/requirements/requirements_dialog.h"

#include "core/edit/requirement_list.h"
#include "ui/document/document.h"
#include "ui/requirements/requirement_table.h"
#include "ui/widgets/page_pieces.h"
#include "ui/widgets/typed_text.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTableView>

namespace millrace {
namespace {

class DeciderChooser : public QStyledItemDelegate {
public:
    explicit DeciderChooser(RequirementTable* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->addItems(mapped<QStringList>(table_->deciders(), &RequirementTable::Decider::label));
        box->setMaxVisibleItems(20);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
        connect(box, &QComboBox::activated, table_, [table = table_, cell = QPersistentModelIndex(index)](int place) {
            table->setData(cell, place, Qt::EditRole);
        });
        return box;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex(), Qt::EditRole);
    }

private:
    RequirementTable* table_;
};

class RequirementsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RequirementsDialog)

public:
    RequirementsDialog(Document& document, QWidget* window)
        : QDialog(window), document_(document),
          table_(
              new RequirementTable(document.design().requirements, document.currentResult(), document.wording(), this)),
          view_(named(new QTableView, "requirements")),
          error_(named(plainLabel({}, TextRole::Error), "requirementsError")) {
        setWindowTitle(tr("The customer's requirements"));
        resize(QSize(1180, 680).boundedTo(window->size()));
        setUpView();
        QLabel* lead =
            plainLabel(tr("Copy the numbers and texts from the customer's spreadsheet, and paste them here. Then "
                          "let a check decide each one, or answer it in words. A figure, such as 400 GB/s, "
                          "takes the place of what the check asks for."),
                       TextRole::Muted);
        const auto button = [this](const QString& text, const char* name, auto action) {
            return onClick(named(plainButton(text), name), this, action);
        };
        QPushButton* done =
            onClick(named(primaryButton(tr("OK")), "keepRequirements"), this, &RequirementsDialog::accept);
        done->setAutoDefault(false);
        addAll(
            columnIn(this, 10, {16, 14, 16, 12}),
            {lead,
             {view_, 1},
             addAll(rowIn(nullptr, 8), {button(tr("&Paste"), "pasteRequirements", [this] { paste(); }),
                                        button(tr("&Add"), "addRequirement", [this] { add(); }),
                                        button(tr("&Remove"), "removeRequirement",
                                               [this] { table_->remove(view_->selectionModel()->selectedIndexes()); }),
                                        {error_, 1},
                                        button(tr("Cancel"), "cancel", [this] { reject(); }),
                                        done})});
        connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &RequirementsDialog::paste);
        connect(table_, &RequirementTable::refused, error_, &QLabel::setText);
        connect(table_, &RequirementTable::dataChanged, error_, &QLabel::clear);
    }

    void accept() override {
        view_->setFocus();
        const std::vector<Requirement> all = table_->requirements();
        if (const Requirement* blank = findBy(all, &Requirement::text, QString())) {
            error_->setText(tr("Requirement %1 has no text.").arg(blank->number));
            return;
        }
        const Outcome<> edited = document_.edit(tr("Change the requirements"), [&](Design& design) {
            design.requirements = all;
            return Outcome<>();
        });
        if (edited) {
            QDialog::accept();
        } else {
            error_->setText(asSentence(edited.error()));
        }
    }

    void reject() override {
        view_->setFocus();
        if (table_->requirements() == document_.design().requirements ||
            QMessageBox::warning(this, QString(), tr("Discard your changes to the requirements?"),
                                 QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard) {
            QDialog::reject();
        }
    }

private:
    void setUpView() {
        constexpr int widths[] = {56, 0, 180, 96, 0, 0};
        view_->setModel(table_);
        view_->setAccessibleName(windowTitle());
        view_->setItemDelegateForColumn(RequirementTable::Judge, new DeciderChooser(table_));
        view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                               QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
        view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        view_->verticalHeader()->hide();
        view_->verticalHeader()->setMinimumSectionSize(32);
        view_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        for (int column = 0; const int width : widths) {
            view_->horizontalHeader()->setSectionResizeMode(column, width > 0 ? QHeaderView::Interactive
                                                                              : QHeaderView::Stretch);
            view_->setColumnWidth(column++, width);
        }
    }

    void paste() {
        const auto more = readRequirements(QApplication::clipboard()->text());
        error_->setText(more ? QString() : tr("Nothing was pasted: %1").arg(more.error()));
        if (more) {
            table_->merge(*more);
        }
    }

    void add() {
        table_->addRow();
        const QModelIndex cell = table_->index(table_->rowCount({}) - 1, RequirementTable::Text);
        view_->setCurrentIndex(cell);
        view_->edit(cell);
    }

    Document& document_;
    RequirementTable* table_;
    QTableView* view_;
    QLabel* error_;
};

} // namespace

void editRequirements(Document& document, QWidget* window) {
    commitTypedText();
    RequirementsDialog(document, window).exec();
}

} // namespace millrace
