#include "catalog/price_sheet.h"

#include "core/base/currencies.h"
#include "core/base/phrase.h"
#include "core/base/written_sums.h"

#include <span>

namespace millrace {
namespace {

/// Where a column is absent, a heading that is nearly its name must not be passed over.
Outcome<> checkNotMisnamed(const QStringList& headings, const QString& name, const char* synonyms) {
    for (const QString& heading : headings) {
        if (heading.contains(ofAnyCase(synonyms)) || !suggestion(heading, {name}).isEmpty()) {
            return Failure(phrase("the column '%1' is unknown. Did you mean '%2'?", heading.left(80), name));
        }
    }
    return {};
}

Outcome<> checkHeadings(const PriceSheet& sheet) {
    static const QRegularExpression plain = ofAnyCase(R"((price|each|total|amount)\s*$)");
    static const QRegularExpression perSomething = ofAnyCase(R"(/|\bper\b|ly\b)");
    if (sheet.price < 0) {
        return checkNotMisnamed(sheet.passedOver(), "price", "price|cost|amount|msrp");
    }
    const QString heading = sheet.rows[sheet.heading].cells[sheet.price];
    const bool named = !currenciesIn(QString(heading).replace(u'_', u' ').toUpper()).isEmpty();
    if (!(named || heading.contains(plain)) ||
        sheet.namesAnotherMoney(QString(heading).replace(u'_', u' ').toUpper()) || heading.contains(perSomething)) {
        return Failure(phrase("the column '%1' is not in %2 for one unit.%3", heading.left(80), sheet.moneyName(),
                              sheet.rateHint(heading)));
    }
    return sheet.discount < 0 ? checkNotMisnamed(sheet.passedOver(), "discount", "discount|rebate") : Outcome<>();
}

Outcome<std::optional<PriceSheet>> checked(PriceSheet sheet) {
    for (const auto& [line, cells] : std::span(sheet.rows).first(sheet.price < 0 ? 0 : sheet.heading)) {
        if (const QString title = cells.join(u' ').simplified(); sheet.namesAnotherMoney(title)) {
            return Failure(phrase("line %1: by '%2', the prices are not in plain %3.%4", line, title.left(80),
                                  sheet.moneyName(), sheet.rateHint(title)));
        }
    }
    if (const Outcome<> sound = checkHeadings(sheet); !sound) {
        return Failure(phrase("line %1: %2", sheet.rows[sheet.heading].line, sound.error()));
    }
    return sheet;
}

/// The columns that say what a price is for.
void findDetails(PriceSheet& sheet) {
    static const QRegularExpression currency =
        ofAnyCase(R"(^\s*(currency|curr\.?|ccy|w(ä|ae)hrung|devise|monnaie|moneda|moeda|valuta|waluta)\s*$)");
    static const QRegularExpression capacity = ofAnyCase(
        R"(^\s*(((drive|raw|usable)[ _])?(capacit\w+|kapazit\w+|capacidade?|size|grö(ß|ss)e|taille)(\W.*|_.*)?|[GT]i?B)\s*$)");
    static const QRegularExpression quantity =
        ofAnyCase(R"(^\s*(qty|quantit\w+|qté|count|units|pcs|menge|anzahl|stück|cantidad|aantal)\.?\s*$)");
    static const QRegularExpression lineTotal = ofAnyCase(
        R"(^\s*((line|net)[ _])?(total([ _]price)?|ext(ended|\.)?[ _]price|amount|gesamt\w*|summe|montant)(\W.*)?$)");
    const QStringList& cells = sheet.rows[sheet.heading].cells;
    sheet.currency = cells.indexOf(currency);
    sheet.capacity = cells.indexOf(capacity);
    sheet.quantity = cells.indexOf(quantity);
    sheet.lineTotal = cells.indexOf(lineTotal);
    // With a discount, a total could be before it or after it.
    if (sheet.price < 0 && sheet.discount < 0 && sheet.quantity >= 0) {
        sheet.price = sheet.lineTotal;
    }
}

} // namespace

bool PriceSheet::isOwnMoney(const QString& written) const {
    return money.code == usDollar
               ? meansUsDollars(written)
               : currencyCode(written) == money.code ||
                     (written.size() > 3 && nameOf(money.code).startsWith(written, Qt::CaseInsensitive));
}

QString PriceSheet::otherCurrencyIn(const QString& text) const {
    QStringList currencies = currenciesIn(text);
    currencies.removeIf([&](const QString& written) { return isOwnMoney(written); });
    return currencies.value(0);
}

QString PriceSheet::moneyName() const {
    return money.code == usDollar ? phrase("US dollars") : nameOf(money.code);
}

QString PriceSheet::rateHint(const QString& text) const {
    const auto code = currencyCode(otherCurrencyIn(text));
    return code && *code != usDollar ? phrase(" To import it, give the rate, as in '1 %1 = … USD'.", code->data())
                                     : QString();
}

bool PriceSheet::namesAnotherMoney(const QString& text) const {
    static const QRegularExpression scale = ofAnyCase(
        R"(\b(thousands?|millions?|cents|[kMT] ?(USD|EUR|GBP|CHF))\b|\b[kMT] ?[$€£]|([$€£]|USD|EUR|GBP|CHF) ?([kM]|'?000s?)\b)");
    return !otherCurrencyIn(text).isEmpty() || text.contains(scale);
}

bool PriceSheet::saysUnitPrice() const {
    return headingOf(price).contains(ofAnyCase("unit|each"));
}

QStringList PriceSheet::passedOver() const {
    static const QStringList unremarkable{"", "kind", "name", "description", "basis"};
    QStringList others;
    for (qsizetype column = 0; column < rows[heading].cells.size(); ++column) {
        const QString title = rows[heading].cells[column].simplified();
        if (!QList{id, partNumber, name, price, discount, currency, capacity, quantity, lineTotal}.contains(column) &&
            !unremarkable.contains(title.toLower())) {
            others << title;
        }
    }
    return others;
}

Outcome<std::optional<PriceSheet>> priceSheetIn(const QString& text, const Currency& money) {
    static const QRegularExpression partNumber =
        ofAnyCase(R"(^\s*((m(anu)?f(acture)?r\.?[ _])?part[ _]?(number|no\.?|#)|p/?n|sku|mpn)\s*$)");
    static const QRegularExpression name =
        ofAnyCase(R"(^\s*((part|product)[ _])?(name|model|product|description)\s*$)");
    static const QRegularExpression id = ofAnyCase(R"(^\s*(part[ _])?id\s*$)");
    static const QRegularExpression price =
        ofAnyCase(R"(^\s*((unit|list)[ _])?price(?: each)?\s*(\(.*\)|\[.*\]|in \S+|[ _][a-z]{3}|[$€£])?\s*$)");
    static const QRegularExpression discount = ofAnyCase(R"(^\s*discount([ _]rate)?\s*(\(%\)|%)?\s*$)");
    QString trouble;
    // The separator is the one under which some row names the columns.
    for (const QChar separator : {u',', u';', u'\t', u'|'}) {
        Outcome<CsvRows> rows = splitCsv(text, separator);
        if (!rows) {
            trouble = rows.error();
            continue;
        }
        PriceSheet sheet{*std::move(rows), separator, money};
        for (; sheet.heading < sheet.rows.size(); ++sheet.heading) {
            const auto& [line, cells] = sheet.rows[sheet.heading];
            sheet.partNumber = cells.indexOf(partNumber);
            sheet.name = cells.indexOf(name);
            sheet.id = cells.indexOf(id);
            sheet.id = sheet.id >= 0 ? sheet.id : sheet.partNumber >= 0 ? sheet.partNumber : sheet.name;
            if (sheet.id < 0) {
                continue;
            }
            sheet.price = cells.indexOf(price);
            sheet.discount = cells.indexOf(discount);
            if (cells.lastIndexOf(id) != cells.indexOf(id) || cells.lastIndexOf(price) != sheet.price ||
                cells.lastIndexOf(discount) != sheet.discount) {
                return Failure(phrase("line %1: two columns have the same meaning.", line));
            }
            findDetails(sheet);
            if (sheet.price >= 0 || sheet.discount >= 0) {
                return checked(std::move(sheet));
            }
            if (const Outcome<> sound = checkHeadings(sheet); !sound) {
                trouble = phrase("line %1: %2", line, sound.error());
            }
        }
    }
    if (!trouble.isEmpty()) {
        return Failure(trouble);
    }
    return std::nullopt;
}

} // namespace millrace
