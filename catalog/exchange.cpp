#include "catalog/exchange.h"

#include "catalog/price_list.h"
#include "catalog/xlsx_sheets.h"
#include "core/base/files.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/design/drive_price.h"
#include "core/design/field_table.h"
#include "core/design/json_fields.h"
#include "core/present/render.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace millrace {
namespace {

template <class Entry>
void keepChanged(std::vector<Entry>& entries, const std::vector<Entry>& held) {
    std::erase_if(entries, [&](const Entry& entry) { return std::ranges::count(held, entry) > 0; });
}

const std::vector<Field<OwnPrice>>& ownPriceFields() {
    return builtOnce<OwnPrice>([](FieldTable<OwnPrice>& table) {
        table.add("id", &OwnPrice::id, codec::text(), "Id");
        table.add("price", &OwnPrice::price, codec::price(), "Price");
        table.add("discount", &OwnPrice::discount, codec::share(1), "Discount");
        table.add("source", &OwnPrice::source, codec::text(), "Source");
        table.add("date", &OwnPrice::date, codec::text(), "Date");
        table.add("size_prices", &OwnPrice::sizePrices, codec::sizePrice(), "Prices of other sizes");
    });
}

Outcome<OwnPrice> priceFrom(const Json& json) {
    const auto textOf = [](const Json& value) {
        return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
    };
    static const auto keys = mapped<QStringList>(ownPriceFields(), &FieldInfo::key);
    for (const auto& entry : json.items()) {
        if (const QString key = QString::fromStdString(entry.key()); !keys.contains(key)) {
            return Failure(phrase("the key '%1' is unknown.%2", key.left(80), suggestion(key, keys)));
        }
    }
    OwnPrice own;
    for (const Field<OwnPrice>& field : ownPriceFields()) {
        const Json value = json.is_object() ? json.value(field.key.toStdString(), Json()) : Json();
        const QStringList single =
            value.is_null() || textOf(value).isEmpty() ? QStringList() : QStringList(textOf(value));
        if (const Outcome<> taken = field.assign(own, field.list ? mapped<QStringList>(value, textOf) : single);
            !taken) {
            return Failure(taken.error());
        }
    }
    return own;
}

Outcome<CatalogChange> changeFromJson(const QByteArray& bytes, const CatalogContents& catalog) {
    Outcome<Json> json = parseFields(bytes);
    if (!json) {
        return Failure(json.error());
    }
    CatalogChange change;
    if (json->contains("prices")) {
        for (const Json& entry : json->at("prices")) {
            const Outcome<OwnPrice> own = priceFrom(entry);
            if (!own) {
                return Failure(phrase("price %1: %2", change.prices.size() + 1, own.error()));
            }
            change.prices.push_back(*own);
        }
        json->erase("prices");
    }
    for (const auto& entry : json->items()) {
        const QString key = QString::fromStdString(entry.key());
        if (const QString hint = suggestion(key, {"prices"}); !hint.isEmpty()) {
            return Failure(phrase("the key '%1' is unknown.%2", key, hint));
        }
    }
    Outcome<CatalogSnapshot> entries = readSnapshot(printJson(*json));
    if (!entries) {
        return Failure(entries.error());
    }
    if (!entries->presets.empty()) {
        return Failure(phrase("presets: they cannot be imported."));
    }
    change.entries = *std::move(entries);
    keepChanged(change.entries.parts, catalog.stored.parts);
    keepChanged(change.entries.profiles, catalog.stored.profiles);
    keepChanged(change.entries.tariffs, catalog.stored.tariffs);
    keepChanged(change.prices, catalog.prices);
    return change;
}

QByteArray catalogJson(const CatalogContents& catalog) {
    const CatalogSnapshot& stored = catalog.stored;
    Design entries;
    entries.parts = stored.parts;
    entries.profiles = stored.profiles;
    entries.tariffs = stored.tariffs;
    Json json = designToJson(entries);
    for (const OwnPrice& own : catalog.prices) {
        Json& entry = json["prices"].emplace_back();
        for (const Field<OwnPrice>& field : ownPriceFields()) {
            for (const QString& text : field.values(own)) {
                Json& slot = entry[field.key.toStdString()];
                (field.list ? slot.emplace_back() : slot) = text.toStdString();
            }
        }
    }
    return printJson(json);
}

} // namespace

