#include "ui/advisor/advice_board.h"

#include "core/advise/advisor.h"
#include "core/report/advice_exhibits.h"
#include "ui/advisor/cell_list.h"
#include "ui/advisor/fixes_page.h"
#include "ui/advisor/option_details.h"
#include "ui/advisor/sensitivity_page.h"
#include "ui/charts/scatter_view.h"
#include "ui/document/commands.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace millrace {
namespace {

/// Fills `holder` with tabs over pages.
QTabBar* tabsIn(QWidget* holder, const QString& name, const std::vector<std::pair<QString, QWidget*>>& pages) {
    auto* tabs = named(new QTabBar, name);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    auto* stack = new QStackedWidget;
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        stack->addWidget(page);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    addAll(columnIn(holder, 0), {addAll(rowIn(nullptr, 0, {10, 0, 0, 0}), {{tabs, 1}}), rule(), {stack, 1}});
    return tabs;
}

} // namespace

AdviceBoard::AdviceBoard(Document& document)
    : document_(document), summary_(plainLabel({})), shortlist_(named(new CellList, "shortlist")),
      candidates_(named(new CellList, "candidates")), rejected_(named(new CellList, "rejected")),
      chart_(named(new report::ScatterView({windowTheme(), pageFont(12)}), "costAgainstMargin")),
      fixes_(new FixesPage(document)), sensitivity_(new SensitivityPage(document)), details_(new OptionDetails) {
    auto* banner = named(new QFrame, "advice");
    columnIn(banner, 0, {10, 8, 10, 8})->addWidget(summary_);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* stack = new QSplitter(Qt::Vertical);
    stack->addWidget(makeLists());
    stack->addWidget(makeStudies());
    stack->setSizes({5700, 4300});
    auto* middle = new QWidget;
    addAll(columnIn(middle, 0), {addAll(columnIn(nullptr, 0, {12, 10, 12, 0}), {banner}), {stack, 1}});
    addWidget(middle);
    addWidget(details_);
    setSizes({6800, 3200});
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), stack}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    connect(details_, &OptionDetails::openChosen, this, [this] { open({}); });
}

QWidget* AdviceBoard::makeLists() {
    auto* holder = new QWidget;
    listTabs_ = tabsIn(holder, "optionTabs", {{tr("Shortlist"), shortlist_}, {{}, candidates_}, {{}, rejected_}});
    connect(listTabs_, &QTabBar::currentChanged, this, &AdviceBoard::showSelected);
    for (const CellList* list : {shortlist_, candidates_, rejected_}) {
        connect(list, &CellList::currentItemChanged, this, &AdviceBoard::showSelected);
        connect(list, &CellList::itemActivated, this, [this] { open({}); });
    }
    return holder;
}

QWidget* AdviceBoard::makeStudies() {
    auto* holder = new QWidget;
    QTabBar* tabs = tabsIn(holder, "studyTabs",
                           {{tr("Cost against margin"), chart_}, {{}, fixes_}, {tr("Sensitivity"), sensitivity_}});
    connect(chart_, &report::ScatterView::chosen, this, &AdviceBoard::select);
    connect(fixes_, &FixesPage::counted, tabs, [tabs](std::optional<int> fixes) {
        tabs->setTabText(1,
                         fixes ? tr("Fixes without a purchase (%1)").arg(*fixes) : tr("Fixes without a purchase (…)"));
    });
    connect(fixes_, &FixesPage::chosen, this, [this](const Fix& fix) {
        if (fixesAreForDrawn()) {
            Commands(document_).applyFix(fix);
        } else {
            open(fix);
        }
    });
    return holder;
}

void AdviceBoard::present(std::shared_ptr<const Advice> advice, const QString& today) {
    retire();
    summary_->setText(renderUnbroken(advice->summary, document_.wording()));
    const auto fill = [&](CellList& list, const report::OptionTable& options) {
        list.present(options.table, document_.wording(), options.leads);
        list.setCurrentItem(list.topLevelItem(0));
    };
    fill(*shortlist_, report::shortlistTable(*advice));
    fill(*candidates_, report::candidateTable(*advice));
    fill(*rejected_, report::rejectedTable(*advice));
    listTabs_->setTabText(1, tr("All candidates (%1)").arg(advice->candidates.size()));
    listTabs_->setTabText(2, tr("Rejected (%1)").arg(advice->rejected.size()));
    listTabs_->setCurrentIndex(advice->candidates.empty() ? 2 : 0);
    setFocusProxy(&shownList());
    chart_->present(report::costAgainstMargin(*advice), document_.wording());
    advice_ = std::move(advice);
    if (fixesAreForDrawn()) {
        fixes_->present(document_.design(), tr("the design as drawn"), tr("Apply"));
    }
    showSelected();
    // The fixes take one core, and the ranking needs the other until it is painted.
    constexpr std::chrono::milliseconds headStart(100);
    QTimer::singleShot(headStart, this, [this, shown = advice_, today] {
        if (shown == advice_) {
            sensitivity_->present(shown, today);
        }
    });
}

void AdviceBoard::retire() {
    advice_.reset();
    fixes_->say({});
    sensitivity_->say({});
}

CellList& AdviceBoard::shownList() const {
    return *std::array{shortlist_, candidates_, rejected_}[listTabs_->currentIndex()];
}

bool AdviceBoard::fixesAreForDrawn() const {
    return document_.design().servesAWorkload();
}

void AdviceBoard::select(const QString& key) {
    if (!shownList().select(key)) {
        listTabs_->setCurrentIndex(candidates_->select(key) || !rejected_->select(key) ? 1 : 2);
    }
}

void AdviceBoard::showSelected() {
    if (!advice_) {
        return;
    }
    const QString key = shownList().currentKey();
    const Option* option = report::findOption(*advice_, key);
    chart_->highlight(key);
    details_->present(option, *advice_, document_.wording());
    if (fixesAreForDrawn()) {
        return;
    }
    if (option) {
        fixes_->present(option->design, option->name, tr("Open with this fix"));
    } else {
        fixes_->say(tr("Select an option to see what helps it without a purchase."));
    }
}

std::optional<Design> AdviceBoard::selectedDesign() const {
    const Option* option = advice_ ? report::findOption(*advice_, shownList().currentKey()) : nullptr;
    return option ? std::optional(withAlternatives(*option, *advice_)) : std::nullopt;
}

void AdviceBoard::open(const std::optional<Fix>& fix) {
    if (const std::optional<Design> design = selectedDesign()) {
        emit designChosen(*design, fix);
    }
}

} // namespace millrace
