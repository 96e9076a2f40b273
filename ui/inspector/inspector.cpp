#include "ui/inspector/inspector.h"

#include "core/design/later_phase.h"
#include "core/design/node.h"
#include "core/design/records.h"
#include "core/design/workload.h"
#include "core/edit/elements.h"
#include "ui/document/commands.h"
#include "ui/inspector/form.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace millrace {
namespace {

std::pair<QString, QString> headingOf(const Document& document, const QString& id) {
    const Design& design = document.design();
    const Result& result = document.shown();
    const QString name = findById(design.notes, id) ? Inspector::tr("Note") : elementName(design, id);
    if (const NodeResult* solved = findById(result.nodes, id); solved && findById(design.nodes, id)) {
        return {solved->title, partOf(design, *findById(design.nodes, id)).displayName()};
    }
    if (const LinkResult* solved = findById(result.links, id)) {
        return {document.worded(solved->title), name};
    }
    if (const PlatformResult* solved = findById(result.platforms, id)) {
        return {solved->name,
                solved->protection.isEmpty() ? solved->typeName : solved->typeName + " · " + solved->protection};
    }
    if (const WorkloadResult* solved = findById(result.workloads, id)) {
        return {solved->name, document.worded(solved->summary())};
    }
    return {name, {}};
}

} // namespace

Inspector::Inspector(Document& document) : document_(document) {
    for (const auto signal : {&Document::selectionChanged, &Document::designChanged, &Document::resultChanged}) {
        connect(&document_, signal, this, &Inspector::refresh);
    }
    connect(
        &document_, &Document::editingWanted, this,
        [this] {
            for (QLineEdit* field : findChildren<QLineEdit*>()) {
                if (field->isVisibleTo(this) && !field->signalsBlocked()) {
                    field->setFocus(Qt::TabFocusReason);
                    return;
                }
            }
        },
        Qt::QueuedConnection);
    hide();
}

void Inspector::refresh() {
    const QStringList& selection = document_.selection();
    QStringList subject = selection;
    for (const QString& id : selection.mid(0, mostEditedTogether)) {
        if (const auto kind = kindOfNode(document_.design(), id)) {
            subject << platformOf(document_.design(), id) << keyOf(*kind);
        } else if (const Workload* workload = findById(document_.design().workloads, id)) {
            subject << keyOf(workload->work());
        }
    }
    subject << QString::number(document_.scenario().phase);
    if (std::exchange(subject_, subject) != subject) {
        rebuild();
    }
    if (selection.size() == 1) {
        const auto [title, subtitle] = headingOf(document_, selection.first());
        title_->setText(title);
        subtitle_->setText(subtitle);
        subtitle_->setVisible(!subtitle.isEmpty() && subtitle != title);
    }
    std::ranges::for_each(forms_, &Form::refresh);
    setVisible(!selection.isEmpty());
}

void Inspector::rebuild() {
    const bool heldFocus = isAncestorOf(QApplication::focusWidget());
    forms_.clear();
    clearColumn(column());
    if (heldFocus) {
        emit focusFreed();
    }
    const QStringList& selection = document_.selection();
    if (selection.isEmpty()) {
        return;
    }
    auto* heading = new QWidget;
    auto* lines = columnIn(heading, 2);
    title_ = plainLabel(tr("%1 elements").arg(selection.size()), TextRole::Heading);
    subtitle_ = plainLabel({}, TextRole::Caption);
    lines->addWidget(title_);
    lines->addWidget(subtitle_);
    if (const size_t phase = document_.scenario().phase; phase > 0) {
        lines->addWidget(
            plainLabel(tr("Counts and the workloads' figures change from %1 on. The rest holds for all phases.")
                           .arg(phaseName(document_.design(), phase)),
                       TextRole::Caption));
    }
    column().addWidget(heading);
    const auto addForm = [this](const std::vector<Entry>& entries) {
        column().addWidget(forms_.emplace_back(new Form(entries)));
    };
    if (selection.size() > 1) {
        const std::vector<Entry> shared = entriesOfSeveral(document_, selection);
        subtitle_->setText(!shared.empty() ? tr("These fields are set for all of them at once.")
                           : selection.size() <= mostEditedTogether
                               ? tr("They have no field in common.")
                               : tr("Up to %1 can be edited together.").arg(mostEditedTogether));
        addForm(shared);
        return;
    }
    const QString id = selection.first();
    addForm(entriesOfElement(document_, id));
    if (const std::vector<Entry> overrides = overridesOfNode(document_, id); !overrides.empty()) {
        column().addWidget(plainLabel(tr("In place of the catalog's figures"), TextRole::Strong));
        addForm(overrides);
    }
    if (Commands(document_).selectionConnects()) {
        auto* button = new QPushButton(tr("Connect to"));
        button->setObjectName("connect");
        makePicker(*button, [this](QMenu& menu) { Commands(document_).offerConnections(menu); });
        column().addWidget(button);
    }
}

} // namespace millrace
