#include "catalog/shipped.h"

#include "catalog/catalog.h"
#include "catalog/price_basis.h"
#include "core/base/files.h"
#include "core/design/json_fields.h"
#include "core/design/part.h"

#include <QCryptographicHash>
#include <QDir>

namespace millrace {

CatalogSnapshot readShippedFiles() {
    CatalogSnapshot all;
    for (const QFileInfo& file : QDir(":/catalog").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        Outcome<CatalogSnapshot> stock = readSnapshot(readFile(file.filePath()).value());
        if (!stock) {
            qFatal("%s: %s", qPrintable(file.filePath()), qPrintable(stock.error()));
        }
        std::ranges::move(stock->parts, std::back_inserter(all.parts));
        std::ranges::move(stock->profiles, std::back_inserter(all.profiles));
        std::ranges::move(stock->tariffs, std::back_inserter(all.tariffs));
        std::ranges::move(stock->presets, std::back_inserter(all.presets));
    }
    return all;
}

QString shippedFingerprint() {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QFileInfo& file : QDir(":/catalog").entryInfoList(QDir::Files, QDir::Name)) {
        hash.addData(readFile(file.filePath()).value());
    }
    return hash.result().toHex();
}

const CatalogSnapshot& shippedCatalog() {
    static const CatalogSnapshot shipped = [] {
        CatalogSnapshot stock = readShippedFiles();
        estimatePrices(stock.parts, shippedPriceBasis());
        return stock;
    }();
    return shipped;
}

} // namespace millrace
