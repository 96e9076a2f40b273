#include "core/report/spreadsheet/bill.h"

#include "core/base/csv.h"
#include "core/base/notation.h"
#include "core/present/wording.h"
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

QString csvNumber(std::optional<Money> amount, int mostDecimals) {
    QString text = amount ? QString::number(notation().currency.numberOf(*amount), 'f', mostDecimals) : QString();
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.'))) {
        text.chop(1);
    }
    return text;
}

} // namespace

Order orderOf(const Proposal& proposal) {
    const Result& result = proposal.subject.result;
    const bool hidePrices = proposal.pricesHidden;
    Order order;
    for (const BillLine& line : result.cost.bill) {
        if (hidePrices && isQuote(line)) {
            continue;
        }
        OrderLine entry{line.part, line.name, usedIn(line, result), line.quantity};
        if (hidePrices) {
            entry.part = withheld(entry.part);
            entry.name = withheld(entry.name);
            entry.basis = phrase("Price not shown");
        } else {
            entry.unitPrice = line.unitPrice.transform(onceOrMonthly);
            entry.amount = line.amount.transform(onceOrMonthly);
            const auto discount = proposal.discountsShown && line.amount ? line.source.discount : std::nullopt;
            entry.basis = noteWithDiscount({.note = basisOf(line), .discount = discount});
        }
        (recurs(line) ? order.recurring : order.purchase).push_back(std::move(entry));
    }
    return order;
}

QByteArray billCsv(const Proposal& proposal) {
    const NotationScope scope(proposal.subject.result.cost.currency);
    std::vector<QStringList> rows{{"part", "name", "quantity", "unit_price", "amount", "basis", "used_in", "currency"}};
    std::ranges::transform(orderOf(proposal).purchase, std::back_inserter(rows), [](const OrderLine& line) {
        return QStringList{csvText(line.part),
                           csvText(line.name),
                           QString::number(line.quantity),
                           csvNumber(line.unitPrice, 6),
                           csvNumber(line.amount, 2),
                           csvText(line.basis),
                           csvText(line.usedIn),
                           notation().currency.code.data()};
    });
    return joinCsv(rows);
}

} // namespace millrace::report
