#include "catalog/tables.h"

#include "core/base/phrase.h"
#include "core/design/codecs.h"
#include "core/design/drive_price.h"
#include "core/design/json_fields.h"

#include <QSqlRecord>

namespace millrace {
namespace {

QString columnOf(const FieldInfo& field) {
    return QString(field.key).replace(u'.', u'_');
}

template <class Owner>
bool isPrice(const Field<Owner>& field) {
    return field.shape == Shape::Quantity && !field.number;
}

template <class Value>
Value orThrow(Outcome<Value> outcome, const QString& place) {
    if (!outcome) {
        throw DatabaseError{place + ": " + outcome.error()};
    }
    return std::move(outcome).value();
}

QVariantMap sourceRow(const Source& source) {
    const auto share = [](std::optional<Share> end) { return end ? QVariant(end->value()) : QVariant(); };
    return {{"grade", keyOf(source.grade)}, {"source", source.reference}, {"date", source.date},
            {"note", source.note},          {"low", share(source.low)},   {"high", share(source.high)}};
}

/// From the columns grade, source, date, note, low and high, which start at `first`.
Source sourceFrom(const QSqlQuery& row, int first) {
    const auto text = [&](int offset) { return row.value(first + offset).toString(); };
    const auto share = [&](int offset) {
        return row.isNull(first + offset) ? std::nullopt : std::optional(Share(row.value(first + offset).toDouble()));
    };
    return {orThrow(keyword<Grade>().parse(text(0)), "grade"), text(1), text(2), text(3), share(4), share(5)};
}

bool usersOwn(Database& database, const QString& table, const QString& id) {
    return database.single("SELECT 1 FROM " + table + " WHERE id = ?", {id}).isValid();
}

template <class Owner>
void storeEntry(Database& database, const QString& table, const Owner& owner, int rank, bool shipped = true) {
    QVariantMap row{{"shipped", shipped ? 1 : 0}, {"rank", rank}};
    std::vector<QVariantMap> listRows;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        for (const QString& text : field.values(owner)) {
            if (field.list) {
                listRows.push_back({{"owner", owner.id}, {"field", field.key}, {"value", text}});
            } else if (isPrice(field)) {
                if (parsePrice(text)->foreign) {
                    throw DatabaseError{phrase("%1, %2: '%3' is not in US dollars, as the catalog's prices are.",
                                               owner.id, field.key, text)};
                }
                row[columnOf(field)] = parsePrice(text)->amount.value();
                row[columnOf(field) + "_period"] = text.section(u'/', 1);
            } else {
                row[columnOf(field)] = field.number ? QVariant(*field.number(owner)) : text;
            }
        }
    }
    database.insert(table, row);
    for (const QVariantMap& listRow : listRows) {
        database.insert(table + "_lists", listRow);
    }
    for (const auto& [key, source] : owner.sources) {
        QVariantMap sourced = sourceRow(source);
        sourced.insert({{"owner", owner.id}, {"field", key}});
        database.insert(table + "_sources", sourced);
    }
}

template <class Owner>
void storeEntries(Database& database, const QString& table, const std::vector<Owner>& owners) {
    int rank = 0;
    for (const Owner& owner : owners) {
        if (!usersOwn(database, table, owner.id)) {
            storeEntry(database, table, owner, ++rank);
        }
    }
}

/// An entry keeps its place in the palette, and a new one comes first.
template <class Owner>
void storeAsOwn(Database& database, const QString& table, const std::vector<Owner>& owners) {
    for (const Owner& owner : owners) {
        const int rank = database.single("SELECT rank FROM " + table + " WHERE id = ?", {owner.id}).toInt();
        database.run("DELETE FROM " + table + " WHERE id = ?", {owner.id});
        storeEntry(database, table, owner, rank, false);
    }
}

template <class Owner>
void loadField(Owner& owner, const Field<Owner>& field, const QSqlQuery& row, const QVariant& value,
               const QString& place) {
    if (field.number) {
        field.setNumber(owner, value.toDouble());
        // Through its text, a figure that was edited outside the program meets the same limits as one in a file.
        Owner trial;
        orThrow(field.assign(trial, field.values(owner)), place);
        return;
    }
    QString text = value.toString();
    if (isPrice(field)) {
        const QString period = row.value(columnOf(field) + "_period").toString();
        text = spellPrice({Money(value.toDouble())}) + (period.isEmpty() ? "" : "/") + period;
    }
    orThrow(field.assign(owner, {text}), place);
}

template <class Owner>
std::vector<Owner> loadEntries(Database& database, const QString& table) {
    std::vector<Owner> owners;
    std::map<QString, size_t> indexOf;
    QSqlQuery row = database.run("SELECT * FROM " + table + " ORDER BY rank, id");
    const auto columns = mapped<std::vector<int>>(
        fieldsOf<Owner>(), [&](const FieldInfo& field) { return row.record().indexOf(columnOf(field)); });
    while (row.next()) {
        Owner& owner = owners.emplace_back();
        for (size_t index = 0; index < columns.size(); ++index) {
            if (columns[index] >= 0 && !row.isNull(columns[index])) {
                const Field<Owner>& field = fieldsOf<Owner>()[index];
                loadField(owner, field, row, row.value(columns[index]), table + " '" + owner.id + "', " + field.key);
            }
        }
        indexOf[owner.id] = owners.size() - 1;
    }
    const auto ownerOf = [&](const QSqlQuery& detail) {
        const auto found = indexOf.find(detail.value(0).toString());
        return found == indexOf.end() ? nullptr : &owners[found->second];
    };
    for (QSqlQuery entry = database.run("SELECT owner, field, value FROM " + table + "_lists ORDER BY rowid");
         entry.next();) {
        Owner* owner = ownerOf(entry);
        if (const Field<Owner>* field = findField<Owner>(entry.value(1).toString()); owner && field) {
            orThrow(field->assign(*owner, field->values(*owner) << entry.value(2).toString()),
                    table + " '" + owner->id + "', " + field->key);
        }
    }
    for (QSqlQuery entry =
             database.run("SELECT owner, field, grade, source, date, note, low, high FROM " + table + "_sources");
         entry.next();) {
        if (Owner* owner = ownerOf(entry)) {
            owner->sources[entry.value(1).toString()] = sourceFrom(entry, 2);
        }
    }
    return owners;
}

} // namespace

