#include "ui/advisor/advisor_view.h"

#include "core/advise/advisor.h"
#include "core/base/parse.h"
#include "core/base/today.h"
#include "core/design/site.h"
#include "core/report/advice_exhibits.h"
#include "ui/advisor/advice_board.h"
#include "ui/advisor/allowed_parts.h"
#include "ui/document/document.h"
#include "ui/inspector/form.h"

#include <QDate>
#include <QLocale>
#include <QProgressBar>
#include <QStackedWidget>

namespace millrace {
namespace {

/// Short enough for the sidebar, and read back as exactly the same sum.
QString shortSpelling(Money sum) {
    const QString rounded = render(sum, {});
    const Outcome<Price> read = parsePrice(rounded);
    return read && read->amount == sum
               ? rounded
               : QString("$%1").arg(
                     QLocale(QLocale::English).toString(sum.value(), 'f', QLocale::FloatingPointShortest));
}

} // namespace

AdvisorView::AdvisorView(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), pages_(new QStackedWidget(this)), board_(new AdviceBoard(document)),
      answers_(named(linkButton(tr("Change the answers")), "changeAnswers")), title_(plainLabel({}, TextRole::Title)),
      text_(plainLabel({}, TextRole::Muted)), progress_(named(new QProgressBar, "searchProgress")),
      cancel_(named(plainButton(tr("Cancel")), "cancelSearch")),
      again_(named(primaryButton(tr("Search again")), "searchAgain")),
      newBrief_(named(primaryButton(tr("New from a brief…")), "newBrief")) {
    pages_->addWidget(makeWaitingPage());
    pages_->addWidget(board_);
    addAll(rowIn(this, 0), {makeSidebar(), {pages_, 1}});
    connect(board_, &AdviceBoard::designChosen, this, &AdvisorView::designChosen);
    connect(&document_, &Document::designChanged, this, &AdvisorView::outdate);
    connect(&document_, &Document::resultChanged, this, &AdvisorView::showBrief);
    showBrief();
}

QWidget* AdvisorView::makeSidebar() {
    auto* sidebar = named(new QFrame, "sidebar");
    sidebar->setFixedWidth(250);
    QVBoxLayout* column = addScrollingColumn(*columnIn(sidebar, 0), 8, {16, 12, 14, 12});
    QPushButton* back = named(linkButton(tr("← Back to the canvas")), "leaveAdvisor");
    column->addWidget(onClick(back, this, &AdvisorView::left), 0, Qt::AlignLeft);
    column->addSpacing(4);
    brief_ = columnIn(new QWidget, 10);
    addAll(column, {plainLabel(tr("The brief"), TextRole::Heading), brief_->parentWidget()});
    column->addWidget(onClick(answers_, this, &AdvisorView::answersWanted), 0, Qt::AlignLeft);
    column->addSpacing(4);
    column->addWidget(rule());
    column->addSpacing(4);
    addLimits(*column);
    column->addStretch();
    return sidebar;
}

void AdvisorView::addLimits(QVBoxLayout& column) {
    std::vector<Entry> limits;
    const std::vector<Entry> entries = entriesOfDesign(document_);
    for (const char* key : {"budget", "term", "power", "rack_units", "max_new_platforms", "vendors",
                            "prefer_appliances", "accept_single_failure"}) {
        limits.push_back(*std::ranges::find(entries, QString(key), [](const Entry& entry) { return entry.info.key; }));
    }
    limits.front().values = [this] {
        const Site& site = *document_.design().site;
        return site.budget && !site.foreignBudget ? QStringList(shortSpelling(*site.budget))
                                                  : findField<Site>("budget")->values(site);
    };
    auto* form = new Form(limits, Form::Folding::None);
    auto* allowed = new AllowedParts(document_.stock());
    QLabel* refusal = plainLabel({}, TextRole::Error);
    QLabel* hint = plainLabel(tr("A change is made to the design, and the search runs again."), TextRole::Caption);
    addAll(&column, {plainLabel(tr("Limits"), TextRole::Heading), form, allowed, hint, refusal});
    const auto follow = [this, form, allowed, refusal] {
        form->refresh();
        allowed->present(*document_.design().site, document_.design().parts);
        refusal->clear();
    };
    connect(&document_, &Document::designChanged, this, follow);
    connect(&document_, &Document::noticed, refusal,
            [this, refusal](const QString& message) { refusal->setText(isVisible() ? message : QString()); });
    connect(allowed, &AllowedParts::chosen, this, [this, refusal](const QStringList& ids) {
        const Outcome<> edited = document_.edit(tr("Change the allowed parts"), [&](Design& design) {
            design.site->allow = ids;
            return Outcome<>();
        });
        refusal->setText(edited ? QString() : asSentence(edited.error()));
    });
    follow();
}

QWidget* AdvisorView::makeWaitingPage() {
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    connect(cancel_, &QPushButton::clicked, this, &AdvisorView::cancel);
    connect(again_, &QPushButton::clicked, this, &AdvisorView::start);
    connect(newBrief_, &QPushButton::clicked, this, &AdvisorView::newBriefWanted);
    auto* box = new QWidget;
    box->setFixedWidth(460);
    QVBoxLayout* column = columnIn(box, 12);
    column->addStretch(2);
    addAll(column, {title_, text_, progress_});
    for (QPushButton* button : {cancel_, again_, newBrief_}) {
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    column->addStretch(3);
    auto* page = new QWidget;
    (new QHBoxLayout(page))->addWidget(box);
    return page;
}

void AdvisorView::showBrief() {
    if (document_.resultIsCurrent()) {
        clearColumn(*brief_);
        for (const report::Cell& line : report::briefLines(document_.design(), *document_.result())) {
            brief_->addWidget(cellView(line, document_.wording()));
        }
    }
}

std::optional<Design> AdvisorView::selectedDesign() const {
    return board_->selectedDesign();
}

void AdvisorView::outdate() {
    search_.stop();
    board_->retire();
    enter(State::Outdated);
    if (isVisible()) {
        start();
    }
}

void AdvisorView::showEvent(QShowEvent* /*event*/) {
    if (state_ == State::Outdated) {
        start();
    }
}

void AdvisorView::start() {
    if (state_ != State::Outdated && state_ != State::Cancelled) {
        return;
    }
    progress_->setRange(0, 1);
    progress_->setValue(0);
    enter(State::Searching, tr("Searching the catalog"), tr("Each platform is sized on each part that suits it."));
    const QString today = millrace::today();
    search_.run(
        [this, today, design = document_.design(), stock = document_.stock()](const std::stop_token& stop) {
            const auto report = [&](int done, int total) {
                search_.post(stop, [this, done, total] {
                    progress_->setRange(0, total);
                    progress_->setValue(done);
                    text_->setText(tr("%1 of %2 options are sized.").arg(done).arg(total));
                });
            };
            return advise(design, stock, {.today = today, .stop = stop, .progress = report});
        },
        [this, today](Outcome<Advice> advice) {
            if (!advice) {
                enter(
                    State::Failed, tr("The search cannot start"),
                    tr("%1\n\nOn the canvas, add GPU nodes and a workload that runs on them, with a dataset size or a "
                       "target. Or answer a few questions in a new tab.")
                        .arg(asSentence(advice.error())));
                return;
            }
            board_->present(std::make_shared<const Advice>(*std::move(advice)), today);
            enter(State::Done);
        });
}

void AdvisorView::cancel() {
    if (state_ == State::Searching) {
        search_.stop();
        enter(State::Cancelled, tr("The search was cancelled"),
              tr("The design is unchanged. Fewer allowed parts make the search shorter."));
    }
}

void AdvisorView::enter(State state, const QString& title, const QString& text) {
    // Else a button that goes away would hand the focus on to a field.
    const bool focused = hasFocus() || pages_->isAncestorOf(focusWidget());
    if (focused && isVisible()) {
        setFocus();
    }
    state_ = state;
    title_->setText(title);
    text_->setText(text);
    progress_->setVisible(state == State::Searching);
    cancel_->setVisible(state == State::Searching);
    again_->setVisible(state == State::Cancelled);
    newBrief_->setVisible(state == State::Failed);
    pages_->setCurrentIndex(state == State::Done ? 1 : 0);
    if (focused && isVisible() && state == State::Done) {
        board_->setFocus();
    }
}

} // namespace millrace
