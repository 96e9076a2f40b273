#include "catalog/examples.h"
#include "core/advise/cloud_brief.h"
#include "core/base/phrase.h"
#include "core/design/site.h"
#include "ui/advisor/advisor_pane.h"
#include "ui/compare/compare_window.h"
#include "ui/document/document.h"
#include "ui/inspector/entry.h"
#include "ui/palette/palette.h"
#include "ui/racks/rack_pane.h"
#include "ui/requirements/requirements_dialog.h"
#include "ui/theme/style.h"
#include "ui/widgets/typed_text.h"
#include "ui/window/design_actions.h"
#include "ui/window/design_view.h"
#include "ui/window/main_window.h"
#include "ui/window/manual.h"
#include "ui/window/picker.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabBar>
#include <QUndoGroup>

namespace millrace {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, this, &MainWindow::newDesign);
    menu->addAction(tr("New from a &brief…"), tr("Ctrl+Shift+N"), this, &MainWindow::newFromBrief);
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askWhatToOpen);
    QMenu* recent = menu->addMenu(tr("Open recent fi&le"));
    recent->setToolTipsVisible(true);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences_.recentFiles) {
            recent->addAction(withoutMnemonic(QFileInfo(path).fileName()), this, [this, path] { open(path); })
                ->setToolTip(plainToolTip(path));
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    QMenu* exampleMenu = menu->addMenu(tr("Open e&xample"));
    exampleMenu->setToolTipsVisible(true);
    for (const Example& example : examples()) {
        exampleMenu->addAction(withoutMnemonic(example.name), this, [this, path = example.path] { open(path); })
            ->setToolTip(plainToolTip(example.summary));
    }
    menu->addAction(tr("Import &what the site has…"), tr("Ctrl+Shift+I"), this, [this] { importSiteFiles({}, {}); });
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { dialogs_.save(document()); });
    menu->addAction(tr("Save &as…"), tr("Ctrl+Shift+S"), this, [this] { dialogs_.saveAs(document()); });
    menu->addAction(tr("&Export proposal…"), tr("Ctrl+P"), this, &MainWindow::exportProposal);
    QAction* internal = menu->addAction(tr("Export &internal prices…"), this, &MainWindow::exportInternalPrices);
    internal->setVisible(false);
    QAction* netbox = menu->addAction(tr("Export &for NetBox…"), this, [this] { exportForNetbox(document(), this); });
    netbox->setVisible(false);
    connect(menu, &QMenu::aboutToShow, this, [this, internal, netbox] {
        internal->setVisible(document().result()->cost.hasDeal);
        netbox->setVisible(document().result()->racks != nullptr);
    });
    menu->addSeparator();
    menu->addAction(tr("Benchmark &results…"), tr("Ctrl+R"), this, [this] { showResults({}); });
    menu->addAction(tr("&Duplicate as variant"), tr("Ctrl+Shift+D"), this, &MainWindow::duplicateAsVariant);
    menu->addAction(tr("Co&mpare…"), tr("Ctrl+Shift+C"), this, &MainWindow::showComparison);
    editCatalog_ = menu->addAction(tr("Edit the ca&talog…"), tr("Ctrl+Shift+K"));
    editCatalog_->setEnabled(false);
    menu->addSeparator();
    menu->addAction(tr("&Close"), tr("Ctrl+W"), this, [this] { closeTab(tabs_->currentIndex()); });
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = undoGroup_->createUndoAction(this, tr("&Undo:"));
    QAction* redo = undoGroup_->createRedoAction(this, tr("&Redo:"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Add from the catalog"), QKeySequence::Find, this, [this] {
        currentView().showCanvas();
        showPalette_->setChecked(true);
        palette_->startSearch();
    });
    menu->addSeparator();
    actions_->addEditingTo(*menu);
}

void MainWindow::addDesignMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Design"));
    menu->addAction(tr("&Find a design"), tr("Ctrl+Shift+F"), this, &MainWindow::findDesign);
    QMenu* clouds = menu->addMenu(tr("Find one in a &cloud"));
    for (const Cloud cloud : {Cloud::Aws, Cloud::Azure, Cloud::Gcp, Cloud::Oci}) {
        clouds->addAction(labelOf(cloud), this, [this, cloud] { findDesignIn(cloud); });
    }
    menu->addAction(tr("Customer's re&quirements…"), this, [this] { editRequirements(document(), this); });
    menu->addSeparator();
    actions_->addDesigningTo(*menu);
}

