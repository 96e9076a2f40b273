#include "ui/window/side_panel.h"

#include "core/design/node.h"
#include "core/design/site.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/phase_settings.h"
#include "ui/inspector/record_list.h"
#include "ui/verdict/notes.h"

#include <QLabel>
#include <QScrollBar>
#include <QTimer>

namespace millrace {
namespace {

/// A widget's place is known only after the pending layout.
constexpr std::chrono::milliseconds layoutDelay(20);

class DesignSettings : public Section {
public:
    DesignSettings(Document& document, const std::vector<Entry>& entries, const QString& heading = {}) {
        auto* form = new Form(entries);
        if (!heading.isEmpty()) {
            column().addWidget(plainLabel(heading, TextRole::Heading));
        }
        column().addWidget(form);
        connect(&document, &Document::designChanged, form, &Form::refresh);
    }
};

} // namespace

SidePanel::SidePanel(Document& document)
    : document_(document), working_(new WorkingView(document)), settings_(new QWidget) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, so that text does not wrap anew whenever the panel grows past its height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(300);

    auto* checks = new CheckList(document);
    // The title heads the proposal, so it stays in sight.
    auto* title = new DesignSettings(document, {entriesOfDesign(document).front()});
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0);
    setWidget(content); // While it is empty, since a change of parent restyles all that is inside.
    column->addWidget(title);
    column->addWidget(new PhaseSettings(document));
    auto* inspector = new Inspector(document);
    connect(inspector, &Inspector::focusFreed, this, &SidePanel::focusFreed);
    column->addWidget(inspector);
    column->addWidget(working_);
    column->addWidget(checks);
    column->addWidget(new RiskList(document));
    column->addWidget(settings_);
    column->addStretch(1);

    const auto showDesign = [this, title, checks] {
        const bool whole = document_.selection().isEmpty();
        title->setVisible(whole);
        checks->setVisible(whole && !document_.design().nodes.empty());
        settings_->setVisible(whole);
    };
    showDesign();
    connect(&document_, &Document::designChanged, this, showDesign);
    connect(&document_, &Document::selectionChanged, this, showDesign);
    connect(&document_, &Document::selectionChanged, this, [this] { verticalScrollBar()->setValue(0); });
    connect(checks, &CheckList::checkChosen, this, &SidePanel::explainCheck);
}

// Not before: a tab that opens on the welcome view or on a brief may never show them.
void SidePanel::showEvent(QShowEvent* event) {
    if (!settings_->layout()) {
        const std::vector<Entry> entries = entriesOfDesign(document_);
        QVBoxLayout& sections = refillColumn(*columnIn(settings_, 0));
        sections.addWidget(new DesignSettings(document_, {entries.begin() + 1, entries.end()}, tr("Site")));
        addRecordLists(sections, document_);
    }
    QScrollArea::showEvent(event);
}

void SidePanel::explainHeadline(const QString& id) {
    showWorking([this, id](const Result& result) -> std::optional<Explanation> {
        const auto cells = result.headlines.find(document_.workloadInFocus());
        if (const Headline* cell = cells == result.headlines.end() ? nullptr : findById(cells->second, id)) {
            return Explanation{tr("Why %1?").arg(document_.worded(cell->value)), document_.worded(cell->title),
                               cell->working};
        }
        return std::nullopt;
    });
}

void SidePanel::explainCheck(CheckKind kind, const QString& workload) {
    showWorking([kind, workload](const Result& result) {
        const Check* check =
            firstWhere(result.checks, [&](const Check& one) { return one.kind == kind && one.workload == workload; });
        return check ? std::optional(Explanation{check->title, {}, check->working}) : std::nullopt;
    });
}

void SidePanel::explain(const QString& title, const Working& working) {
    showWorking(
        [explanation = Explanation{title, {}, working}, from = document_.result(), this](const Result& /*shown*/) {
            return document_.result() == from ? std::optional(explanation) : std::nullopt;
        });
}

void SidePanel::focusField(const QString& key) {
    QTimer::singleShot(layoutDelay, this, [this, key] {
        for (QWidget* field : findChildren<QWidget*>(key)) {
            if (field->isVisible()) {
                field->setFocus(Qt::TabFocusReason);
                ensureWidgetVisible(field);
            }
        }
    });
}

void SidePanel::showWorking(WorkingView::Finder finder) {
    working_->follow(std::move(finder));
    QTimer::singleShot(layoutDelay, this, [this] {
        const int bottom = working_->geometry().bottom() - viewport()->height();
        verticalScrollBar()->setValue(std::min(working_->y(), std::max(bottom, verticalScrollBar()->value())));
    });
}

} // namespace millrace
