#include "catalog/catalog.h"

#include "catalog/shipped.h"
#include "catalog/tables.h"
#include "core/text/files.h"
#include "core/text/phrase.h"

#include <QDir>
#include <QStandardPaths>

namespace millrace {
namespace {

QString migrationPath(int version) {
    return QStringLiteral(":/schema/%1.sql").arg(version);
}

int versionOf(Database& database) {
    return database.single("PRAGMA user_version").toInt();
}

bool isCurrent(Database& database) {
    const int version = versionOf(database);
    if (version > 0 && !QFile::exists(migrationPath(version))) {
        throw DatabaseError{phrase("it was made by a newer Millrace")};
    }
    return version > 0 && !QFile::exists(migrationPath(version + 1)) &&
           database.single("SELECT value FROM settings WHERE name = 'shipped'") == shippedFingerprint();
}

/// In one transaction, so that two copies of the program that start together do not both do it.
void bringUpToDate(Database& database) {
    database.run("BEGIN IMMEDIATE");
    if (!isCurrent(database)) {
        for (int version = versionOf(database) + 1; QFile::exists(migrationPath(version)); ++version) {
            for (const QString& statement : QString::fromUtf8(readFile(migrationPath(version)).value())
                                                .remove(u'\r')
                                                .split(";\n", Qt::SkipEmptyParts)) {
                database.run(statement);
            }
            database.run(QStringLiteral("PRAGMA user_version = %1").arg(version));
        }
        storeShipped(database, readShippedFiles(), shippedPriceBasis());
        database.run("INSERT OR REPLACE INTO settings VALUES ('shipped', ?)", {shippedFingerprint()});
    }
    database.run("COMMIT");
}

} // namespace

QString userCatalogPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/millrace/catalog.sqlite";
}

Outcome<Stock> openCatalog(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    Database database(path);
    try {
        if (!isCurrent(database)) {
            bringUpToDate(database);
        }
        database.run("BEGIN");
        Stock stock = loadStock(database);
        estimatePrices(stock.parts, loadPriceBasis(database));
        return stock;
    } catch (const DatabaseError& error) {
        return Failure(phrase("%1: the catalog cannot be opened: %2", path, error.cause));
    }
}

} // namespace millrace
