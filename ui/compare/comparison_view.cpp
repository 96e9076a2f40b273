#include "ui/compare/comparison_view.h"

#include "core/present/wording.h"
#include "core/report/comparison_report.h"
#include "ui/canvas/diagram.h"
#include "ui/charts/charts.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/text_grid.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTabBar>
#include <QToolTip>

namespace millrace {
namespace {

using namespace report;
using Lines = std::vector<TextGrid::Line>;

/// More warnings than this would crowd out the figures; the Ranking tab has them all.
constexpr size_t warningsOnTop = 2;

TextGrid::Line spanning(const Cell& cell, bool heading = false) {
    return {{{cell}}, heading};
}

Message workingText(const Working& working) {
    Messages lines{working.formula};
    for (const Step& step : working.steps) {
        const Message line = phrase("%1: %2", step.label, step.value);
        lines << (step.source ? phrase("%1 (%2)", line, labelOf(step.source->grade)) : line);
    }
    return joined(lines, "\n");
}

void showFigures(TextGrid& grid, const Comparison& comparison, const Style& wording) {
    const Theme& theme = windowTheme();
    Lines lines;
    for (const RowGroup& group : comparison.groups) {
        if (!lines.empty()) {
            lines.push_back(spanning({group.title, group.lead}, true));
        }
        for (const ComparedRow& row : group.rows) {
            TextGrid::Line& line = lines.emplace_back(spanning({row.label}));
            for (const ComparedValue& value : row.values) {
                line.entries.push_back({{value.text, value.note, value.status ? markOf(*value.status) : Mark::None},
                                        value.change,
                                        value.trend == Trend::Better  ? theme.pass
                                        : value.trend == Trend::Worse ? theme.warn
                                                                      : theme.muted,
                                        workingText(value.working)});
            }
        }
    }
    lines.push_back(
        spanning({.note = joined({daggerLegend(), ComparisonView::tr("Point at a figure for its working.")})}));
    grid.present(figureTable(comparison, {}).columns, lines, wording);
}

void addRows(Lines& lines, const Table& table) {
    for (const Row& row : table.rows) {
        TextGrid::Line& line = lines.emplace_back(TextGrid::lineOf(row.cells));
        if (!row.note.isEmpty()) {
            line.entries.push_back({{row.note}});
        }
    }
}

void showRanking(TextGrid& grid, const Comparison& comparison, const Style& wording) {
    Table table = rankingTable(comparison);
    table.columns.push_back({ComparisonView::tr("Why")});
    for (size_t index = 0; const double share : {0.19, 0.12, 0.14, 0.15, 0.4}) {
        table.columns[index++].share = share;
    }
    Lines lines;
    addRows(lines, table);
    if (!comparison.warnings.empty()) {
        lines.push_back(spanning({ComparisonView::tr("Warnings")}, true));
    }
    for (const ComparisonWarning& warning : comparison.warnings) {
        lines.push_back(spanning({.text = warning.text, .mark = Mark::Caution}));
    }
    grid.present(table.columns, lines, wording);
}

void showDifferences(TextGrid& grid, const Comparison& comparison, const Style& wording) {
    Lines lines;
    for (size_t index = 0; index < comparison.designs.size(); ++index) {
        if (index != comparison.baseline) {
            const Table table = differenceTable(comparison, index);
            lines.push_back(spanning({table.title, table.lead}, true));
            addRows(lines, table);
        }
    }
    grid.present(differenceTable(comparison, comparison.baseline).columns, lines, wording);
}

/// Draws one design within a frame that is as large, in the drawing's units, as its neighbours'.
class DiagramView : public QWidget {
public:
    DiagramView(std::shared_ptr<const Comparison> comparison, size_t index, const QSizeF& frame, const Style& wording)
        : comparison_(std::move(comparison)), entry_(comparison_->designs[index]), wording_(wording), frame_(frame),
          natural_(diagramSize(entry_.design, entry_.result)) {
        setObjectName("diagram");
        setAccessibleName(entry_.name);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int across) const override {
        return static_cast<int>(natural_.height() * scaleFor(across)) + (2 * margin);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), windowTheme().canvas);
        const QSizeF shown = natural_ * scaleFor(width());
        paintDiagram(painter, QRectF({(width() - shown.width()) / 2, margin}, shown), entry_.design, entry_.result,
                     windowTheme(), wording_);
    }

private:
    static constexpr int margin = 8;

    double scaleFor(int across) const { return std::clamp((across - (2 * margin)) / frame_.width(), 0.01, 1.0); }

    std::shared_ptr<const Comparison> comparison_;
    const ComparedDesign& entry_;
    Style wording_;
    QSizeF frame_;
    QSizeF natural_;
};

