#include "ui/results/topic_page.h"

#include "core/present/wording.h"
#include "ui/charts/charts.h"
#include "ui/results/fact_button.h"
#include "ui/theme/paint.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace millrace::report {
namespace {

constexpr int factsWidth = 300;

QPushButton* switchButton(const QString& name, bool current) {
    auto* button = named(new QPushButton(name), "aspect");
    button->setCheckable(true);
    button->setChecked(current);
    button->setFont(pageFont(12, QFont::Medium));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// Takes what room the title leaves, and shortens itself to it.
class Subtitle : public QLabel {
public:
    explicit Subtitle(const QString& words) : QLabel(words) {
        setTextFormat(Qt::PlainText);
        setFont(pageFont(12));
        setToolTip(plainToolTip(words));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintLine(painter, rect(), text(), font(), windowTheme().muted);
    }
};

/// The title and the unit.
std::pair<Message, Message> captionOf(const Exhibit& exhibit) {
    if (const auto* bars = std::get_if<BarChart>(&exhibit)) {
        return {bars->title, bars->unit};
    }
    if (const auto* steps = std::get_if<StepChart>(&exhibit)) {
        return {steps->title, steps->unit};
    }
    const auto* table = std::get_if<Table>(&exhibit);
    return {table ? table->title : QString(), {}};
}

bool limitComesLate(const Exhibit& exhibit) {
    const auto* chart = std::get_if<BarChart>(&exhibit);
    if (!chart) {
        return false;
    }
    const auto limit = std::ranges::find(chart->bars, Tone::Limit, &Bar::tone);
    return limit != chart->bars.end() && 2 * (limit - chart->bars.begin()) >= std::ssize(chart->bars);
}

} // namespace

QWidget* TopicPage::build(const Focus& focus) {
    topic_ = describe_(focus);
    if (!focus.result.lost.isEmpty()) {
        topic_.subject = tr("Lost: %1 · %2").arg(focus.result.lost, topic_.subject);
    }
    return topicView();
}

QWidget* TopicPage::topicView() {
    if (topic_.aspects.empty()) {
        return emptyState(worded(topic_.whyEmpty));
    }
    const Aspect& aspect = topic_.aspects[chosen_ < topic_.aspects.size() ? chosen_ : 0];
    auto* view = new QWidget;
    QHBoxLayout* row = rowIn(view, 20, pageMargins);
    row->addLayout(addAll(columnIn(nullptr, 6), {heading(aspect), {exhibitView(aspect), 1}}), 3);
    if (!aspect.facts.empty()) {
        row->addWidget(factList(aspect.facts), 2);
    }
    return view;
}

QLayout* TopicPage::heading(const Aspect& aspect) {
    const auto [title, unit] = captionOf(aspect.exhibit);
    QHBoxLayout* row = rowIn(nullptr, 8);
    if (!title.isEmpty()) {
        QLabel* caption = textLabel(worded(title), windowTheme().text, pageFont(13, QFont::DemiBold));
        caption->setWordWrap(false);
        row->addWidget(caption);
    }
    row->addWidget(new Subtitle(worded(joined({topic_.subject, unit}, " · "))), 1);
    for (size_t index = 0; topic_.aspects.size() > 1 && index < topic_.aspects.size(); ++index) {
        QPushButton* button = switchButton(topic_.aspects[index].name, &topic_.aspects[index] == &aspect);
        row->addWidget(onClick(button, this, [this, index, button] {
            const bool byKeyboard = button->hasFocus();
            chosen_ = index;
            QWidget* view = topicView();
            replaceContent(view);
            if (byKeyboard) {
                view->findChildren<QPushButton*>("aspect").at(static_cast<qsizetype>(index))->setFocus();
            }
        }));
    }
    return row;
}

QWidget* TopicPage::exhibitView(const Aspect& aspect) {
    const ChartStyle look{windowTheme(), pageFont(12), tabs().wording()};
    QWidget* chart = nullptr;
    if (const auto* bars = std::get_if<BarChart>(&aspect.exhibit)) {
        chart = chartWidget(*bars, look, [this](const Bar& bar) {
            explain(worded(bar.label), bar.element.isEmpty() ? QStringList() : QStringList{bar.element}, bar.working);
        });
    } else if (const auto* steps = std::get_if<StepChart>(&aspect.exhibit)) {
        chart = chartWidget(*steps, look);
    } else {
        const auto* table = std::get_if<Table>(&aspect.exhibit);
        return table ? tableView(*table) : emptyState(worded(aspect.summary));
    }
    chart->setObjectName("chart");
    chart->setAccessibleName(worded(captionOf(aspect.exhibit).first));
    chart->setAccessibleDescription(worded(aspect.summary));
    QScrollArea* area = scrolling(chart);
    // Where the tab is too short for all bars, it opens at the limit.
    if (QScrollBar* bar = area->verticalScrollBar(); limitComesLate(aspect.exhibit)) {
        connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setValue(most); });
    }
    return area;
}

QWidget* TopicPage::tableView(const Table& table) {
    auto* tree = new QTreeWidget;
    styleList(*tree);
    tree->setColumnCount(static_cast<int>(table.columns.size()));
    const auto fill = [&](QTreeWidgetItem& item, const Row& row) {
        for (int column = 0; const Cell& cell : row.cells) {
            item.setText(column, worded(cell.text));
            item.setToolTip(column, plainToolTip(worded(cell.text)));
            item.setFont(column, pageFont(12, row.total || cell.strong ? QFont::DemiBold : QFont::Normal));
            const bool numeric = table.columns[static_cast<size_t>(column)].numeric;
            item.setTextAlignment(column, (numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            if (cell.mark != Mark::None) {
                item.setIcon(column, markPixmap(cell.mark));
            }
            ++column;
        }
    };
    fill(*tree->headerItem(),
         {mapped<std::vector<Cell>>(table.columns, [](const Column& column) { return Cell{column.heading}; })});
    for (const Row& row : table.rows) {
        fill(*new QTreeWidgetItem(tree), row);
    }
    tree->header()->setStretchLastSection(false);
    tree->header()->setMinimumSectionSize(90);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto chosen = [this, rows = table.rows](const QModelIndex& index) {
        const Row& row = rows[static_cast<size_t>(index.row())];
        explain(worded(row.cells.front().text), row.elements, row.working);
    };
    connect(tree, &QTreeWidget::clicked, this, chosen);
    connect(tree, &QTreeWidget::activated, this, chosen);
    return tree;
}

QWidget* TopicPage::factList(const std::vector<Fact>& facts) {
    auto* side = new QWidget;
    side->setMaximumWidth(factsWidth);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* frame = columnIn(side, 2);
    QVBoxLayout* column = addScrollingColumn(*frame, 0);
    for (const Fact& fact : facts) {
        auto* button = new FactButton(fact, tabs().wording());
        connect(button, &FactButton::clicked, this, [this, fact] { explain(worded(fact.label), {}, fact.working); });
        column->addWidget(button);
    }
    column->addStretch();
    if (std::ranges::any_of(facts, isFlagged, &Fact::value)) {
        QLabel* legend = textLabel(daggerLegend(), windowTheme().muted, pageFont(11));
        legend->setIndent(6);
        frame->addWidget(legend);
    }
    return side;
}

void TopicPage::explain(const QString& title, const QStringList& elements, const Working& working) {
    // The selection first: the window shows a new selection's own working, which this one then replaces.
    if (!elements.isEmpty()) {
        emit tabs().elementsChosen(elements);
    }
    emit tabs().workingChosen(title, working);
}

} // namespace millrace::report
