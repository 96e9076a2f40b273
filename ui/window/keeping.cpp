#include "catalog/catalog.h"
#include "ui/advisor/advisor_pane.h"
#include "ui/catalog/catalog_editor.h"
#include "ui/catalog/catalog_store.h"
#include "ui/document/document.h"
#include "ui/palette/palette.h"
#include "ui/recovery/banners.h"
#include "ui/recovery/recovery.h"
#include "ui/window/design_view.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QFile>
#include <QStackedWidget>
#include <QThreadPool>

namespace millrace {

void MainWindow::editCatalogIn(CatalogStore& store) {
    editCatalog_->setEnabled(true);
    // The editor tells shipped parts from the user's, and reading them would hold up its opening.
    QThreadPool::globalInstance()->start([] { shippedCatalog(); });
    connect(editCatalog_, &QAction::triggered, this, [this, &store] { showCatalogEditor(store, *this); });
    connect(&store, &CatalogStore::changed, this, [this] {
        palette_->showCatalog(stock_);
        for (int index = 0; index < views_->count(); ++index) {
            viewAt(index).banners().offerCatalog();
            viewAt(index).advisor().searchAgain();
        }
    });
}

void MainWindow::recoverLostWork() {
    recoverStrays(stock_, [this](const Stray& stray) {
        if (!stray.design) {
            // Renamed, so that it is kept and not complained of at every start.
            QFile::rename(stray.copy, stray.copy + ".damaged");
            dialogs_.complain(
                tr("Unsaved work was found, but cannot be opened. It is kept as %1.").arg(stray.copy + ".damaged"),
                stray.design.error());
            return false;
        }
        auto* recovered = new Document(stock_, *stray.design, stray.outdated ? QString() : stray.path);
        recovered->undoStack().resetClean();
        addTabOverBlank(recovered);
        if (!stray.unsentAnswers.isEmpty()) {
            recovered->setUnsentAnswers(stray.unsentAnswers);
            currentView().showBriefForm();
        }
        currentView().banners().noteRecovery(stray.outdated ? stray.path : QString());
        return recovered->findChild<Autosave*>()->writeNow();
    });
}

} // namespace millrace
