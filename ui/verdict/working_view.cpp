#include "ui/verdict/working_view.h"

#include "core/present/citation.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"
#include "ui/theme/icons.h"

#include <QLabel>
#include <QToolButton>

namespace millrace {
namespace {

constexpr int rowSpacing = 6;

/// The grade, where it is from and when, with the whole reference as its tool tip.
QWidget* sourceLine(const Source& source) {
    const std::vector<report::Citation> works = report::citationsOf(source.reference);
    const QString origin = works.empty()                       ? QString()
                           : works.front().publisher.isEmpty() ? works.front().title
                                                               : works.front().publisher;
    const QString text = render(joined({labelOf(source.grade), origin, source.date}, " · "), {});
    QLabel* label =
        plainLabel(source.unverified() ? WorkingView::tr("Unverified: %1").arg(text) : text, TextRole::Caption);
    label->setToolTip(plainToolTip((report::citationText(source) + '\n' + source.note).trimmed()));
    auto* line = new QWidget;
    QHBoxLayout* row = rowIn(line, rowSpacing);
    if (source.unverified()) {
        label->setStyleSheet("QLabel { color: " + windowTheme().warn.name() + " }");
        row->addWidget(iconLabel("warn", windowTheme().warn), 0, Qt::AlignTop);
    }
    row->addWidget(label, 1);
    return line;
}

} // namespace

WorkingView::WorkingView(Document& document) : document_(document) {
    connect(&document_, &Document::resultChanged, this, &WorkingView::refresh);
    connect(&document_, &Document::selectionChanged, this, &WorkingView::refresh);
    hide();
}

void WorkingView::follow(Finder finder) {
    finder_ = std::move(finder);
    refresh();
}

void WorkingView::refresh() {
    clearColumn(column());
    const std::optional<Explanation> explanation = finder_ ? finder_(document_.shown()) : std::nullopt;
    if (!explanation) {
        finder_ = nullptr;
        hide();
        return;
    }
    auto* close = onClick(new QToolButton, this, [this] { follow(nullptr); });
    close->setIcon(themedIcon("close", windowTheme().muted));
    close->setAccessibleName(tr("Close the working"));
    auto* heading = new QWidget;
    QHBoxLayout* row = rowIn(heading, rowSpacing);
    row->addWidget(plainLabel(explanation->title, TextRole::Heading), 1);
    row->addWidget(close, 0, Qt::AlignTop);
    column().addWidget(heading);

    const Message lead =
        joined({explanation->subject, asSentence(document_.worded(explanation->working.formula))}, ": ");
    if (!lead.isEmpty()) {
        column().addWidget(plainLabel(document_.worded(lead), TextRole::Caption));
    }
    for (const Step& step : explanation->working.steps) {
        addStep(step);
    }
    show();
}

void WorkingView::addStep(const Step& step) {
    auto* block = new QWidget;
    QVBoxLayout* lines = columnIn(block, 1);
    if (step.total) {
        auto* rule = named(new QFrame, "rule");
        rule->setFixedHeight(1);
        lines->addWidget(rule);
        lines->addSpacing(4);
    }
    const TextRole role = step.total ? TextRole::Strong : TextRole::Body;
    QLabel* value = plainLabel(document_.worded(step.value), role);
    constexpr int widestValue = 150;
    value->setAlignment(Qt::AlignRight | Qt::AlignTop);
    value->ensurePolished();
    value->setFixedWidth(std::min(widestValue, value->fontMetrics().horizontalAdvance(value->text()) + 4));
    QHBoxLayout* row = rowIn(nullptr, rowSpacing);
    row->addWidget(plainLabel(document_.worded(step.label), role), 1);
    row->addWidget(value);
    lines->addLayout(row);
    if (!step.note.isEmpty()) {
        lines->addWidget(plainLabel(document_.worded(step.note), TextRole::Caption));
    }
    if (step.source) {
        lines->addWidget(sourceLine(*step.source));
    }
    column().addWidget(block);
}

} // namespace millrace
