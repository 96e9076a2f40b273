#include "ui/window/main_window.h"

#include "core/design/design_file.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/design/records.h"
#include "core/report/spreadsheet/internal_workbook.h"
#include "ui/advisor/advisor_pane.h"
#include "ui/canvas/canvas.h"
#include "ui/compare/compare_window.h"
#include "ui/document/commands.h"
#include "ui/document/controls.h"
#include "ui/export/export_proposal.h"
#include "ui/palette/palette.h"
#include "ui/recovery/recovery.h"
#include "ui/theme/icons.h"
#include "ui/welcome/welcome_view.h"
#include "ui/widgets/typed_text.h"
#include "ui/window/design_actions.h"
#include "ui/window/design_view.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>
#include <QUndoGroup>

namespace millrace {
namespace {

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(quietIcon(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

MainWindow::MainWindow(const CatalogSnapshot& stock, Preferences preferences)
    : stock_(stock), preferences_(std::move(preferences)), dialogs_(this), tabs_(new QTabBar),
      views_(new QStackedWidget), palette_(new Palette(stock)), undoGroup_(new QUndoGroup(this)),
      roster_(new Roster(stock, this)),
      actions_(new DesignActions([this]() -> DesignView& { return currentView(); }, this)) {
    setWindowIcon(quietIcon("millrace"));
    setAcceptDrops(true);
    connect(actions_, &DesignActions::siteTextPasted, this, [this](const QString& text) { importSiteFiles({}, text); });
    auto* body = new QHBoxLayout;
    body->addWidget(palette_);
    body->addWidget(views_, 1);
    setCentralWidget(new QWidget);
    QVBoxLayout* column = columnIn(centralWidget(), 0);
    column->addWidget(makeHeader());
    column->addLayout(body, 1);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addDesignMenu();
    addHelpMenu();

    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::showTab);
    connect(roster_, &Roster::designWanted, this, &MainWindow::openDesign);
    connect(roster_, &Roster::fileWanted, this, &MainWindow::open);
    // The new tab would else stay hidden behind the comparison.
    connect(roster_, &Roster::designWanted, this, &QWidget::activateWindow);
    connect(roster_, &Roster::fileWanted, this, &QWidget::activateWindow);
    connect(palette_, &Palette::left, this, [this] { currentView().takeFocus(); });
    connect(palette_, &Palette::itemChosen, this, &MainWindow::addFromCatalog);
    newDesign();
}

QWidget* MainWindow::makeHeader() {
    tabs_->setObjectName("documents");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideNone);
    tabs_->setUsesScrollButtons(true);
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* header = named(new QFrame, "header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(4, 0, 12, 0);
    row->addWidget(tabs_);
    row->addWidget(onClick(iconButton("plus", tr("New design")), this, &MainWindow::newDesign));
    row->addStretch(1);
    const auto add = [&](const char* name, const QString& text, void (MainWindow::*action)()) {
        auto* button = onClick(named(new QPushButton(text), name), this, action);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    add("findDesign", tr("Find a design"), &MainWindow::findDesign);
    add("compare", tr("Compare"), &MainWindow::showComparison);
    add("export", tr("Export proposal"), &MainWindow::exportProposal)->setProperty("role", "primary");
    return header;
}

DesignView& MainWindow::viewAt(int index) const {
    return *static_cast<DesignView*>(views_->widget(index));
}

DesignView& MainWindow::currentView() const {
    return viewAt(views_->currentIndex());
}

Document& MainWindow::document() const {
    return currentView().document();
}

void MainWindow::newDesign() {
    tabs_->setCurrentIndex(addTabBehind(new Document(stock_, {})));
}

void MainWindow::showWelcome() {
    if (!isBlank()) {
        newDesign();
    }
    auto* welcome = new WelcomeView(stock_, preferences_.recentFiles);
    connect(welcome, &WelcomeView::briefWanted, this, &MainWindow::newFromBrief);
    connect(welcome, &WelcomeView::canvasWanted, &currentView(), &DesignView::showCanvas);
    connect(welcome, &WelcomeView::importWanted, this, [this] { importSiteFiles({}, {}); });
    connect(welcome, &WelcomeView::openWanted, this, &MainWindow::askWhatToOpen);
    connect(welcome, &WelcomeView::fileChosen, this, &MainWindow::open);
    currentView().showWelcome(welcome);
}

void MainWindow::addFromCatalog(const CatalogItem& item) {
    if (!currentView().showsCanvas()) {
        currentView().showCanvas();
    }
    Commands(document()).add(item, {.onto = document().selection().value(0)});
    currentView().takeFocus();
}

void MainWindow::askWhatToOpen() {
    for (const QString& path : dialogs_.askWhatToOpen()) {
        open(path);
    }
}

void MainWindow::newFromBrief() {
    commitTypedText();
    if (document().path().isEmpty() && document().design() == Design()) {
        currentView().showBriefForm();
        return;
    }
    // The tab, the form and showing them each get a turn of events: together they would stall the window.
    constexpr std::chrono::milliseconds nextTurn(2);
    DesignView* view = &viewAt(addTabBehind(new Document(stock_, {})));
    QTimer::singleShot(nextTurn, view, [this, view, nextTurn] {
        view->showBriefForm();
        QTimer::singleShot(nextTurn, view, [this, view] { tabs_->setCurrentIndex(views_->indexOf(view)); });
    });
}

void MainWindow::findDesign() {
    commitTypedText();
    currentView().showAdvisor();
}

void MainWindow::open(const QString& path) {
    commitTypedText();
    const QFileInfo file(path);
    for (int index = 0; index < views_->count(); ++index) {
        if (const QString& other = viewAt(index).document().path(); !other.isEmpty() && QFileInfo(other) == file) {
            tabs_->setCurrentIndex(index);
            return;
        }
    }
    Outcome<Design> design = loadDesign(path, stock_);
    if (!design) {
        dialogs_.complain(tr("The design could not be opened."), design.error());
        return;
    }
    // An example is a resource, which cannot be saved to.
    addTabOverBlank(
        new Document(stock_, std::move(*design), path.startsWith(':') ? QString() : file.absoluteFilePath()));
}

void MainWindow::openDesign(Design design) {
    commitTypedText();
    addTabOverBlank(new Document(stock_, std::move(design)));
}

bool MainWindow::turnToSelectedOption() {
    const std::optional<Design> option = currentView().advisor().selectedDesign();
    if (!option) {
        return false;
    }
    for (int index = 0; index < views_->count(); ++index) {
        // An earlier export may have left its settings and its revision in the tab.
        Design opened = viewAt(index).document().design();
        *opened.proposal = *option->proposal;
        opened.revisions = option->revisions;
        if (opened == *option && viewAt(index).showsCanvas()) {
            tabs_->setCurrentIndex(index);
            return true;
        }
    }
    openDesign(*option);
    return true;
}

void MainWindow::exportInternalPrices() {
    commitTypedText();
    const QString path = dialogs_.askWhereToWrite(this, document(), tr("Export internal prices"),
                                                  tr("Workbook (*.xlsx)"), "internal.xlsx");
    const Outcome<> written =
        path.isEmpty() ? Outcome<>()
                       : report::writeInternalWorkbook(document().design(), document().currentResult().cost, path);
    if (!written) {
        dialogs_.complain(tr("The workbook was not written."), written.error());
    }
}

void MainWindow::exportProposal() {
    commitTypedText();
    if (!turnToSelectedOption() && !currentView().showsCanvas() && document().design().platforms.empty()) {
        dialogs_.complain(tr("There is no design to propose yet."),
                          tr("Let the advisor find designs, and select one in its ranking."));
        return;
    }
    millrace::exportProposal(document(), dialogs_, this);
}

void MainWindow::showComparison() {
    commitTypedText();
    turnToSelectedOption();
    comparison_ = comparison_ ? comparison_ : new CompareWindow(*roster_, this, preferences_.binarySizes);
    comparison_->showFor(document());
}

void MainWindow::duplicateAsVariant() {
    commitTypedText();
    if (document().design() == Design()) {
        emit document().noticed(tr("There is nothing to duplicate yet."));
        return;
    }
    roster_->duplicate(roster_->keyOf(document()));
}

bool MainWindow::isBlank() const {
    return document().path().isEmpty() && document().undoStack().count() == 0 && document().design() == Design() &&
           !currentView().advisor().hasUnsentAnswers();
}

void MainWindow::addTabOverBlank(Document* opened) {
    const int previous = views_->currentIndex();
    const bool blank = isBlank();
    tabs_->setCurrentIndex(addTabBehind(opened));
    if (blank) {
        removeTab(previous);
    }
}

int MainWindow::addTabBehind(Document* opened) {
    opened->restyle(preferences_.binarySizes);
    new Autosave(*opened);
    auto* view = new DesignView(opened, views_);
    view->canvas().addActions(actions_->contextual());
    connect(view, &DesignView::layoutDragged, this, [this](int sideWidth, int resultsHeight) {
        prefer([&](Preferences& preferences) {
            preferences.sideWidth = sideWidth;
            preferences.resultsHeight = preferences.resultsShown ? resultsHeight : preferences.resultsHeight;
        });
    });
    const auto noteFile = [this, opened, noted = std::make_shared<QString>()] {
        if (std::exchange(*noted, opened->path()) != opened->path()) {
            prefer([&](Preferences& preferences) { preferences.noteRecent(opened->path()); });
        }
    };
    noteFile();
    connect(opened, &Document::stateChanged, this, noteFile);
    connect(opened, &Document::resultChanged, actions_, &DesignActions::update);
    connect(view, &DesignView::pageChanged, this, &MainWindow::updateState);
    connect(&view->advisor(), &AdvisorPane::newBriefWanted, this, &MainWindow::newFromBrief);
    connect(&view->advisor(), &AdvisorPane::designChosen, this,
            [this](const Design& design, const std::optional<Fix>& fix) {
                openDesign(design);
                if (fix) {
                    Commands(document()).applyFix(*fix);
                }
            });
    connect(opened, &Document::stateChanged, this, &MainWindow::updateState);
    connect(opened, &Document::selectionChanged, this, &MainWindow::updateState);
    undoGroup_->addStack(&opened->undoStack());
    roster_->watch(opened);
    views_->addWidget(view);

    const int index = tabs_->addTab({});
    QToolButton* close = iconButton("close", tr("Close design"));
    close->setFixedSize(18, 18);
    tabs_->setTabButton(index, QTabBar::RightSide,
                        onClick(close, this, [this, view] { closeTab(views_->indexOf(view)); }));
    return index;
}

bool MainWindow::mayClose(int index) {
    if (viewAt(index).advisor().hasUnsentAnswers()) {
        tabs_->setCurrentIndex(index);
        if (!dialogs_.mayDiscardAnswers()) {
            return false;
        }
    }
    return dialogs_.mayClose(viewAt(index).document());
}

void MainWindow::closeTab(int index) {
    commitTypedText();
    if (!mayClose(index)) {
        return;
    }
    if (views_->count() == 1) {
        newDesign();
    }
    removeTab(index);
}

void MainWindow::removeTab(int index) {
    DesignView* view = &viewAt(index);
    views_->removeWidget(view);
    tabs_->removeTab(index);
    view->deleteLater();
    showTab(tabs_->currentIndex());
}

void MainWindow::showTab(int index) {
    palette_->clearSearch();
    views_->setCurrentIndex(index);
    undoGroup_->setActiveStack(&document().undoStack());
    currentView().follow(preferences_);
    currentView().takeFocus();
    updateState();
}

void MainWindow::updateState() {
    constexpr int widestTitle = 360;
    for (int index = 0; index < tabs_->count(); ++index) {
        const Document& shown = viewAt(index).document();
        const QString name =
            withoutMnemonic(tabs_->fontMetrics().elidedText(shown.displayName(), Qt::ElideMiddle, widestTitle));
        // Setting one text lays out every tab, even if it is the same text.
        if (const QString text = shown.isModified() ? tr("%1 •").arg(name) : name; text != tabs_->tabText(index)) {
            tabs_->setTabText(index, text);
        }
        tabs_->setTabToolTip(index, plainToolTip(shown.path()));
    }
    // "[*]" is where Qt marks a modified window, and doubling it is how a title says it plainly.
    setWindowTitle(tr("%1[*] – Millrace").arg(document().displayName().replace("[*]", "[*][*]")));
    setWindowModified(document().isModified());
    palette_->setVisible(preferences_.catalogShown && currentView().showsCanvas());
    actions_->update();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTypedText();
    for (int index = 0; index < views_->count(); ++index) {
        if (viewAt(index).document().isModified()) {
            tabs_->setCurrentIndex(index);
        }
        if (!mayClose(index)) {
            event->ignore();
            return;
        }
    }
    prefer([this](Preferences& preferences) { preferences.geometry = saveGeometry(); });
    event->accept();
}

} // namespace millrace
