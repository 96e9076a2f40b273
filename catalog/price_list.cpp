#include "catalog/price_list.h"

#include "catalog/price_cells.h"
#include "catalog/price_row.h"
#include "catalog/xlsx_sheets.h"
#include "core/base/abridged.h"
#include "core/base/files.h"
#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/base/written_sums.h"
#include "core/design/codecs.h"
#include "core/design/drive_price.h"

#include <array>
#include <cmath>

namespace millrace {
namespace {

/// Before its discount, which has a column of its own.
std::optional<Price> listPriceOf(const CatalogContents& catalog, const Part& part) {
    const OwnPrice* own = findById(catalog.prices, part.id);
    if (own && own->price) {
        return own->price;
    }
    const double kept = 1 - (own ? own->discount.value_or(Share()).value() : 0);
    if (!part.price || kept == 0) {
        return std::nullopt;
    }
    return Price{Money(std::round(part.price->amount.value() / kept * 1e4) / 1e4), part.price->period};
}

/// A slipped mark shows as a price far from the one that it replaces.
QString remarkOn(const PriceRow& row, const Part& part) {
    constexpr double far = 20;
    const std::optional<Price> was = row.size ? priceOfDrive(part, *row.size) : part.price;
    const bool doubtful = row.price && was && row.price->period == was->period &&
                          (row.price->amount > was->amount * far || row.price->amount * far < was->amount);
    return doubtful ? phrase("Check %1: it is now %2, and was %3.", part.id, spellPrice(*row.price), spellPrice(*was))
                    : QString();
}

class PriceListReader {
public:
    PriceListReader(PriceSheet sheet, const CatalogContents& catalog) : sheet_(std::move(sheet)), catalog_(catalog) {
        std::ranges::transform(catalog.stock.parts, std::back_inserter(ids_), &Part::id);
        for (const Part& part : catalog.stock.parts) {
            enter(byNumber_, part.partNumber, part);
            for (const QString& name :
                 {part.displayName(), part.briefName(), QString(part.vendor + u' ' + part.briefName())}) {
                enter(byName_, name, part);
            }
        }
        QStringList prices;
        for (const CsvRow& row : std::span(sheet_.rows).subspan(sheet_.heading)) {
            if (partIn(row.cells)) {
                prices << row.cells.value(sheet_.price);
            } else if (const QString text = row.cells.join(u' ').simplified();
                       sheet_.otherMoney.isEmpty() && sheet_.namesAnotherMoney(text)) {
                sheet_.otherMoney = phrase("by '%1' on line %2, the prices are not in plain %3.%4", text.left(80),
                                           row.line, sheet_.moneyName(), sheet_.rateHint(text));
            }
        }
        sheet_.decimalMark = decimalMarkOf(prices, sheet_.separator);
    }

    Outcome<CatalogChange> read(const OwnPrice& stamped) {
        for (const CsvRow& row : std::span(sheet_.rows).subspan(sheet_.heading + 1)) {
            const Part* part = partIn(row.cells);
            if (const Outcome<> taken = part ? take(row.cells, *part) : passOver(row); !taken) {
                return Failure(phrase("line %1: %2", row.line, taken.error()));
            }
        }
        if (offers_.empty() && !linesPassedOver_.isEmpty()) {
            return Failure(phrase("no row has the id, the part number or the whole name of a part. Lines not read: %1.",
                                  listed(abridged(linesPassedOver_))));
        }
        CatalogChange change;
        if (const QStringList others = sheet_.passedOver(); !others.isEmpty()) {
            change.remarks << phrase("Columns not read: %1.", others.join(", ").left(200));
        }
        if (!linesPassedOver_.isEmpty()) {
            change.remarks << phrase("Lines not read: %1.", listed(abridged(linesPassedOver_)));
        }
        for (const auto& [part, rows] : offers_) {
            addChange(change, *part, rows, stamped);
        }
        change.remarks.removeAll(QString());
        return change;
    }

private:
    QString idIn(const QStringList& cells) const { return withoutFormulaGuard(cells.value(sheet_.id).trimmed()); }

    const Part* partIn(const QStringList& cells) const {
        const QString id = idIn(cells);
        const Part* part = findById(catalog_.stock.parts, ids_.contains(id) ? id : id.toLower());
        if (part || (sheet_.hasIds() && !id.isEmpty())) {
            return part;
        }
        part = byNumber_.value(keyFor(cells.value(sheet_.partNumber)));
        return part ? part : byName_.value(keyFor(cells.value(sheet_.name)));
    }

