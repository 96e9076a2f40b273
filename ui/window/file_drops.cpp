#include "ui/measured/results_dialog.h"
#include "ui/widgets/typed_text.h"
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
        for (const QString& path : paths) {
            if (path.endsWith(".millrace", Qt::CaseInsensitive)) {
                open(path);
            } else {
                results << path;
            }
        }
        if (!results.isEmpty()) {
            showResults(results);
        }
    });
}

void MainWindow::showResults(const QStringList& paths) {
    commitTypedText();
    ResultsDialog(document(), paths, this).exec();
}

} // namespace millrace