void storeShipped(Database& database, const CatalogSnapshot& stock, const PriceBasis& basis) {
    // A drive that one of the user's parts is fitted with stays, even if it is no longer shipped.
    for (QSqlQuery kept =
             database.run("SELECT DISTINCT drives_part FROM parts WHERE shipped = 0 AND drives_part IS NOT NULL");
         kept.next();) {
        if (!findById(stock.parts, kept.value(0).toString())) {
            database.run("UPDATE parts SET shipped = 0 WHERE id = ?", {kept.value(0)});
        }
    }
    for (const QString table : {"parts", "profiles", "tariffs", "presets", "price_basis"}) {
        database.run("DELETE FROM " + table + " WHERE shipped = 1");
    }
    storeEntries(database, "parts", stock.parts);
    storeEntries(database, "profiles", stock.profiles);
    storeEntries(database, "tariffs", stock.tariffs);
    int rank = 0;
    for (const Preset& preset : stock.presets) {
        if (!usersOwn(database, "presets", preset.id)) {
            database.insert("presets", {{"id", preset.id},
                                        {"shipped", 1},
                                        {"rank", ++rank},
                                        {"name", preset.name},
                                        {"summary", preset.summary},
                                        {"source", preset.source},
                                        {"content", QString::fromUtf8(writeFragment(preset.content))}});
        }
    }
    for (const auto& [name, price] : basis) {
        if (!usersOwn(database, "price_basis", name)) {
            storeBasePrice(database, name, price, true);
        }
    }
}

void storeBasePrice(Database& database, const QString& id, const BasePrice& price, bool shipped) {
    QVariantMap row = sourceRow(price.source);
    row.insert({{"id", id}, {"shipped", shipped ? 1 : 0}, {"amount", price.amount.value()}});
    database.run("DELETE FROM price_basis WHERE id = ?", {id});
    database.insert("price_basis", row);
}

void storeOwn(Database& database, const CatalogSnapshot& entries) {
    std::vector<Part> parts = entries.parts;
    for (Part& part : parts) {
        part.fromCatalog.reset();
    }
    storeAsOwn(database, "parts", parts);
    storeAsOwn(database, "profiles", entries.profiles);
    storeAsOwn(database, "tariffs", entries.tariffs);
}

void storePrice(Database& database, const OwnPrice& own) {
    database.run("DELETE FROM prices WHERE id = ?", {own.id});
    if (!own.empty()) {
        const auto sized = mapped<QStringList>(own.sizePrices, spellSizePrice);
        database.insert("prices", {{"id", own.id},
                                   {"price", own.price ? spellPrice(*own.price) : QVariant()},
                                   {"discount", own.discount ? own.discount->value() : QVariant()},
                                   {"size_prices", sized.isEmpty() ? QVariant() : sized.join(u';')},
                                   {"source", own.source},
                                   {"date", own.date}});
    }
}

std::vector<OwnPrice> loadPrices(Database& database) {
    std::vector<OwnPrice> prices;
    for (QSqlQuery row = database.run("SELECT id, price, discount, source, date, size_prices FROM prices ORDER BY id");
         row.next();) {
        OwnPrice& own = prices.emplace_back(OwnPrice{
            .id = row.value(0).toString(), .source = row.value(3).toString(), .date = row.value(4).toString()});
        if (!row.isNull(1)) {
            own.price = orThrow(codec::price().parse(row.value(1).toString()), phrase("prices '%1'", own.id));
        }
        if (!row.isNull(2)) {
            own.discount = Share(row.value(2).toDouble());
        }
        for (const QString& text : row.value(5).toString().split(u';', Qt::SkipEmptyParts)) {
            own.sizePrices.push_back(orThrow(parseSizePrice(text), phrase("prices '%1'", own.id)));
        }
    }
    return prices;
}

CatalogSnapshot loadSnapshot(Database& database) {
    CatalogSnapshot stock{loadEntries<Part>(database, "parts"), loadEntries<Profile>(database, "profiles"),
                          loadEntries<Tariff>(database, "tariffs")};
    for (QSqlQuery row = database.run("SELECT id, name, summary, source, content FROM presets ORDER BY rank, id");
         row.next();) {
        const QString id = row.value(0).toString();
        stock.presets.push_back({id, row.value(1).toString(), row.value(2).toString(), row.value(3).toString(),
                                 orThrow(readFragment(row.value(4).toByteArray()), phrase("preset '%1'", id))});
    }
    return stock;
}

PriceBasis loadPriceBasis(Database& database) {
    PriceBasis basis;
    for (QSqlQuery row = database.run("SELECT id, amount, grade, source, date, note, low, high FROM price_basis");
         row.next();) {
        basis[row.value(0).toString()] = {Money(row.value(1).toDouble()), sourceFrom(row, 2)};
    }
    return basis;
}

} // namespace millrace
