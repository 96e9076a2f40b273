#include "catalog/price_row.h"

#include "catalog/price_cells.h"
#include "core/base/currencies.h"
#include "core/base/phrase.h"
#include "core/base/sold_size.h"
#include "core/base/written_sums.h"
#include "core/design/codecs.h"
#include "core/design/drive_price.h"

#include <QRegularExpression>

#include <cmath>

namespace millrace {
namespace {

class PriceRowReader {
public:
    PriceRowReader(const PriceSheet& sheet, const QStringList& cells, const Part& part)
        : sheet_(sheet), cells_(cells), part_(part) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString text = withoutFormulaGuard(cell(column));
            if ((column != sheet.id || column == sheet.name) && column != sheet.partNumber && column != sheet.price &&
                text != part.displayName()) {
                others_ << text;
            }
        }
    }

    Outcome<PriceRow> read() const {
        const Outcome<std::optional<Share>> discount = discountOfRow();
        if (!discount) {
            return Failure(discount.error());
        }
        if (cell(sheet_.price).isEmpty()) {
            return PriceRow{.discount = *discount};
        }
        if (const Outcome<> plain = checkMoneyForOneUnit(); !plain) {
            return Failure(plain.error());
        }
        const Outcome<std::optional<Bytes>> size = otherSize();
        const Outcome<Price> price = size ? unitPrice(*size) : Failure(size.error());
        if (!price) {
            return Failure(price.error() + sheet_.rateHint(cell(sheet_.price)));
        }
        const auto present = part_.price ? part_.price : part_.pricePerTb;
        if (price->period == Price::Period::Once && present && present->period != Price::Period::Once) {
            return Failure(
                phrase("%1 is rented, so its price needs a period, as in '%2'.", part_.id, spellPrice(*present)));
        }
        if (const Outcome<> plain = checkBoughtOnceAndSingly(*price, *size); !plain) {
            return Failure(plain.error());
        }
        if (*size && price->period != Price::Period::Once) {
            return Failure(phrase("the price of a drive in another size cannot have a period."));
        }
        return PriceRow{*price, *discount, *size};
    }

private:
    QString cell(qsizetype column) const { return cells_.value(column).trimmed(); }

    Outcome<std::optional<Share>> discountOfRow() const {
        const QString text = cell(sheet_.discount);
        if (text.isEmpty()) {
            return std::nullopt;
        }
        const Outcome<Share> discount = codec::share(1).parse(QString(text).remove(u'%') + " %");
        if (!discount || !(text + sheet_.headingOf(sheet_.discount)).contains(u'%')) {
            return Failure(phrase("'%1' is not a discount, such as 15 %.", text.left(80)));
        }
        return *discount;
    }