Outcome<CatalogChange> changeFromFile(const QString& path, const CatalogContents& catalog, const QString& today,
                                      const QString& rate) {
    const Outcome<Currency> money = rate.trimmed().isEmpty() ? Currency() : parseCurrency(rate);
    if (!money) {
        return Failure(phrase("the rate: %1", money.error()));
    }
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return Failure(bytes.error());
    }
    const QFileInfo file(path);
    const QString text = isWorkbook(*bytes) ? QString() : decodeText(*bytes);
    const bool json = file.suffix().toLower() == "json" || text.trimmed().startsWith('{');
    const bool converts = money->code != usDollar;
    if (json && converts) {
        return Failure(phrase("%1: a catalog is in US dollars, so it takes no rate.", path));
    }
    const QString source = converts ? phrase("%1, at %2", file.fileName(), spellCurrency(*money)) : file.fileName();
    Outcome<CatalogChange> change = json ? changeFromJson(text.toUtf8(), catalog)
                                         : readPriceList(*bytes, catalog, {.source = source, .date = today}, *money);
    return change ? std::move(change) : Failure(path + ": " + change.error());
}

QStringList previewOf(const CatalogChange& change, const CatalogContents& catalog) {
    const auto words = [](const std::optional<Price>& price) {
        return !price ? phrase("no price")
                      : render(price->period == Price::Period::Once ? Message(price->amount, Message::Form::Exact)
                                                                    : Message(*price),
                               {});
    };
    QStringList lines;
    for (const OwnPrice& own : change.prices) {
        const Part* was = findById(catalog.stock.parts, own.id);
        const Part* stored = findById(catalog.stored.parts, own.id);
        if (!was || !stored) {
            continue;
        }
        std::vector parts{*stored, findById(catalog.stored.parts, stored->drives.part)
                                       ? *findById(catalog.stored.parts, stored->drives.part)
                                       : Part()};
        estimatePrices(parts, catalog.basis);
        Part& now = parts.front();
        applyOwnPrice(now, own);
        if (now.price != was->price) {
            const auto inAll = [&](const Part& part) {
                const auto discount = sourceOf(part.sources, "price").discount;
                return words(part.price) +
                       (part.pricePerTb ? phrase(" plus %1 for each TB", words(part.pricePerTb)) : QString()) +
                       (discount ? render(phrase(" (after a discount of %1)", *discount), {}) : QString());
            };
            lines << phrase("%1: %2 becomes %3.", was->displayName(), inAll(*was), inAll(now));
        }
        for (const SizePrice& entry : now.sizePrices) {
            if (const auto before = priceOfDrive(*was, entry.size); before != Price{entry.price}) {
                lines << phrase("%1, %2: %3 becomes %4.", was->displayName(), formatAsSold(entry.size), words(before),
                                words(Price{entry.price}));
            }
        }
    }
    for (const Part& part : change.entries.parts) {
        lines << phrase(findById(catalog.stored.parts, part.id) ? "%1 is replaced." : "%1 is added.",
                        part.displayName());
    }
    return lines;
}

Outcome<> exportCatalog(const CatalogContents& catalog, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "json" && suffix != "csv") {
        return Failure(phrase("%1: the name must end in .json or .csv.", path));
    }
    return writeFile(path, suffix == "json" ? catalogJson(catalog) : writePriceList(catalog));
}

QString describeChange(const CatalogChange& change) {
    const auto prices = std::ssize(change.prices);
    const QString outcome =
        change.size() == 0
            ? phrase("The catalog holds all of it already.")
            : phrase("Changed: %1 and %2.", counted(prices, "%1 price", "%1 prices"),
                     counted(static_cast<long long>(change.size()) - prices, "%1 other entry", "%1 other entries"));
    constexpr qsizetype shown = 8;
    QStringList sentences = QStringList(outcome) + change.remarks.mid(0, shown);
    if (change.remarks.size() > shown) {
        sentences << counted(change.remarks.size() - shown, "%1 more remark is not shown.",
                             "%1 more remarks are not shown.");
    }
    return sentences.join(u' ');
}

} // namespace millrace
