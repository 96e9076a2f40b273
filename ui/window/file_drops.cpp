#include "core/base/files.h"
#include "core/survey/survey.h"
#include "ui/canvas/canvas.h"
#include "ui/import/import_dialog.h"
#include "ui/measured/results_dialog.h"
#include "ui/widgets/typed_text.h"
#include "ui/window/design_view.h"
#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace millrace {
namespace {

QStringList filesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).isEmpty()) {
        // A move would have the sender delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The sender waits for as long as this event lasts, so no dialog may open inside it.
    QTimer::singleShot(0, this, [this, paths = filesIn(*event->mimeData())] {
        QStringList results;
        QStringList site;
        for (const QString& path : paths) {
            if (path.endsWith(".millrace", Qt::CaseInsensitive)) {
                open(path);
            } else {
                (isSiteFile(readFile(path).value_or(QByteArray())) ? site : results) << path;
            }
        }
        if (!site.isEmpty()) {
            importSiteFiles(site, {});
        }
        if (!results.isEmpty()) {
            showResults(results);
        }
    });
}

void MainWindow::importSiteFiles(const QStringList& paths, const QString& pasted) {
    commitTypedText();
    if (askToImport(document(), paths, pasted, this)) {
        currentView().showCanvas();
        currentView().canvas().zoomToFit();
    }
}

void MainWindow::showResults(const QStringList& paths) {
    commitTypedText();
    ResultsDialog(document(), paths, this).exec();
}

} // namespace millrace
