#include "app/command.h"
#include "catalog/catalog.h"
#include "catalog/exchange.h"
#include "core/base/phrase.h"
#include "core/design/fields.h"
#include "core/design/json_fields.h"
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

Exit exchange(const QString& verb, const QString& file) {
    const Outcome<CatalogContents> catalog = readCatalog(userCatalogPath());
    if (!catalog) {
        return Failure(catalog.error());
    }
    if (verb == "export") {
        const Outcome<> written = exportCatalog(*catalog, file);
        return written ? Exit(Ran) : Failure(written.error());
    }
    const Outcome<CatalogChange> change = changeFromFile(file, *catalog, today());
    if (!change) {
        return Failure(change.error());
    }
    if (const auto changed = changeCatalog(userCatalogPath(), *change); !changed) {
        return Failure(file + ": " + changed.error());
    }
    print(describeChange(*change).toUtf8() + '\n');
    return Ran;
}

Exit runCatalog(const QStringList& arguments, const QCommandLineParser& options) {
    if (arguments.size() == 2 && (arguments.first() == "import" || arguments.first() == "export")) {
        return exchange(arguments.first(), arguments.last());
    }
    const bool json = options.isSet("json");
    const CatalogSnapshot stock = catalogForCommands();
    if (arguments == QStringList{"list"}) {
        print(json ? partListJson(stock.parts) : tableOf(stock.parts).toUtf8());
        return Ran;
    }
    if (arguments.size() != 2 || arguments.first() != "show") {
        return Failure(phrase("catalog: say 'list', 'show ID', 'import FILE' or 'export FILE'."));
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
            .usage = "list | show ID [--json] | import FILE | export FILE",
            .purpose = "Lists or shows parts, or exchanges them as JSON and their prices as CSV.",
            .options = {{"json", phrase("Print JSON.")}},
            .run = runCatalog,
            .mostArguments = 2};
}

} // namespace millrace