    static QString keyFor(const QString& text) { return withoutFormulaGuard(text.simplified()).toCaseFolded(); }

    /// A text that two parts share names neither.
    static void enter(QHash<QString, const Part*>& index, const QString& text, const Part& part) {
        if (const QString key = keyFor(text); !key.isEmpty()) {
            index[key] = index.value(key, &part) == &part ? &part : nullptr;
        }
    }

    Outcome<> take(const QStringList& cells, const Part& part) {
        if (!cells.mid(sheet_.rows[sheet_.heading].cells.size()).join(QString()).trimmed().isEmpty()) {
            return Failure(phrase("it has more cells than the heading. A price with '%1' in it needs quotes.",
                                  QString(sheet_.separator)));
        }
        const Outcome<PriceRow> row = priceRowOf(sheet_, cells, part);
        if (!row) {
            return Failure(row.error());
        }
        std::vector<PriceRow>& rows = offers_[&part];
        for (const PriceRow& other : rows) {
            if (other.price && row->price && other.size == row->size && other.price != row->price) {
                return Failure(phrase("'%1' appears twice, at different prices.", part.id));
            }
            if ((other.price || other.discount) && (row->price || row->discount) &&
                other.discount.value_or(Share()) != row->discount.value_or(Share())) {
                return Failure(phrase("'%1' appears twice, with different discounts. Give the net prices.", part.id));
            }
        }
        rows.push_back(*row);
        if (row->price) {
            const Money each = priceIn(cells.value(sheet_.price).trimmed(), sheet_.decimalMark, sheet_.money)->amount;
            const Money all = row->price->amount * quantityIn(cells.value(sheet_.quantity)).value_or(1);
            sums_.push_back({each, all, all * (1 - row->discount.value_or(Share()).value())});
        }
        return {};
    }

    /// Totals, footers and the titles of sections. A row that prices something else is most likely a misspelt part.
    Outcome<> passOver(const CsvRow& row) {
        static const QRegularExpression noPart = ofAnyCase(
            R"((?<![\w-])(?:(?:sub-?|sous-)?totale?s?|sum|summa|somme|suma|\w*summe|\w*gesamt\w*|\w*betrag|netto?|gross|brutto|vat|gst|)"
            R"((?:sales )?tax|mwst|ust|tva|iva|btw|shipping|freight|delivery|versand\w*|discount|rabatt|remise|)"
            R"(page|seite|valid|quote|date|tel|phone|fax)(?![\w-])|合計|合计|小計|итого)");
        const QString text = row.cells.join(u' ').simplified();
        const QString id = idIn(row.cells);
        const QString hint = id.isEmpty() ? QString() : suggestion(id, ids_);
        const QString cell = row.cells.value(sheet_.price).trimmed();
        const QString discount = row.cells.value(sheet_.discount).trimmed();
        const Outcome<Price> price = priceIn(cell, sheet_.decimalMark.value_or(u'.'), sheet_.money);
        const QString label = id.isEmpty() ? text : id;
        const bool offers = price || discount.contains(QRegularExpression(R"(^[\d\s.,%]+$)")) ||
                            (!hint.isEmpty() && !(cell + discount).isEmpty());
        // A distributor's list has many things that are in no catalog of ours.
        if (sheet_.hasIds() && offers &&
            (!hint.isEmpty() || !(label.contains(noPart) || (price && addsUp(*price, id))))) {
            return Failure(id.isEmpty() ? phrase("the id is missing.")
                                        : phrase("there is no part '%1'.%2", id.left(80), hint));
        }
        if (!text.isEmpty() && row.cells != sheet_.rows[sheet_.heading].cells) {
            linesPassedOver_ << phrase("%1 (%2)", QString::number(row.line), text.left(24));
        }
        return {};
    }

    /// Whether it is the sum of the last rows, as a total is in any language. One row alone proves it only without an
    /// id.
    bool addsUp(const Price& price, const QString& id) const {
        RowSums sums{};
        for (auto row = sums_.rbegin(); row != sums_.rend(); ++row) {
            for (size_t way = 0; way < sums.size(); ++way) {
                sums[way] += (*row)[way];
                if (std::abs((sums[way] - price.amount).value()) < 0.5 && (id.isEmpty() || row != sums_.rbegin())) {
                    return true;
                }
            }
        }
        return false;
    }

