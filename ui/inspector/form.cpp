#include "ui/inspector/form.h"

#include "core/base/phrase.h"
#include "ui/document/controls.h"
#include "ui/inspector/editors.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace millrace {
namespace {

constexpr int labelWidth = 112;

/// A value that stands in for the catalog's figure gets a dot.
void markOverride(const Entry& entry, QLabel& label, QWidget& editor) {
    const bool overrides = !entry.values().isEmpty();
    label.setText(overrides ? editor.accessibleName() + "\u00a0•" : editor.accessibleName());
    editor.setAccessibleDescription(
        overrides ? Form::tr("• Set here, in place of the catalog's figure. Empty it to go back.") : QString());
    editor.setToolTip(plainToolTip((phrase(entry.info.help) + u'\n' + editor.accessibleDescription()).trimmed()));
    label.setToolTip(editor.toolTip());
}

QGridLayout* gridIn(QWidget* parent) {
    auto* grid = new QGridLayout(parent);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(1, 1);
    return grid;
}

} // namespace

Form::Form(const std::vector<Entry>& entries, Folding folding, QWidget* parent) : QWidget(parent) {
    auto* column = columnIn(this, 6);
    auto* usual = new QWidget(this);
    QGridLayout* grid = gridIn(usual);
    column->addWidget(usual);
    std::vector<Entry> folded;
    for (const Entry& entry : entries) {
        if (folding == Folding::Advanced && entry.info.advanced && entry.values().isEmpty() && !entry.isMixed()) {
            folded.push_back(entry);
        } else {
            addRow(*grid, entry);
        }
    }
    if (!folded.empty()) {
        const QString more = tr("More settings (%1)").arg(folded.size());
        QPushButton* toggle = named(linkButton(more), "more");
        column->addWidget(toggle, 0, Qt::AlignLeft);
        auto* advanced = new QWidget;
        column->addWidget(advanced);
        advanced->hide();
        grid = gridIn(advanced);
        // Most are never opened, so their editors are made only then.
        connect(toggle, &QPushButton::clicked, this, [this, toggle, advanced, more, grid, folded] {
            if (grid->count() == 0) {
                for (const Entry& entry : folded) {
                    addRow(*grid, entry);
                }
                refresh();
                QWidget* last = toggle;
                for (QWidget* editor : advanced->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                    if (editor->focusPolicy() != Qt::NoFocus) {
                        setTabOrder(std::exchange(last, editor), editor);
                    }
                }
            }
            advanced->setVisible(advanced->isHidden());
            toggle->setText(advanced->isHidden() ? more : tr("Fewer settings"));
        });
    }
    refresh();
}

void Form::addRow(QGridLayout& grid, const Entry& entry) {
    QLabel* error = named(plainLabel({}, TextRole::Error), entry.info.key + ":error");
    const Editor editor = editorFor(entry, [error](const QString& cause) {
        error->setText(asSentence(cause));
        error->setVisible(!cause.isEmpty());
    });
    editor.widget->setObjectName(entry.info.key);
    editor.widget->setAccessibleName(phrase(entry.info.label));
    editor.widget->setToolTip(plainToolTip(phrase(entry.info.help)));
    editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor.widget->setMinimumHeight(26);

    QLabel* label = plainLabel(editor.widget->accessibleName(), TextRole::Muted);
    label->setFixedWidth(labelWidth);
    label->setToolTip(editor.widget->toolTip());
    const int row = grid.rowCount();
    grid.addWidget(label, row, 0);
    grid.addWidget(editor.widget, row, 1);
    grid.addWidget(error, row + 1, 0, 1, 2);
    error->hide();
    refreshers_.push_back(editor.refresh);
    if (entry.info.key.startsWith("set.")) {
        refreshers_.emplace_back([entry, label, widget = editor.widget] { markOverride(entry, *label, *widget); });
    }
    errors_.push_back(error);
}

void Form::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

bool Form::hasErrors() const {
    return !std::ranges::all_of(errors_, &QWidget::isHidden);
}

} // namespace millrace
