#include "app/command.h"
#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/json_fields.h"
#include "core/present/json_values.h"
#include "core/present/render.h"

namespace millrace {
namespace {

QString tableOf(const std::vector<Part>& parts) {
    QString table;
    for (const Part& part : parts) {
        table += part.id.leftJustified(33) + u' ' + keyOf(part.kind).leftJustified(10) + part.displayName() + u'\n';
    }
    return table;
}

QString sheetOf(const Part& part) {
    QString sheet;
    for (const Field<Part>& field : fieldsOf<Part>()) {
        const QStringList values = field.values(part);
        if (values.isEmpty()) {
            continue;
        }
        sheet += field.key.leftJustified(20) + values.join(", ");
        if (const auto found = part.sources.find(field.key); found != part.sources.end()) {
            const Source& source = found->second;
            const Message words =
                joined({labelOf(source.grade), source.date, source.reference, noteWithDiscount(source)}, "; ");
            sheet += "  [" + render(words, {}) + u']';
        }
        sheet += u'\n';
    }
    return sheet;
}

QByteArray basisAsJson(const PriceBasis& basis) {
    Json rows = Json::array();
    for (const auto& [id, price] : basis) {
        rows.push_back({{"id", json(id)},
                        {"amount", price.amount.value()},
                        {"date", json(price.source.date)},
                        {"source", json(price.source.reference)},
                        {"note", json(price.source.note)}});
    }
    return printJson(rows);
}

Exit runBasis(const QStringList& arguments, bool asJson) {
    Outcome<CatalogContents> catalog = readCatalog(userCatalogPath());
    if (catalog && arguments.size() == 2) {
        return Failure(phrase("catalog basis: give the amount too, such as '800 USD', or 'default'."));
    }
    if (catalog && arguments.size() > 2) {
        const QString amount = arguments.last() == "default" ? QString() : arguments.last();
        const Outcome<CatalogChange> change = changeOfBasis(*catalog, arguments[1], amount, today());
        catalog = change ? changeCatalog(userCatalogPath(), *change) : Failure(change.error());
    }
    if (!catalog) {
        return Failure(catalog.error());
    }
    QString table;
    for (const auto& [id, price] : catalog->basis) {
        const Message words = joined({price.source.note, price.source.date, price.source.reference}, "; ");
        table += id.leftJustified(23) + render(Message(price.amount, Message::Form::Exact), {}).rightJustified(10) +
                 "  " + render(words, {}) + u'\n';
    }
    print(asJson ? basisAsJson(catalog->basis) : table.toUtf8());
    return Ran;
}

Exit exchange(const QString& verb, const QString& file, const QCommandLineParser& options) {
    const Outcome<CatalogContents> catalog = readCatalog(userCatalogPath());
    if (!catalog) {
        return Failure(catalog.error());
    }
    if (verb == "export") {
        const Outcome<> written = exportCatalog(*catalog, file);
        return written ? Exit(Ran) : Failure(written.error());
    }
    const Outcome<CatalogChange> change = changeFromFile(file, *catalog, today(), options.value("rate"));
    if (!change) {
        return Failure(change.error());
    }
    if (options.isSet("preview")) {
        const QStringList lines = previewOf(*change, *catalog) + change->remarks;
        print(QStringList(lines + QStringList(phrase("Nothing was changed."))).join(u'\n').toUtf8() + '\n');
        return Ran;
    }
    if (const auto changed = changeCatalog(userCatalogPath(), *change); !changed) {
        return Failure(file + ": " + changed.error());
    }
    print(describeChange(*change).toUtf8() + '\n');
    return Ran;
}

Exit runCatalog(const QStringList& arguments, const QCommandLineParser& options) {
    if (arguments.size() == 2 && (arguments.first() == "import" || arguments.first() == "export")) {
        return exchange(arguments.first(), arguments.last(), options);
    }
    const bool json = options.isSet("json");
    if (arguments.first() == "basis") {
        return runBasis(arguments, json);
    }
    const CatalogSnapshot stock = catalogForCommands();
    if (arguments == QStringList{"list"}) {
        print(json ? partListJson(stock.parts) : tableOf(stock.parts).toUtf8());
        return Ran;
    }
    if (arguments.size() != 2 || arguments.first() != "show") {
        return Failure(phrase("catalog: say 'list', 'show ID', 'basis', 'import FILE' or 'export FILE'."));
    }
    const Part* part = findById(stock.parts, arguments.last());
    if (!part) {
        const auto ids = mapped<QStringList>(stock.parts, &Part::id);
        return Failure(
            phrase("catalog: there is no part '%1'.%2", arguments.last(), suggestion(arguments.last(), ids)));
    }
    print(json ? partJson(*part) : sheetOf(*part).toUtf8());
    return Ran;
}

} // namespace

Command catalogCommand() {
    return {.name = "catalog",
            .usage = "list | show ID | basis [ID AMOUNT] | import FILE [--rate RATE] [--preview] | export FILE",
            .purpose = "Shows parts, sets the price basis, or exchanges parts and price lists.",
            .options = {{"json", phrase("Print JSON.")},
                        {"rate", phrase("Of a price list in another currency, such as '1 EUR = 1.09 USD'."), "RATE"},
                        {"preview", phrase("Show what an import would change, and change nothing.")}},
            .run = runCatalog,
            .mostArguments = 3};
}

} // namespace millrace
