#include "ui/recovery/banners.h"

#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/edit/catalog_updates.h"
#include "ui/catalog/updates_dialog.h"
#include "ui/document/controls.h"
#include "ui/document/document.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace millrace {
namespace {

void showWith(QWidget& banner, const QString& text) {
    banner.findChild<QLabel*>()->setText(text);
    banner.show();
}

} // namespace

Banners::Banners(Document& document) : document_(document) {
    columnIn(this, 0);
    file_ = addBanner("fileBanner", tr("Load it"), [this] { reloadFile(); }, tr("Keep mine"));
    catalog_ =
        addBanner("catalogBanner", tr("Review…"), [this] { reviewCatalogUpdates(document_, this); }, tr("Not now"));
    recovery_ = addBanner("recoveryBanner", {}, {}, tr("OK"));
    QWidget* loss = addBanner("lossBanner", {}, {}, tr("Mend it"));
    onClick(loss->findChild<QPushButton*>("decline"), this,
            [this] { document_.setScenario(document_.scenario().activity, {}); });
    connect(&document, &Document::resultChanged, this, [this, loss] {
        if (const ScenarioResult* solved = document_.scenarioResult(); solved && !solved->loss.isEmpty()) {
            showWith(*loss, tr("%1 Exports stay those of the healthy design.").arg(document_.worded(solved->loss)));
        } else {
            loss->hide();
        }
    });
    onClick(catalog_->findChild<QPushButton*>("decline"), this, [this] { catalogDeclined_ = true; });

    // Other programs write in several steps.
    QTimer* settled = delayTimer(std::chrono::milliseconds(200), this, &Banners::checkFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, settled, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, settled, qOverload<>(&QTimer::start));
    connect(&document, &Document::stateChanged, this, [this] {
        if (!document_.isModified() && !document_.path().isEmpty() &&
            digestOfFile(document_.path()) == document_.fileDigest()) {
            followFile();
        }
    });
    connect(&document, &Document::designChanged, this, &Banners::checkCatalog);
    followFile();
    checkCatalog();
}

QWidget* Banners::addBanner(const char* name, const QString& action, const std::function<void()>& act,
                            const QString& decline) {
    auto* banner = named(new QFrame, name);
    banner->setProperty("role", "banner");
    QHBoxLayout* row = rowIn(banner, 16, {16, 6, 16, 6});
    row->addWidget(plainLabel({}), 1);
    if (act) {
        row->addWidget(onClick(named(linkButton(action), "act"), this, act));
    }
    row->addWidget(onClick(named(linkButton(decline), "decline"), banner, &QWidget::hide));
    banner->hide();
    layout()->addWidget(banner);
    return banner;
}

void Banners::followFile() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    file_->hide();
    recovery_->hide();
    if (const QString& path = document_.path(); !path.isEmpty()) {
        onDisk_ = readFile(path).value_or(QByteArray());
        // The folder too, since a file that is replaced or comes back is another file to the system.
        watcher_.addPaths({path, QFileInfo(path).absolutePath()});
    }
}

void Banners::checkFile() {
    const QString& path = document_.path();
    const Outcome<QByteArray> bytes = readFile(path);
    if (bytes && watcher_.files().isEmpty()) {
        watcher_.addPath(path);
    }
    if (bytes.value_or(QByteArray()) == onDisk_) {
        return;
    }
    onDisk_ = bytes.value_or(QByteArray());
    // What is shown here is no longer on disk, so closing must ask.
    document_.undoStack().resetClean();
    file_->findChild<QPushButton*>("act")->setVisible(bytes.has_value());
    showWith(*file_, bytes ? tr("Another program has changed this design's file. Saving would replace its changes.")
                           : tr("This design's file has been moved or deleted. Save it to keep it."));
}

void Banners::reloadFile() {
    if (const Outcome<> loaded = document_.reload(); !loaded) {
        showWith(*file_, tr("The changed file cannot be loaded. %1").arg(loaded.error()));
        return;
    }
    file_->hide();
}

void Banners::checkCatalog() {
    const auto count = catalogDeclined_ ? 0 : std::ssize(catalogUpdatesFor(document_.design(), document_.stock()));
    if (count == 0) {
        catalog_->hide();
        return;
    }
    showWith(*catalog_, counted(count, "The catalog has a different value for %1 figure that this design uses.",
                                "The catalog has different values for %1 figures that this design uses."));
}

void Banners::offerCatalog() {
    catalogDeclined_ = false;
    checkCatalog();
}

void Banners::noteRecovery(const QString& changedFile) {
    QString text = tr("Millrace did not close in order. These changes were recovered, and are not saved yet.");
    if (!changedFile.isEmpty()) {
        text +=
            u' ' + tr("%1 has changed since, so they are kept apart from it.").arg(QFileInfo(changedFile).fileName());
    }
    showWith(*recovery_, text);
}

} // namespace millrace
