#include "ui/catalog/catalog_store.h"

#include "catalog/catalog.h"
#include "ui/document/controls.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace millrace {

CatalogStore::CatalogStore(QString path) : path_(std::move(path)) {
    Outcome<CatalogContents> read = readCatalog(path_);
    if (const auto aside = read ? std::nullopt : setAsideIfDamaged(path_)) {
        trouble_ =
            tr("Your catalog was damaged, and a new one has taken its place. The old file is kept as %1.").arg(*aside);
        read = readCatalog(path_);
    }
    if (!read) {
        trouble_ = tr("Your catalog could not be opened, so the one that ships with Millrace is used.\n\n%1")
                       .arg(read.error());
    }
    contents_ = read ? *std::move(read) : CatalogContents{shippedCatalog(), shippedCatalog()};

    // Takes in what another running copy or a command has changed. One transaction writes the file many times.
    QTimer* settled = delayTimer(std::chrono::milliseconds(300), this, [this] {
        if (Outcome<CatalogContents> contents = readCatalog(path_)) {
            adopt(*std::move(contents));
        }
    });
    connect(new QFileSystemWatcher({path_}, this), &QFileSystemWatcher::fileChanged, settled,
            qOverload<>(&QTimer::start));
}

Outcome<> CatalogStore::change(const CatalogChange& change) {
    Outcome<CatalogContents> contents = changeCatalog(path_, change);
    if (!contents) {
        return Failure(contents.error());
    }
    adopt(*std::move(contents));
    return {};
}

void CatalogStore::adopt(CatalogContents contents) {
    if (contents.stock != contents_.stock || contents.ownIds != contents_.ownIds ||
        contents.prices != contents_.prices) {
        contents_ = std::move(contents);
        emit changed();
    }
}

} // namespace millrace
