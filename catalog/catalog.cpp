#include "catalog/catalog.h"

#include "catalog/contents.h"
#include "catalog/shipped.h"
#include "catalog/tables.h"
#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/design/codecs.h"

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

void begin(Database& database, const char* statement) {
    if (!isCurrent(database)) {
        bringUpToDate(database);
    }
    database.run(statement);
}

CatalogContents contentsOf(Database& database) {
    CatalogContents contents{
        .stored = loadSnapshot(database), .prices = loadPrices(database), .basis = loadPriceBasis(database)};
    contents.stock = contents.stored;
    estimatePrices(contents.stock.parts, contents.basis);
    for (const OwnPrice& own : contents.prices) {
        if (Part* part = findById(contents.stock.parts, own.id)) {
            applyOwnPrice(*part, own);
        }
    }
    for (QSqlQuery row = database.run("SELECT id FROM parts WHERE shipped = 0"); row.next();) {
        contents.ownIds << row.value(0).toString();
    }
    return contents;
}

void resetParts(Database& database, const QStringList& ids) {
    for (const QString& id : ids) {
        database.run("DELETE FROM parts WHERE id = ? AND shipped = 0", {id});
        storePrice(database, {id});
    }
    if (!ids.isEmpty()) {
        storeShipped(database, readShippedFiles(), shippedPriceBasis());
    }
}

/// The user's parts must be fit for a design, and a price must have its part.
void checkWhole(const CatalogContents& contents, const CatalogChange& change) {
    Design user;
    std::ranges::copy_if(contents.stored.parts, std::back_inserter(user.parts),
                         [&](const Part& part) { return contents.ownIds.contains(part.id); });
    if (const Outcome<> whole = complete(user, contents.stock); !whole) {
        throw DatabaseError{whole.error()};
    }
    for (const OwnPrice& own : change.prices) {
        if (!findById(contents.stock.parts, own.id)) {
            throw DatabaseError{phrase("there is no part '%1' to give a price.", own.id.left(80))};
        }
        if (!own.sizePrices.empty() && findById(contents.stock.parts, own.id)->kind != Kind::Drive) {
            throw DatabaseError{phrase("%1 is no drive, so it has no prices by size.", own.id)};
        }
        if (own.price && own.price->foreign) {
            throw DatabaseError{
                phrase("%1: the catalog's prices are in US dollars. Enter this one in the design.", own.id)};
        }
    }
}

bool isDamaged(const QString& path) {
    Database database(path);
    try {
        return database.single("PRAGMA quick_check") != "ok";
    } catch (const DatabaseError& error) {
        return error.damaged;
    }
}

} // namespace

QString userCatalogPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/millrace/catalog.sqlite";
}

Outcome<CatalogContents> readCatalog(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    Database database(path);
    try {
        begin(database, "BEGIN");
        return contentsOf(database);
    } catch (const DatabaseError& error) {
        return Failure(phrase("%1: the catalog cannot be opened: %2", path, error.cause));
    }
}

Outcome<CatalogSnapshot> openCatalog(const QString& path) {
    Outcome<CatalogContents> contents = readCatalog(path);
    return contents ? Outcome<CatalogSnapshot>(std::move(contents->stock)) : Failure(contents.error());
}

Outcome<CatalogContents> changeCatalog(const QString& path, const CatalogChange& change) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    Database database(path);
    try {
        begin(database, "BEGIN IMMEDIATE");
        storeOwn(database, change.entries);
        resetParts(database, change.resets);
        for (const OwnPrice& own : change.prices) {
            storePrice(database, own);
        }
        for (const auto& [id, price] : change.basis) {
            storeBasePrice(database, id, price.value_or(shippedPriceBasis()[id]), !price);
        }
        CatalogContents contents = contentsOf(database);
        checkWhole(contents, change);
        database.run("COMMIT");
        return contents;
    } catch (const DatabaseError& error) {
        return Failure(phrase("the catalog was not changed: %1", error.cause));
    }
}

Outcome<CatalogChange> changeOfBasis(const CatalogContents& catalog, const QString& id, const QString& amount,
                                     const QString& today) {
    if (!catalog.basis.contains(id)) {
        const auto ids = mapped<QStringList>(catalog.basis, [](const auto& row) { return row.first; });
        return Failure(phrase("the price basis has no row '%1'.%2", id.left(80), suggestion(id, ids)));
    }
    if (amount.trimmed().isEmpty()) {
        return CatalogChange{.basis = {{id, std::nullopt}}};
    }
    const Outcome<Money> sum = codec::amount().parse(amount);
    if (!sum || *sum <= Money()) {
        return Failure(
            phrase("%1: %2", id, sum ? phrase("a price of nothing would make its parts look free.") : sum.error()));
    }
    // What is worked out from it is still an estimate, so it keeps its grade and its range.
    BasePrice own{*sum, catalog.basis.at(id).source};
    own.source.reference = phrase("Set by the user");
    own.source.date = today;
    return CatalogChange{.basis = {{id, own}}};
}

std::optional<QString> setAsideIfDamaged(const QString& path) {
    if (!QFileInfo(path).isFile() || !isDamaged(path)) {
        return std::nullopt;
    }
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = path + ".damaged-" + QString::number(number);
    }
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace millrace