    void addChange(CatalogChange& change, const Part& part, const std::vector<PriceRow>& rows,
                   const OwnPrice& stamped) const {
        const OwnPrice* held = findById(catalog_.prices, part.id);
        const OwnPrice before = held ? *held : OwnPrice{part.id};
        OwnPrice own = before;
        for (const PriceRow& row : rows) {
            if (row.size) {
                SizePrice* found = findBy(own.sizePrices, &SizePrice::size, *row.size);
                (found ? *found : own.sizePrices.emplace_back()) = {*row.size, row.price->amount};
            } else if (row.price && row.price != listPriceOf(catalog_, part)) {
                own.price = row.price;
            }
            if (row.discount) {
                own.discount = *row.discount > Share() ? row.discount : std::nullopt;
            }
        }
        if (own == before) {
            return;
        }
        own.source = stamped.source;
        own.date = stamped.date;
        change.prices.push_back(own);
        QStringList sizes;
        for (const PriceRow& row : rows) {
            change.remarks << remarkOn(row, part);
            if (row.price) {
                sizes << formatAsSold(row.size.value_or(part.capacity.value_or(Bytes())));
            }
        }
        if (std::ranges::any_of(rows, [](const PriceRow& row) { return row.size.has_value(); })) {
            sizes.removeDuplicates();
            change.remarks << phrase("%1 was priced in %2.", part.id, listed(sizes));
        }
    }

    using RowSums = std::array<Money, 3>; ///< As in its cell, for its quantity, and that after its discount.

    PriceSheet sheet_;
    const CatalogContents& catalog_;
    QStringList ids_;
    QHash<QString, const Part*> byNumber_;
    QHash<QString, const Part*> byName_;
    std::map<const Part*, std::vector<PriceRow>> offers_;
    std::vector<RowSums> sums_;
    QStringList linesPassedOver_;
};

} // namespace

Outcome<CatalogChange> readPriceList(const QByteArray& bytes, const CatalogContents& catalog, const OwnPrice& stamped,
                                     const Currency& money) {
    const Outcome<QByteArrayList> tables = isWorkbook(bytes) ? sheetsAsCsv(bytes) : QByteArrayList{bytes};
    if (!tables) {
        return Failure(tables.error());
    }
    // A workbook may open with a cover or with terms, in which no heading is found.
    std::vector<PriceSheet> lists;
    for (const QByteArray& table : *tables) {
        Outcome<std::optional<PriceSheet>> sheet = priceSheetIn(decodeText(table), money);
        if (!sheet) {
            return Failure(sheet.error());
        }
        if (std::optional<PriceSheet>& list = *sheet) {
            lists.push_back(*std::move(list));
        }
    }
    if (lists.size() > 1) {
        return Failure(phrase("%1 of its sheets are price lists. Save the one that you mean by itself.", lists.size()));
    }
    return lists.empty()
               ? Failure(
                     phrase("no row names the columns 'id' and 'price'. 'part number' or 'name' can stand for 'id'."))
               : PriceListReader(std::move(lists.front()), catalog).read(stamped);
}

QByteArray writePriceList(const CatalogContents& catalog) {
    std::vector<QStringList> rows{{"id", "kind", "name", "price", "discount", "basis", "capacity"}};
    for (const Part& part : catalog.stock.parts) {
        const OwnPrice* own = findById(catalog.prices, part.id);
        const auto add = [&](const std::optional<Price>& price, const char* key, const std::optional<Bytes>& size) {
            rows.push_back({withFormulaGuard(part.id), keyOf(part.kind), withFormulaGuard(part.displayName()),
                            price ? spellPrice(*price) : QString(),
                            own && own->discount ? codec::share(1).spell(*own->discount) : QString(),
                            price ? labelOf(sourceOf(part.sources, key).grade) : QString(),
                            size ? formatAsSold(*size) : QString()});
        };
        add(listPriceOf(catalog, part), "price", part.capacity);
        for (const SizePrice& entry : own ? own->sizePrices : std::vector<SizePrice>()) {
            add(Price{entry.price}, "size_prices", entry.size);
        }
    }
    return joinCsv(rows);
}

} // namespace millrace