void MainWindow::findDesignIn(Cloud cloud) {
    commitTypedText();
    const Outcome<Design> brief = briefInCloud(document().design(), stock_, cloud);
    if (!brief) {
        dialogs_.complain(tr("The workloads cannot be put in that cloud."), brief.error());
        return;
    }
    openDesign(*brief);
    findDesign();
}

void MainWindow::prefer(const std::function<void(Preferences&)>& change) {
    const Preferences before = preferences_;
    change(preferences_);
    emit preferencesChanged(before, preferences_);
}

void MainWindow::restyle() {
    for (int index = 0; index < tabs_->count(); ++index) {
        viewAt(index).document().restyle(preferences_.binarySizes);
        viewAt(index).advisor().searchAgain();
    }
    palette_->showCatalog(stock_);
    if (comparison_) {
        comparison_->restyle(preferences_.binarySizes);
    }
}

void MainWindow::addAppearanceTo(QMenu& menu) {
    const auto addChoice = [&](const QString& title, const QStringList& names, int chosen,
                               const std::function<void(int)>& choose) {
        QMenu* choices = menu.addMenu(title);
        auto* group = new QActionGroup(choices);
        for (int index = 0; index < names.size(); ++index) {
            QAction* action = group->addAction(choices->addAction(names[index], this, [this, choose, index] {
                choose(index);
                restyle();
            }));
            action->setCheckable(true);
            action->setChecked(index == chosen);
        }
    };
    addChoice(tr("&Theme"), {tr("As the &system"), tr("&Light"), tr("&Dark")}, static_cast<int>(preferences_.shade),
              [this](int index) {
                  prefer([&](Preferences& preferences) { preferences.shade = static_cast<Shade>(index); });
                  applyStyle(preferences_.shade);
              });
    addChoice(tr("Si&zes"), {tr("&TB, in powers of 1,000"), tr("T&iB, in powers of 1,024")},
              preferences_.binarySizes ? 1 : 0,
              [this](int index) { prefer([&](Preferences& preferences) { preferences.binarySizes = index == 1; }); });
}

void MainWindow::searchCommands() {
    std::vector<Pick> picks = commandsIn(*menuBar());
    for (const Entry& entry : entriesOfDesign(document())) {
        if (!entry.info.advanced) {
            const auto edit = [this, key = entry.info.key] { currentView().editSetting(key); };
            picks.push_back({tr("Set: %1").arg(phrase(entry.info.label)), tr("Site"), {}, edit});
        }
    }
    for (const Shelf& shelf : shelvesOf(stock_)) {
        for (const Shelf::Entry& entry : shelf.entries) {
            const auto add = [this, item = entry.item] { addFromCatalog(item); };
            picks.push_back({tr("Add %1").arg(entry.name), shelf.title + " · " + entry.detail, {}, add});
        }
    }
    showPicker(this, tr("Search commands, elements and parts"), picks);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    actions_->addViewingTo(*menu);
    const auto addSwitch = [&](const QString& text, const QKeySequence& keys, bool Preferences::* member) {
        QAction* action = menu->addAction(text, keys);
        action->setCheckable(true);
        action->setChecked(preferences_.*member);
        connect(action, &QAction::toggled, this, [this, member](bool on) {
            prefer([&](Preferences& preferences) { preferences.*member = on; });
            currentView().follow(preferences_);
            updateState();
        });
        return action;
    };
    showPalette_ = addSwitch(tr("&Catalog"), tr("Ctrl+1"), &Preferences::catalogShown);
    addSwitch(tr("&Results"), tr("Ctrl+2"), &Preferences::resultsShown);
    addSwitch(tr("&Snap to neighbours"), {}, &Preferences::snap);
    addAppearanceTo(*menu);
    menu->addSeparator();
    const auto turn = [this](int by) {
        tabs_->setCurrentIndex((tabs_->currentIndex() + tabs_->count() + by) % tabs_->count());
    };
    menu->addAction(tr("&Next design"), tr("Ctrl+PgDown"), this, [turn] { turn(1); });
    menu->addAction(tr("&Previous design"), tr("Ctrl+PgUp"), this, [turn] { turn(-1); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(*this, "window.md"); });
    menu->addAction(tr("&Search commands…"), tr("Ctrl+K"), this, &MainWindow::searchCommands);
    menu->addAction(tr("&Welcome and examples"), this, &MainWindow::showWelcome);
    menu->addSeparator();
    menu->addAction(tr("&About Millrace"), this, [this] {
        QMessageBox::about(
            this, tr("About Millrace"),
            tr("Millrace %1 plans storage for AI clusters.").arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace millrace
