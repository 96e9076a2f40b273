#include "ui/window/launch.h"

#include "catalog/catalog.h"
#include "ui/catalog/catalog_store.h"
#include "ui/theme/style.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace millrace {

int runWindow(const QStringList& files) {
    constexpr QSize roomySize(1500, 940);
    const Preferences preferences = loadPreferences();
    applyStyle(preferences.shade);
    CatalogStore catalog(userCatalogPath());
    MainWindow window(catalog.stock(), preferences);
    QObject::connect(&window, &MainWindow::preferencesChanged, storePreferences);
    if (files.isEmpty()) {
        window.showWelcome();
    }
    window.editCatalogIn(catalog);
    resizeWithinScreen(window, roomySize);
    if (window.restoreGeometry(preferences.geometry) || window.size() == roomySize) {
        window.show();
    } else {
        window.showMaximized();
    }
    if (!catalog.trouble().isEmpty()) {
        FileDialogs(&window).complain(catalog.trouble(), {});
    }
    window.recoverLostWork();
    for (const QString& file : files) {
        window.open(file);
    }
    return QApplication::exec();
}

} // namespace millrace
