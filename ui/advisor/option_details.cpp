#include "ui/advisor/option_details.h"

#include "core/report/advice_exhibits.h"
#include "ui/canvas/diagram.h"
#include "ui/theme/paint.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/section.h"

namespace millrace {
namespace {

using namespace report;

class Sketch : public QWidget {
public:
    Sketch(const Option& option, const Style& wording)
        : design_(option.design), result_(option.result), wording_(wording), natural_(diagramSize(design_, result_)) {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAccessibleName(OptionDetails::tr("Diagram of %1").arg(option.name));
    }

    int heightForWidth(int width) const override {
        constexpr double tallest = 0.62;
        constexpr int mostPixels = 250;
        const double shape = std::min(natural_.height() / std::max(natural_.width(), 1.0), tallest);
        return std::min(static_cast<int>(width * shape) + 16, mostPixels);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, rect(), 8, windowTheme().canvas);
        paintDiagram(painter, rect().adjusted(8, 8, -8, -8), design_, result_, windowTheme(), wording_);
    }

private:
    Design design_;
    Result result_;
    Style wording_;
    QSizeF natural_;
};

QWidget* figureGrid(const std::vector<Fact>& figures, const Style& wording) {
    constexpr int across = 2;
    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    for (int index = 0; const Fact& fact : figures) {
        auto* cell = new QWidget;
        QVBoxLayout* column = columnIn(cell, 1);
        column->addWidget(plainLabel(render(fact.label, wording), TextRole::Caption));
        column->addWidget(plainLabel(render(fact.value, wording), TextRole::Heading));
        if (!fact.note.isEmpty()) {
            auto* row = new QHBoxLayout;
            column->addLayout(row);
            if (fact.mark != Mark::None) {
                row->addWidget(markLabel(fact.mark));
            }
            row->addWidget(textLabel(render(fact.note, wording), noteColourOf(fact.mark, windowTheme()), pageFont(12)),
                           1);
        }
        column->addStretch();
        grid->addWidget(cell, index / across, index % across);
        grid->setColumnStretch(index++ % across, 1);
    }
    return view;
}

QWidget* qualityGrid(const std::vector<Fact>& qualities, const Style& wording) {
    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const Fact& quality : qualities) {
        QLabel* label = plainLabel(render(quality.label, wording), TextRole::Muted);
        QLabel* value = plainLabel(render(quality.value, wording), quality.known ? TextRole::Body : TextRole::Muted);
        label->setFixedWidth(120);
        label->setAlignment(Qt::AlignTop);
        value->setAlignment(Qt::AlignTop);
        grid->addWidget(label, row, 0);
        grid->addWidget(value, row++, 1);
    }
    return view;
}

void addBlocks(QVBoxLayout& column, const Option& option, const OptionSheet& sheet, const Style& wording) {
    QVBoxLayout* blocks = addScrollingColumn(column, 0);
    const auto block = [&](const QString& title) -> QVBoxLayout& {
        auto* added = new millrace::Section;
        blocks->addWidget(added);
        if (!title.isEmpty()) {
            added->column().addWidget(plainLabel(title, TextRole::Heading));
        }
        return added->column();
    };
    QVBoxLayout& why = block({});
    for (const Cell& reason : sheet.reasons) {
        why.addWidget(cellView(reason, wording));
    }
    why.addWidget(new Sketch(option, wording));
    block(OptionDetails::tr("Figures")).addWidget(figureGrid(sheet.figures, wording));
    if (!sheet.qualities.empty()) {
        block(OptionDetails::tr("Qualities")).addWidget(qualityGrid(sheet.qualities, wording));
    }
    for (const OptionSheet::Part& part : sheet.parts) {
        QVBoxLayout& lines = block(part.title);
        for (const Cell& line : part.lines) {
            lines.addWidget(cellView(line, wording));
        }
    }
    if (!sheet.legend.isEmpty()) {
        block({}).addWidget(plainLabel(render(sheet.legend, wording), TextRole::Caption));
    }
    blocks->addStretch();
}

} // namespace

void OptionDetails::present(const Option* option, const Advice& advice, const Style& wording) {
    clearColumn(*column_);
    if (!option) {
        column_->addWidget(emptyState(tr("Select an option to see it in full.")));
        return;
    }
    const OptionSheet sheet = sheetOf(*option, advice);
    auto* head = new millrace::Section;
    head->column().setSpacing(4);
    QLabel* name = named(plainLabel(option->name, TextRole::Heading), "optionName");
    QLabel* makeUp = plainLabel(renderUnbroken(option->makeUp, wording), TextRole::Caption);
    QPushButton* open = (option->objections.empty() ? primaryButton : plainButton)(tr("Open on the canvas"));
    onClick(named(open, "openOption"), this, &OptionDetails::openChosen);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 6, 0, 0);
    addAll(&head->column(),
           {name, makeUp, addAll(row, {{cellView(sheet.standing, wording), 1, Qt::AlignVCenter}, open})});
    column_->addWidget(head);
    addBlocks(*column_, *option, sheet, wording);
}

} // namespace millrace
