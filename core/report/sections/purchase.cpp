
#include "core/design/deal.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/present/wording.h"
#include "core/report/bill_lines.h"
#include "core/report/sections/sections.h"

#include <QDate>

namespace millrace::report {
namespace {

bool hasExpired(const Quote& quote, const QDate& date) {
    return !quote.validUntil.isEmpty() && quote.validUntil < date.toString(Qt::ISODate);
}

QString spelled(const QString& day) {
    const QDate date = QDate::fromString(day, Qt::ISODate);
    return date.isValid() ? dateText(date) : phrase("Not stated");
}

} // namespace

Blocks expiredQuoteBlocks(const Design& design, const QDate& date) {
    Messages sentences;
    for (const Quote& quote : design.quotes) {
        if (hasExpired(quote, date)) {
            sentences << phrase("The quote by %1 expired on %2.", quote.vendor, spelled(quote.validUntil));
        }
    }
    if (sentences.isEmpty()) {
        return {};
    }
    sentences << (sentences.size() == 1 ? phrase("The cost rests on it: ask for a new one before ordering.")
                                        : phrase("The cost rests on them: ask for new ones before ordering."));
    return {Paragraph{.text = joined(sentences), .label = phrase("Expired"), .withNext = true, .mark = Mark::Caution}};
}

Blocks quoteBlocks(const Design& design, const QDate& date) {
    Table table{.title = phrase("Quotes"),
                .columns = {{phrase("Vendor")}, {phrase("Dated")}, {phrase("Valid until")}, {phrase("Amount"), true}}};
    for (const Quote& quote : design.quotes) {
        const QString until = spelled(quote.validUntil);
        const Cell valid =
            hasExpired(quote, date) ? Cell{.text = phrase("%1, expired", until), .mark = Mark::Caution} : Cell{until};
        table
            .add({{quote.vendor},
                  {spelled(quote.date)},
                  valid,
                  {isResold(*design.site) ? Message(*quote.amount * markupOf(*design.site)) : textOf(quote.amount)}})
            .elements = quote.covers;
    }
    return table.rows.empty() ? Blocks() : Blocks{table};
}

Blocks discountBlocks(const Result& result) {
    Table table{.title = phrase("Discounts"),
                .lead = phrase("They are taken off the prices above already."),
                .columns = {{phrase("Item")}, {phrase("Discount"), true}}};
    Messages seen;
    for (const BillLine& line : result.cost.bill) {
        if (line.amount && line.source.discount && !seen.contains(line.name)) {
            seen << line.name;
            table.add({{line.name}, {*line.source.discount}});
        }
    }
    return table.rows.empty() ? Blocks() : Blocks{table};
}

Blocks unpricedBillBlocks(const Result& result) {
    const Cost& cost = result.cost;
    Table table{.columns = {{phrase("Item")}, {phrase("For")}, {phrase("Quantity"), true}}};
    for (const auto& [line, elements] : printedBill(cost)) {
        if (!isQuote(line)) {
            const Message user = elements.size() > 1 ? phrase("%1 places", elements.size()) : usedIn(line, result);
            table.add({{line.name}, {user}, {formatInteger(line.quantity)}});
        }
    }
    if (table.rows.empty()) {
        return {};
    }
    const Watts power = cost.power.value.value_or(Watts());
    const char* draws = cost.unknownPower.isEmpty() ? "What is bought draws %1." : "What is bought draws at least %1.";
    const char* fills =
        cost.unknownSize.isEmpty() ? "It takes %1 U of rack space." : "It takes at least %1 U of rack space.";
    return {
        Paragraph{.text = joined({phrase("Prices are left out of this copy."),
                                  power > Watts() ? phrase(draws, textOf(cost.power)) : QString(),
                                  power > Watts() && cost.rackUnits > 0 ? phrase(fills, cost.rackUnits) : QString()}),
                  .withNext = true},
        table};
}

} // namespace millrace::report
