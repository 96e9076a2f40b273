#include "core/report/topics/deal.h"

#include "core/base/phrase.h"
#include "core/cost/selling.h"
#include "core/report/bill_lines.h"
#include "core/report/topics/topics.h"

namespace millrace::report {

std::vector<DealLine> dealOf(const Cost& cost) {
    std::vector<DealLine> lines;
    DealLine supported;
    for (const PrintedLine& printed : printedBill(cost)) {
        const BillLine& line = printed.line;
        if (line.amount && isSold(line)) {
            const Money selling = line.amount->once() + line.amount->recurring() * cost.term;
            lines.push_back({recurs(line) ? phrase("%1, over %2", line.name, cost.term) : line.name,
                             line.partNumber.isEmpty() ? line.part : line.partNumber, line.quantity,
                             selling * line.list, selling * line.buying, selling});
            const Money once = carriesSupport(line) ? line.amount->once() : Money();
            supported.list += once * line.list;
            supported.buying += once * line.buying;
            supported.selling += once;
        }
    }
    if (cost.support.value > Money() && supported.selling > Money()) {
        const Share rate = *cost.support.value / supported.selling;
        lines.push_back({phrase("Support, over %1", cost.term),
                         {},
                         1,
                         supported.list * rate,
                         supported.buying * rate,
                         *cost.support.value});
    }
    return lines;
}

Topic sellersCostTopic(const Focus& focus) {
    Topic topic = costTopic(focus);
    const QString& remark = focus.result.cost.remarkOnDeal;
    if (!focus.result.cost.hasDeal && remark.isEmpty()) {
        return topic;
    }
    Table table{.title = phrase("List, buying and selling prices"),
                .lead = phrase("Internal. A customer's exports have only the selling prices."),
                .columns = {{phrase("Item")},
                            {phrase("Part number or id")},
                            {phrase("Quantity"), true},
                            {phrase("List"), true},
                            {phrase("Buying"), true},
                            {phrase("Selling"), true},
                            {phrase("Margin"), true}}};
    const auto add = [&](const DealLine& line) -> Row& {
        return table.add({{line.name},
                          {line.partNumber},
                          {line.quantity > 0 ? formatInteger(line.quantity) : QString()},
                          {inFull(line.list)},
                          {inFull(line.buying)},
                          {inFull(line.selling)},
                          {inFull(line.selling - line.buying)}});
    };
    if (!remark.isEmpty()) {
        table.title = remark;
    }
    DealLine all{.name = phrase("All that is sold")};
    for (const DealLine& line : dealOf(focus.result.cost)) {
        add(line);
        all.list += line.list;
        all.buying += line.buying;
        all.selling += line.selling;
    }
    add(all).total = true;
    topic.aspects.push_back({.name = phrase("Deal"), .exhibit = table});
    return topic;
}

} // namespace millrace::report