    /// Another currency may stand in a row whose price is said to be in the list's own, but never alone in a cell.
    Outcome<> checkMoneyForOneUnit() const {
        static const QRegularExpression otherUnit(R"(^(\S+ ?/|/|per |pro |je |par ) ?(usable )?[GT]i?[Bo]\b|)"
                                                  R"(\b(pack|box|set) of \d|\b([2-9]|\d\d+)[ -]?pack\b)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString stated = cell(sheet_.currency);
        const bool inOwnMoney = std::ranges::any_of(
            currenciesIn(QStringList{cell(sheet_.price), stated, sheet_.headingOf(sheet_.price)}.join(u' ')),
            [&](const QString& written) { return sheet_.isOwnMoney(written); });
        for (const QString& text : others_) {
            const QString other = sheet_.otherCurrencyIn(text);
            if ((!other.isEmpty() && (other == text || !inOwnMoney)) ||
                (!text.isEmpty() && text == stated && !sheet_.isOwnMoney(text))) {
                return Failure(phrase("its currency is '%1', not %2.%3", other.isEmpty() ? text.left(80) : other,
                                      sheet_.moneyName(), sheet_.rateHint(text)));
            }
            if (text.contains(otherUnit)) {
                return Failure(phrase("by '%1', the price is not for one unit.", text.left(80)));
            }
        }
        if (!inOwnMoney && !sheet_.otherMoney.isEmpty()) {
            return Failure(phrase("%1 If this price is in %2, write %3 beside it.", sheet_.otherMoney,
                                  nameOf(sheet_.money.code), sheet_.money.code.data()));
        }
        return {};
    }

    Outcome<> checkBoughtOnceAndSingly(const Price& price, std::optional<Bytes> size) const {
        static const QRegularExpression period(
            R"(^(?:(?:per |a |/ ?|pro )(?:hour|month|year|monat|jahr)|hourly|monthly|yearly|annual(?:ly)?|leas(?:e|ing)|rent(?:al)?)$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression several(R"((?<![\w.])([2-9]|\d\d+) ?[x×] ?[\d.,]+ ?[GT]i?B)");
        for (const QString& text : others_) {
            if (price.period == Price::Period::Once && text.contains(period)) {
                return Failure(phrase("by '%1', the price recurs. Write its period in it, as in '1600 USD/month'.",
                                      text.left(80)));
            }
            const int drives = part_.kind == Kind::Drive ? several.match(text).captured(1).toInt() : 0;
            if (drives > 1 && !sheet_.saysUnitPrice() && couldBeForAll(price, drives, size)) {
                return Failure(
                    phrase("by '%1', the price could be for several. Head the column 'unit price' if it is for one.",
                           text.left(80)));
            }
        }
        return {};
    }

    std::vector<Bytes> describedSizes() const {
        // In an appliance, "24 x 15.36 TB" are its drives, and gigabytes its memory.
        static const QRegularExpression fitted(R"(\d ?[x×] ?[\d.,]+|[\d.,]+ ?G)");
        QString text = others_.join(u'\n');
        return sizesIn(part_.kind == Kind::Drive ? text : text.remove(fitted));
    }

    /// The capacity column decides; without one, any description may state the size.
    Outcome<std::vector<Bytes>> statedSizes() const {
        const QString capacity = cell(sheet_.capacity);
        if (capacity.isEmpty()) {
            return describedSizes();
        }
        static const QRegularExpression unitName(R"([GTP]i?B|\b[GT]o\b)");
        const QString named = unitName.match(sheet_.headingOf(sheet_.capacity)).captured();
        for (const QString& text : {capacity, QString(capacity + u' ' + named)}) {
            if (std::vector<Bytes> sizes = sizesIn(text); !sizes.empty()) {
                return sizes;
            }
        }
        for (const char* guess : {" TB", " GB"}) {
            if (std::vector<Bytes> sizes = sizesIn(capacity + guess);
                named.isEmpty() && sizes.size() == 1 && soldSize(sizes.front())) {
                return sizes;
            }
        }
        if (!capacity.front().isDigit()) {
            return describedSizes();
        }
        return Failure(phrase("'%1' is not a capacity, such as 3.84 TB.", capacity.left(80)));
    }

    std::optional<Bytes> soldSize(Bytes size) const {
        std::vector<Bytes> sold = part_.sizes;
        sold.push_back(ownSize().value_or(Bytes()));
        const auto found = std::ranges::find_if(sold, [&](Bytes each) { return sameDriveSize(each, size); });
        return found == sold.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Bytes> ownSize() const { return part_.kind == Kind::Drive ? part_.capacity : part_.usable; }

    Outcome<std::optional<Bytes>> otherSize() const {
        // The size in a server's description is that of its memory or its boot drive.
        if (part_.kind != Kind::Drive && !part_.usable) {
            return std::nullopt;
        }
        const Outcome<std::vector<Bytes>> sizes = statedSizes();
        if (!sizes || sizes->empty()) {
            return sizes ? Outcome<std::optional<Bytes>>(std::nullopt) : Failure(sizes.error());
        }
        const Bytes first = sizes->front();
        if (part_.kind != Kind::Drive) {
            if (std::ranges::any_of(*sizes, [&](Bytes size) { return soldSize(size).has_value(); })) {
                return std::nullopt;
            }
            return Failure(phrase("the price is for %1, and %2 has %3 usable. Clone the part for that size.",
                                  formatAsSold(first), part_.id, formatAsSold(*part_.usable)));
        }
        for (const Bytes size : *sizes) {
            if (!sameDriveSize(size, first)) {
                return Failure(phrase("the price could be for %1 or for %2. Give each size a row of its own.",
                                      formatAsSold(first), formatAsSold(size)));
            }
        }
        const Bytes size = soldSize(first).value_or(first);
        return size == ownSize() ? std::nullopt : std::optional(size);
    }

    Outcome<Price> unitPrice(std::optional<Bytes> size) const {
        Outcome<Price> price = priceIn(cell(sheet_.price), sheet_.decimalMark, sheet_.money);
        const std::optional<int> quantity = quantityIn(cell(sheet_.quantity));
        if (price && sheet_.price == sheet_.lineTotal) {
            if (quantity.value_or(0) == 0) {
                return Failure(
                    phrase("'%1' is not a quantity to divide the total by.", cell(sheet_.quantity).left(80)));
            }
            return Price{price->amount / *quantity, price->period};
        }
        if (price && quantity > 1 && !sheet_.saysUnitPrice() && couldBeForAll(*price, *quantity, size)) {
            return Failure(
                phrase("'%1' could be the price of one or of all %2. Head the column 'unit price' or 'total'.",
                       cell(sheet_.price).left(80), *quantity));
        }
        return price;
    }

    /// The row's total tells; else a price that is nearer to the catalog's for all the units than for one.
    bool couldBeForAll(const Price& price, int quantity, std::optional<Bytes> size) const {
        const double halfway = std::sqrt(quantity);
        if (const Outcome<Price> total = priceIn(cell(sheet_.lineTotal), sheet_.decimalMark, sheet_.money)) {
            return std::abs((total->amount - price.amount).value()) < 0.01 && price.amount > Money();
        }
        const std::optional<Price> usual = size ? priceOfDrive(part_, *size) : part_.price;
        return usual && !part_.pricePerTb && usual->period == price.period && price.amount > usual->amount * halfway;
    }

    const PriceSheet& sheet_;
    const QStringList& cells_;
    const Part& part_;
    QStringList others_; ///< The cells that may say what the price is for.
};

} // namespace

Outcome<PriceRow> priceRowOf(const PriceSheet& sheet, const QStringList& cells, const Part& part) {
    return PriceRowReader(sheet, cells, part).read();
}

} // namespace millrace
