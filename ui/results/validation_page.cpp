#include "ui/results/validation_page.h"

#include "core/report/solved_design.h"
#include "core/validate/kit/kit.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTreeWidget>

namespace millrace::report {
namespace {

constexpr int listWidth = 260;

QLabel* commandBox(const QString& command) {
    const Theme& theme = windowTheme();
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    QLabel* box = named(textLabel(command, theme.text, font), "command");
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setStyleSheet(QString("QLabel { color: %1; background: %2; border-radius: 4px; padding: 6px; }")
                           .arg(theme.text.name(), theme.canvas.name()));
    return box;
}

void askAndWrite(QWidget* page, const Kit& kit) {
    QFileDialog dialog(page, ResultTabs::tr("Choose a folder for the validation kit"));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString folder = dialog.selectedFiles().value(0);
    const Outcome<> written = writeKit(kit, folder);
    QMessageBox box(written ? QMessageBox::Information : QMessageBox::Warning, QString(),
                    written ? ResultTabs::tr("The kit is in %1. Its README.md says how to run it.").arg(folder)
                            : written.error(),
                    QMessageBox::Ok, page);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

QWidget* ValidationPage::build(const Focus& focus) {
    const Design none;
    const Design& design = tabs().document() ? tabs().document()->design() : none;
    const Result& untested = tabs().document() ? tabs().document()->untestedResult() : focus.result;
    const std::vector<ValidationStep> steps = wholeValidationPlan(untested, design);
    if (steps.empty()) {
        return emptyState(tr("Once a workload reaches a storage platform, the tests that would prove the "
                             "design appear here, each with its command and pass mark."));
    }
    auto* view = new QWidget;
    QHBoxLayout* row = rowIn(view, 20, pageMargins);
    auto* list = new QTreeWidget;
    styleList(*list);
    list->setHeaderHidden(true);
    list->setFixedWidth(listWidth);
    list->setAccessibleName(tr("Validation steps"));
    QPushButton* write = named(linkButton(tr("Write the kit…")), "writeKit");
    write->setToolTip(tr("A folder with these steps as scripts, job files and manifests"));
    // A new result may replace this view while the dialog is open, so the page owns the work and a copy of the design.
    connect(
        write, &QPushButton::clicked, this,
        [this, design, result = focus.result] { askAndWrite(this, awaited([&] { return kitFor(design, result); })); },
        Qt::QueuedConnection);
    addAll(row, {addAll(columnIn(nullptr, 4), {{list, 1}, {write, 0, Qt::AlignLeft}}), {new QWidget, 1}});

    QTreeWidgetItem* current = nullptr;
    for (const ValidationStep& step : steps) {
        const QString name = QString("%1. ").arg(list->topLevelItemCount() + 1) + step.title;
        auto* item = new QTreeWidgetItem(list, {name});
        item->setToolTip(0, plainToolTip(step.title));
        if (!current || step.title == chosen_) {
            current = item;
        }
    }
    connect(list, &QTreeWidget::currentItemChanged, view, [this, list, row, steps](QTreeWidgetItem* item) {
        if (!item) {
            return;
        }
        const ValidationStep& step = steps[static_cast<size_t>(list->indexOfTopLevelItem(item))];
        chosen_ = step.title;
        delete row->itemAt(1)->widget();
        row->addWidget(stepView(step), 1);
    });
    list->setCurrentItem(current);
    return view;
}

QWidget* ValidationPage::stepView(const ValidationStep& step) {
    const Theme& theme = windowTheme();
    auto* view = new QWidget;
    QVBoxLayout* column = columnIn(view, 6, {0, 0, 8, 0});
    QHBoxLayout* heading = rowIn(nullptr, 16);
    heading->addWidget(textLabel(step.title, theme.text, pageFont(13, QFont::DemiBold)), 1);
    addAll(column, {heading, textLabel(worded(step.purpose), theme.muted, pageFont(12))});
    if (!step.passMark.isEmpty()) {
        column->addWidget(textLabel(tr("Pass mark: %1").arg(worded(step.passMark)), theme.text, pageFont(12)));
    }
    if (!step.working.steps.empty()) {
        heading->addWidget(onClick(linkButton(tr("Working")), this,
                                   [this, step] { emit tabs().workingChosen(step.title, step.working); }));
    }
    if (!step.command.isEmpty()) {
        heading->addWidget(onClick(named(linkButton(tr("Copy command")), "copyCommand"), this,
                                   [text = step.command] { QGuiApplication::clipboard()->setText(text); }));
        column->addWidget(commandBox(step.command));
    }
    column->addStretch(1);
    return scrolling(view);
}

} // namespace millrace::report
