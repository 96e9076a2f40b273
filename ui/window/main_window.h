#pragma once

#include "ui/widgets/file_dialogs.h"
#include "ui/window/preferences.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;
class QUndoGroup;

namespace millrace {

class CompareWindow;
class CatalogStore;
class DesignActions;
class DesignView;
class Palette;
class Roster;
struct Design;
struct CatalogSnapshot;
struct CatalogItem;

/// Menus, the palette, and a tab for each open design. There is always at least one.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The stock outlives the window.
    explicit MainWindow(const CatalogSnapshot& stock, Preferences preferences = {});

    DesignView& currentView() const;
    void newDesign();
    /// In the current tab if that is blank, else in a new one.
    void showWelcome();
    /// Opens a file or an example in a tab, or says why it cannot.
    void open(const QString& path);
    /// Opens a design that has no file yet in a tab.
    void openDesign(Design design);
    /// Lets the user edit the catalog whose stock the window was given. The store outlives the window.
    void editCatalogIn(CatalogStore& store);
    /// Opens the unsaved work of any program that was killed.
    void recoverLostWork();

signals:
    void preferencesChanged(const millrace::Preferences& before, const millrace::Preferences& after);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    void addFileMenu();
    void addEditMenu();
    void addDesignMenu();
    void addViewMenu();
    void addAppearanceTo(QMenu& menu);
    void searchCommands();
    void askWhatToOpen();
    void addFromCatalog(const CatalogItem& item);
    void prefer(const std::function<void(Preferences&)>& change);
    void restyle();
    void addHelpMenu();
    /// From the advisor's ranking, turns to a tab with the selected option. Returns whether there is one.
    bool turnToSelectedOption();
    void exportProposal();
    void exportInternalPrices();
    void showComparison();
    void duplicateAsVariant();
    void newFromBrief();
    void findDesign();
    /// In a tab of its own.
    void findDesignIn(Cloud cloud);
    /// Sets the current design's measurements, and the benchmark output in these files, against the prediction.
    void showResults(const QStringList& paths);
    /// Adds what these files and this text say of a site to the current design, after a review.
    void importSiteFiles(const QStringList& paths, const QString& pasted);

    DesignView& viewAt(int index) const;
    Document& document() const;
    int addTabBehind(Document* opened);
    void addTabOverBlank(Document* opened);
    bool isBlank() const;
    bool mayClose(int index);
    void closeTab(int index);
    void removeTab(int index);
    void showTab(int index);
    void updateState();

    const CatalogSnapshot& stock_;
    Preferences preferences_;
    FileDialogs dialogs_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    Palette* palette_;
    QUndoGroup* undoGroup_;
    Roster* roster_;
    DesignActions* actions_;
    CompareWindow* comparison_ = nullptr; ///< Made when it is first shown.

    QAction* editCatalog_ = nullptr;
    QAction* showPalette_ = nullptr;
};

} // namespace millrace
