#include "ui/verdict/notes.h"

#include "core/design/platform.h"
#include "core/edit/elements.h"
#include "core/findings/checklist.h"
#include "ui/document/commands.h"
#include "ui/document/controls.h"
#include "ui/theme/icons.h"
#include "ui/widgets/typed_text.h"

#include <QLabel>
#include <QPushButton>

namespace millrace {
namespace {

constexpr int risksShown = 3;

/// A mark and a title, with lines of text under the title.
class Remark : public QFrame {
public:
    Remark(const QString& icon, const QColor& colour, const QString& title, const QString& text)
        : grid_(new QGridLayout(this)) {
        grid_->setContentsMargins({});
        grid_->setHorizontalSpacing(7);
        grid_->setVerticalSpacing(2);
        grid_->setColumnStretch(1, 1);
        grid_->addWidget(iconLabel(icon, colour), 0, 0, Qt::AlignTop);
        grid_->addWidget(plainLabel(title, TextRole::Strong), 0, 1);
        addLine(plainLabel(text, TextRole::Caption));
    }

    void addLine(QWidget* line) { grid_->addWidget(line, grid_->rowCount(), 1, 1, 2); }
    void addToTitle(QWidget* widget) { grid_->addWidget(widget, 0, 2, Qt::AlignTop); }

private:
    QGridLayout* grid_;
};

} // namespace

CheckList::CheckList(Document& document) : document_(document) {
    column().setSpacing(11);
    connect(&document_, &Document::resultChanged, this, &CheckList::refresh);
    connect(&document_, &Document::selectionChanged, this, &CheckList::refresh);
}

void CheckList::refresh() {
    if (!document_.selection().isEmpty()) {
        return; // It is hidden then.
    }
    QVBoxLayout& rows = refillColumn(column());
    rows.addWidget(plainLabel(tr("Requirements"), TextRole::Heading));
    std::vector<Check> checks = document_.shown().checks;
    std::ranges::stable_sort(checks, {}, &Check::status);
    const Design& design = document_.design();
    for (const Check& check : checks) {
        const bool saysWhose = design.workloadCount() > 1 && !check.workload.isEmpty();
        auto* note =
            new Remark(iconOf(check.status), windowTheme().colourOf(check.status),
                       saysWhose ? tr("%1, %2").arg(check.title, elementName(design, check.workload)) : check.title,
                       document_.worded(check.reason));
        note->setAccessibleName(tr("%1: %2").arg(check.title, labelOf(check.status)));
        if (!check.working.steps.empty()) {
            const auto choose = [this, kind = check.kind, workload = check.workload] {
                emit checkChosen(kind, workload);
            };
            note->addToTitle(onClick(linkButton(tr("Working")), this, choose));
        }
        rows.addWidget(note);
    }
}

RiskList::RiskList(Document& document) : document_(document) {
    connect(&document_, &Document::resultChanged, this, &RiskList::refresh);
    connect(&document_, &Document::selectionChanged, this, &RiskList::refresh);
    hide();
}

void RiskList::refresh() {
    QStringList concerned = document_.selection();
    for (const Platform& platform : document_.design().platforms) {
        if (concerned.contains(platform.id)) {
            concerned << platform.allNodes();
        }
    }
    const Result& result = *document_.result();
    std::vector<Risk> risks = mainRisksOf(document_.design(), result, result.findings.size());
    std::erase_if(risks, [&](const Risk& risk) {
        return !concerned.isEmpty() &&
               std::ranges::none_of(risk.finding.elements, [&](const QString& id) { return concerned.contains(id); });
    });
    QVBoxLayout& rows = refillColumn(column());
    rows.addWidget(
        plainLabel(risks.size() > risksShown ? tr("Top %1 of %2 risks").arg(risksShown).arg(risks.size()) : tr("Risks"),
                   TextRole::Heading));
    risks.resize(std::min<size_t>(risks.size(), risksShown));
    const Theme& theme = windowTheme();
    for (const Risk& risk : risks) {
        const Finding& finding = risk.finding;
        const QColor colours[] = {theme.fail, theme.warn, theme.muted};
        auto* note = risk.decision ? new Remark(iconOf(Status::Pass), theme.muted, document_.worded(finding.title),
                                                decisionText(risk))
                                   : new Remark("warn", colours[static_cast<size_t>(finding.severity)],
                                                document_.worded(finding.title), document_.worded(finding.message));
        note->setObjectName("note");
        note->layout()->setContentsMargins(10, 9, 10, 9);
        note->addToTitle(plainLabel(labelOf(finding.severity), TextRole::Caption));
        if (!finding.elements.isEmpty() && finding.elements != document_.selection()) {
            QPushButton* select = named(linkButton(tr("Select what it concerns")), "concerned");
            note->addLine(onClick(select, this, [this, ids = finding.elements] {
                commitTypedText();
                document_.select(ids);
            }));
        }
        if (risk.decision) {
            note->addLine(plainLabel(document_.worded(finding.message), TextRole::Caption));
        } else if (finding.fix) {
            QPushButton* apply = named(linkButton(tr("%1 →").arg(document_.worded(finding.fix->label))), "fix");
            apply->setToolTip(plainToolTip(document_.worded(finding.remedy)));
            note->addLine(onClick(apply, this, [this, fix = *finding.fix] { Commands(document_).applyFix(fix); }));
        } else if (!finding.remedy.isEmpty()) {
            note->addLine(plainLabel(document_.worded(finding.remedy), TextRole::Caption));
        }
        rows.addWidget(note);
    }
    setVisible(!risks.empty());
}

} // namespace millrace
