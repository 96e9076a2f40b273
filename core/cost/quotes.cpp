#include "core/cost/quotes.h"

#include "core/base/phrase.h"
#include "core/design/codecs.h"
#include "core/design/records.h"

#include <cmath>

namespace millrace {
namespace {

/// Usable sizes move a little with the layout and the model, and a quote for the same hardware still holds.
constexpr double sizeLeeway = 0.05;

QuotedItem itemOf(const BillLine& line) {
    const QString what = (line.item.isEmpty() ? line.part : line.item) + " in " + line.element;
    const auto quantity = static_cast<double>(line.quantity);
    constexpr int digits = 4;
    return line.size ? QuotedItem{what, Bytes(QString::number(line.size->value() * quantity, 'g', digits).toDouble())}
                     : QuotedItem{what, Count(quantity)};
}

double extentIn(const std::vector<QuotedItem>& items, const QuotedItem& like) {
    double sum = 0;
    for (const QuotedItem& item : items) {
        if (item.what == like.what && item.extent.index() == like.extent.index()) {
            sum += std::visit([](auto extent) { return extent.value(); }, item.extent);
        }
    }
    return sum;
}

/// How much of this item `some` has for each that `all` has; 1 where that is as good as the same.
double shareIn(const std::vector<QuotedItem>& some, const std::vector<QuotedItem>& all, const QuotedItem& like) {
    const double share = extentIn(some, like) / extentIn(all, like);
    return share >= 1 - (std::holds_alternative<Bytes>(like.extent) ? sizeLeeway : 0) ? 1 : share;
}

/// Leaves in the line the share that was quoted, and returns the rest.
BillLine splitOff(BillLine& line, double quoted) {
    BillLine rest = line;
    if (line.size) {
        rest.unitPrice = rest.unitPrice ? std::optional(*rest.unitPrice * (1 - quoted)) : std::nullopt;
    } else {
        line.quantity = std::llround(static_cast<double>(line.quantity) * quoted);
        rest.quantity -= line.quantity;
    }
    rest.name = phrase("%1, beyond the quote", line.name);
    rest.amount = rest.unitPrice ? std::optional(*rest.unitPrice * static_cast<double>(rest.quantity)) : std::nullopt;
    return rest;
}

} // namespace

QuoteStanding applyQuote(std::vector<BillLine>& bill, const Quote& quote) {
    // A quote for a platform covers its licence and installation. The staff who run it are nobody's to sell.
    const auto isNamed = [&](const BillLine& line) {
        return quote.covers.contains(line.element) && line.group != CostGroup::Operation;
    };
    QuoteStanding standing;
    for (const BillLine& line : bill) {
        if (isNamed(line)) {
            standing.covered.push_back(itemOf(line));
        }
    }
    const std::vector<QuotedItem>& quoted = quote.items.empty() ? standing.covered : quote.items;
    for (const QuotedItem& item : quoted) {
        if (shareIn(standing.covered, quoted, item) < 1) {
            standing.gone << codec::quotedItem().spell(item);
        }
    }
    if (standing.lapsed()) {
        return standing;
    }
    const QString vendor = quote.vendor.isEmpty() ? phrase("Quote") : quote.vendor;
    bool onlyRented = !quote.covers.isEmpty();
    std::vector<BillLine> lines;
    for (BillLine& line : bill) {
        const double share = isNamed(line) ? shareIn(quoted, standing.covered, itemOf(line)) : 0;
        std::optional<BillLine> rest;
        if (isNamed(line) && share < 1) {
            const Message name = line.name;
            rest = share > 0 ? std::optional(splitOff(line, share)) : std::nullopt;
            standing.added << (line.size ? phrase("%1 of %2", Share(1 - share), name)
                                         : phrase("%1 × %2", rest.value_or(line).quantity, name));
        }
        if (share > 0) {
            standing.replaced += line.amount.value_or(Price{}).once() * share;
            line.unitPrice = line.amount = std::nullopt;
            line.quotedBy = vendor;
            onlyRented = onlyRented && line.group == CostGroup::Cloud;
        }
        lines.push_back(std::move(line));
        if (rest) {
            lines.push_back(*std::move(rest));
        }
    }
    lines.push_back({.part = vendor,
                     .name = phrase("Quote by %1", vendor),
                     .group = onlyRented ? CostGroup::Cloud : CostGroup::Quotes,
                     .unitPrice = quote.amount,
                     .amount = quote.amount,
                     .source = {Grade::Entered, quote.vendor, quote.date}});
    bill = std::move(lines);
    return standing;
}

} // namespace millrace
