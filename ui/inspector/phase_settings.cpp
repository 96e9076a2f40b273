#include "ui/inspector/phase_settings.h"

#include "core/design/later_phase.h"
#include "core/edit/elements.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"
#include "ui/widgets/page_pieces.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace millrace {

PhaseSettings::PhaseSettings(Document& document) : document_(document) {
    for (const auto signal : {&Document::selectionChanged, &Document::designChanged, &Document::resultChanged}) {
        connect(&document_, signal, this, &PhaseSettings::refresh);
    }
    hide();
}

void PhaseSettings::refresh() {
    const size_t former = std::exchange(phase_, document_.scenario().phase);
    if (phase_ != former && phase_ > 0) {
        rebuild();
    }
    setVisible(phase_ > 0 && document_.selection().isEmpty());
    if (phase_ == 0) {
        return;
    }
    form_->refresh();
    const Design& design = document_.design();
    const auto lines = mapped<QStringList>(design.phases[phase_ - 1].changes, [&](const Change& change) {
        return phrase("%1, %2: %3", elementName(design, change.element), labelOf(design, change),
                      change.values.join(", "));
    });
    changes_->setText(
        lines.isEmpty()
            ? phrase("Nothing changes yet. Select a node or a workload, and give its figures for this phase.")
            : lines.join(u'\n'));
}

void PhaseSettings::rebuild() {
    clearColumn(column());
    form_ = new Form(entriesOfPhase(document_, phase_));
    changes_ = plainLabel({}, TextRole::Muted);
    addAll(&column(), {plainLabel(phrase("This phase"), TextRole::Heading), form_, changes_});
    column().addWidget(
        onClick(named(linkButton(phrase("Remove this phase")), "removePhase"), this, &PhaseSettings::removePhase), 0,
        Qt::AlignLeft);
}

void PhaseSettings::removePhase() {
    const Outcome<> removed = document_.edit(phrase("Remove the phase"), [phase = phase_](Design& design) {
        design.phases.erase(design.phases.begin() + static_cast<std::ptrdiff_t>(phase - 1));
        return Outcome<>();
    });
    if (!removed) {
        emit document_.noticed(removed.error());
    }
}

} // namespace millrace
