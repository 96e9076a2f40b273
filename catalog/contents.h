#pragma once

#include "catalog/own_price.h"
#include "catalog/price_basis.h"
#include "core/design/catalog_snapshot.h"

/// The user's catalog, for those who change it.
namespace millrace {

struct CatalogContents {
    CatalogSnapshot stock;  ///< As designs get it: estimated, and with the user's prices.
    CatalogSnapshot stored; ///< Without either.
    QStringList ownIds;     ///< Of the parts that the user added or edited.
    std::vector<OwnPrice> prices;
    PriceBasis basis;
};

struct CatalogChange {
    CatalogSnapshot entries; ///< Parts, profiles and tariffs to keep as the user's own.
    QStringList resets;      ///< Ids of the user's parts, which go back to the shipped ones or are removed.
    std::vector<OwnPrice> prices;
    std::map<QString, std::optional<BasePrice>> basis; ///< By id. None goes back to the shipped row.
    QStringList remarks;                               ///< Sentences on what an import passed over, or found doubtful.

    size_t size() const {
        return entries.parts.size() + entries.profiles.size() + entries.tariffs.size() + resets.size() + prices.size() +
               basis.size();
    }
};

Outcome<CatalogContents> readCatalog(const QString& path);

/// Makes all of the change or none, and returns what the catalog then holds.
Outcome<CatalogContents> changeCatalog(const QString& path, const CatalogChange& change);

/// Sets one row of the price basis to a typed sum, or puts back the shipped one given no text.
Outcome<CatalogChange> changeOfBasis(const CatalogContents& catalog, const QString& id, const QString& amount,
                                     const QString& today);

/// Renames a file that SQLite finds corrupt, so that a new catalog can take its place. Returns its new path; nothing
/// where it is sound, or cannot be read for another reason.
std::optional<QString> setAsideIfDamaged(const QString& path);

} // namespace millrace