/// Each under its caption, two across.
QWidget* gallery(const std::vector<std::pair<QString, QWidget*>>& exhibits) {
    constexpr int across = 2;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 4, 12, 12);
    grid->setHorizontalSpacing(20);
    for (int index = 0; const auto& [caption, exhibit] : exhibits) {
        QLabel* label = plainLabel(caption, TextRole::Strong);
        label->setContentsMargins(0, 8, 0, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(label, 2 * (index / across), index % across);
        grid->addWidget(exhibit, (2 * (index / across)) + 1, index % across);
        grid->setColumnStretch(index++ % across, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return page;
}

void replaceIn(QScrollArea& area, QWidget* page) {
    QScrollBar* bar = area.verticalScrollBar();
    const int position = bar->value();
    area.setWidget(page);
    // The bar learns its range only once the page is laid out.
    QMetaObject::invokeMethod(bar, [bar, position] { bar->setValue(position); }, Qt::QueuedConnection);
}

QScrollArea* scrollingPage() {
    QScrollArea* area = scrolling(new QWidget);
    area->setFocusPolicy(Qt::StrongFocus);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    return area;
}

QWidget* marked(Mark mark, QWidget* words) {
    QLabel* icon = markLabel(mark);
    icon->setContentsMargins(0, 1, 0, 0);
    auto* line = new QWidget;
    addAll(rowIn(line, 4), {{icon, 0, Qt::AlignTop}, {words, 1}});
    return line;
}

} // namespace

ComparisonView::ComparisonView(bool binarySizes, int page)
    : wording_{.binarySizes = binarySizes}, pages_(new QTabWidget), figures_(named(new TextGrid, "figures")),
      ranking_(named(new TextGrid, "ranking")), charts_(scrollingPage()), diagrams_(scrollingPage()),
      differences_(named(new TextGrid, "differences")) {
    banner_ = columnIn(named(new QWidget, "banner"), 3, {6, 10, 12, 2});
    pages_->setDocumentMode(true);
    pages_->tabBar()->setDrawBase(false);
    pages_->tabBar()->setExpanding(false);
    pages_->addTab(figures_, tr("Figures"));
    pages_->addTab(ranking_, tr("Ranking"));
    pages_->addTab(charts_, tr("Charts"));
    pages_->addTab(diagrams_, tr("Diagrams"));
    pages_->addTab(differences_, tr("Differences"));
    pages_->setCurrentIndex(page);
    connect(pages_, &QTabWidget::currentChanged, this, &ComparisonView::fillPage);
    addAll(columnIn(this, 0, {10, 0, 2, 0}), {banner_->parentWidget(), {pages_, 1}});
}

void ComparisonView::present(std::shared_ptr<const Comparison> comparison) {
    comparison_ = std::move(comparison);
    wording_.currency = comparison_->currency();
    fillBanner();
    fillPage();
}

void ComparisonView::fillBanner() {
    const Theme& theme = windowTheme();
    const Recommendation advice = recommendationOf(*comparison_);
    QVBoxLayout& lines = refillColumn(*banner_);
    auto* words = new QWidget;
    QVBoxLayout* column = columnIn(words, 1);
    column->addWidget(textLabel(worded(advice.headline), colourOf(advice.mark, theme), pageFont(14, QFont::DemiBold)));
    column->addWidget(textLabel(worded(advice.sentence), theme.text, pageFont(12)));
    lines.addWidget(marked(advice.mark, words));
    const std::vector<ComparisonWarning>& warnings = comparison_->warnings;
    for (const ComparisonWarning& warning : std::span(warnings).first(std::min(warnings.size(), warningsOnTop))) {
        lines.addWidget(marked(Mark::Caution, textLabel(worded(warning.text), theme.warn, pageFont(12))));
    }
    if (warnings.size() > warningsOnTop) {
        QPushButton* all = linkButton(tr("Show all %1 warnings").arg(warnings.size()));
        connect(all, &QPushButton::clicked, this, [this] {
            pages_->setCurrentWidget(ranking_);
            ranking_->scrollToBottom();
        });
        lines.addWidget(marked(Mark::None, all));
    }
}

void ComparisonView::fillPage() {
    const QWidget* page = pages_->currentWidget();
    if (!comparison_) {
        return;
    }
    if (page == figures_) {
        showFigures(*figures_, *comparison_, wording_);
    } else if (page == ranking_) {
        showRanking(*ranking_, *comparison_, wording_);
    } else if (page == charts_) {
        replaceIn(*charts_, charts());
    } else if (page == diagrams_) {
        replaceIn(*diagrams_, diagrams());
    } else {
        showDifferences(*differences_, *comparison_, wording_);
    }
}

QWidget* ComparisonView::charts() const {
    std::vector<std::pair<QString, QWidget*>> exhibits;
    for (const BarChart& chart : comparisonCharts(*comparison_, wording_)) {
        QWidget* view = chartWidget(chart, {windowTheme(), pageFont(12), wording_}, [this](const Bar& bar) {
            QToolTip::showText(QCursor::pos(), plainToolTip(worded(workingText(bar.working))));
        });
        view->setObjectName("chart");
        view->setAccessibleName(worded(chart.title));
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        view->setFixedHeight((24 * static_cast<int>(chart.bars.size())) + 24);
        exhibits.emplace_back(worded(joined({chart.title, chart.unit}, " · ")), view);
    }
    return gallery(exhibits);
}

QWidget* ComparisonView::diagrams() const {
    QSizeF frame(1, 1);
    for (const ComparedDesign& entry : comparison_->designs) {
        frame = frame.expandedTo(diagramSize(entry.design, entry.result));
    }
    std::vector<std::pair<QString, QWidget*>> exhibits;
    exhibits.reserve(comparison_->designs.size());
    for (size_t index = 0; index < comparison_->designs.size(); ++index) {
        exhibits.emplace_back(comparison_->designs[index].name, new DiagramView(comparison_, index, frame, wording_));
    }
    return gallery(exhibits);
}

} // namespace millrace
