#include "core/report/spreadsheet/bill.h"

#include "core/base/csv.h"
#include "core/base/phrase.h"
#include "core/report/bill_lines.h"
#include "core/report/spreadsheet/cell_text.h"

namespace millrace::report {
namespace {

Money onceOrMonthly(const Price& price) {
    return price.once() + (price.recurring() * unit::month);
}

QString csvText(const QString& text) {
    return withFormulaGuard(cellText(text.simplified()).trimmed());
}

QString csvNumber(std::optional<Money> amount, const Currency& currency, int mostDecimals) {
    QString text = amount ? QString::number(currency.numberOf(*amount), 'f', mostDecimals) : QString();
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.'))) {
        text.chop(1);
    }
    return text;
}

} // namespace

PurchaseOrder orderOf(const Proposal& proposal, size_t phase) {
    const Result& result = proposal.subject.result;
    const bool hidePrices = proposal.style.hidePrices;
    PurchaseOrder order;
    for (const PrintedLine& printed :
         printedBill({.bill = phase == 0 ? result.cost.bill : result.phases[phase].bill})) {
        const BillLine& line = printed.line;
        if (hidePrices && isQuote(line)) {
            continue;
        }
        OrderLine entry{render(line.part, proposal.style), render(line.name, proposal.style),
                        render(usedIn(printed, result), proposal.style), line.quantity};
        entry.partNumber = render(line.partNumber, proposal.style);
        if (hidePrices) {
            entry.basis = phrase("Price not shown");
        } else {
            entry.unitPrice = line.unitPrice.transform(onceOrMonthly);
            entry.amount = line.amount.transform(onceOrMonthly);
            const auto discount = proposal.discountsShown && line.amount ? line.source.discount : std::nullopt;
            entry.basis = render(noteWithDiscount({.note = basisOf(line), .discount = discount}), proposal.style);
        }
        (recurs(line) ? order.recurring : order.purchase).push_back(std::move(entry));
    }
    return order;
}

QByteArray billCsv(const Proposal& proposal) {
    const Currency& currency = proposal.style.currency;
    std::vector<QStringList> rows{
        {"part", "name", "quantity", "unit_price", "amount", "basis", "used_in", "currency", "part_number"}};
    std::ranges::transform(orderOf(proposal).purchase, std::back_inserter(rows), [&](const OrderLine& line) {
        return QStringList{csvText(line.part),
                           csvText(line.name),
                           QString::number(line.quantity),
                           csvNumber(line.unitPrice, currency, 6),
                           csvNumber(line.amount, currency, 2),
                           csvText(line.basis),
                           csvText(line.usedIn),
                           currency.code.data(),
                           csvText(line.partNumber)};
    });
    return joinCsv(rows);
}

} // namespace millrace::report
