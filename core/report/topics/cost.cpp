#include "core/present/wording.h"
#include "core/report/bill_lines.h"
#include "core/report/topics/scale.h"
#include "core/report/topics/topics.h"

#include <cmath>

namespace millrace::report {
namespace {

/// A sum that leaves something out is only a floor, and one that leaves everything out is not known.
template <class Typed>
Fact floorFact(const Message& label, const Figure<Typed>& figure, bool incomplete) {
    Fact fact = incomplete ? factOf(label, figure) : expectedFact(label, figure);
    if (incomplete && figure.value) {
        fact.known = *figure.value > Typed();
        fact.value = fact.known ? phrase("at least %1", fact.value) : unknownText();
    }
    return fact;
}

Exhibit breakdownChart(const Cost& cost) {
    std::vector<CostShare> shares = cost.breakdown;
    std::erase_if(shares, [](const CostShare& share) { return share.overTerm <= Money(); });
    if (shares.empty()) {
        return {};
    }
    std::ranges::sort(shares, std::greater(), &CostShare::overTerm);
    const Scale<Money> scale = scaleFor(shares.front().overTerm, {cost.currency});
    BarChart chart{.title = phrase("Cost over %1", cost.term), .unit = scale.unit};
    for (const CostShare& share : shares) {
        chart.bars.push_back({.label = labelOf(share.group),
                              .span = {0, scale(share.overTerm)},
                              .text = share.overTerm,
                              .working = cost.total.working});
    }
    return chart;
}

std::vector<Fact> factsOf(const Focus& focus) {
    const Cost& cost = focus.result.cost;
    const bool unpriced = !cost.unpriced.isEmpty();
    std::vector facts{floorFact(phrase("Total over %1", cost.term), cost.total, unpriced)};
    if (cost.estimated) {
        facts.back().note = joined({phrase("budgetary"), facts.back().note}, ", ");
    }
    if (unpriced) {
        facts.push_back(statedFact(phrase("Items without a price"), formatInteger(cost.unpricedNames().size()),
                                   phrase("The totals leave out %1.", listed(cost.unpricedNames()))));
        facts.back().note = listed(cost.unpricedNames());
        facts.back().mark = Mark::Caution;
    }
    const auto addSum = [&]<class Typed>(const Message& label, const Figure<Typed>& figure, bool incomplete) {
        if (figure.value && (incomplete || *figure.value > Typed())) {
            facts.push_back(floorFact(label, figure, incomplete));
        }
    };
    addSum(phrase("Purchase"), cost.purchase, unpriced);
    addSum(phrase("Recurring fees and staff"), cost.monthly, false);
    addSum(phrase("Support over the term"), cost.support, false);
    addSum(phrase("Energy over the term"), cost.energy, !cost.unknownPower.isEmpty());
    addSum(phrase("Later phases, over the term"), cost.laterPhases, false);
    addSum(phrase("Per usable TB"), cost.perUsableTb, unpriced);
    addSum(phrase("Per GB/s of peak reads"), cost.perGBps, unpriced);
    if (focus.workload) {
        if (!focus.workload->onePass) {
            addSum(focus.result.workloads.size() > 1 ? phrase("Per run of %1", focus.workload->name)
                                                     : phrase("Per run"),
                   focus.workload->storageCost, unpriced);
        }
        addSum(phrase("GPU time wasted over the term"), focus.workload->wasted, false);
    }
    addSum(phrase("Power added"), cost.power, !cost.unknownPower.isEmpty());
    if (cost.power.value.value_or(Watts()) > Watts()) {
        facts.back().note = phrase("%1 of heat", cost.heat);
    }
    if (cost.rackUnits > 0 || !cost.unknownSize.isEmpty()) {
        const QString units = cost.unknownSize.isEmpty() ? formatInteger(cost.rackUnits)
                              : cost.rackUnits > 0       ? phrase("at least %1", cost.rackUnits)
                                                         : unknownText();
        facts.push_back(statedFact(phrase("Rack units added"), units, phrase("The height of all that is bought.")));
    }
    return facts;
}

/// Amounts are whole, so that the lines add up; a unit price is exact, so that it multiplies out to the amount.
Message priceText(const Price& price, Message::Form form = Message::Form::Whole) {
    return price.period == Price::Period::Once ? Message(price.amount, form) : Message(price);
}

/// Cents would lend an estimate a precision that it lacks. Small rates need theirs.
bool losesCents(const Price& price, const Source& source, const Currency& currency) {
    const double cents = std::round(currency.numberOf(price.amount) * 100);
    return source.unverified() && cents >= 100 * 100 && std::fmod(cents, 100) != 0;
}

/// The name, with the title that its element has in the diagram where other lines share the name.
Message itemName(const BillLine& line, const Result& result) {
    const Message title = usedIn(line, result);
    const bool repeated = std::ranges::count(result.cost.bill, line.name, &BillLine::name) > 1;
    return repeated && !title.isEmpty() ? phrase("%1 (%2)", line.name, title) : line.name;
}

Row billRow(const PrintedLine& printed, const Result& result) {
    const BillLine& line = printed.line;
    const QString basis = basisOf(line);
    const Message amount = line.amount       ? flagged(priceText(*line.amount), line.source.unverified())
                           : line.unpriced() ? unknownText()
                                             : QString();
    const Message each = !line.unitPrice ? QString()
                         : losesCents(*line.unitPrice, line.source, result.cost.currency)
                             ? phrase("≈ %1", priceText(*line.unitPrice))
                             : priceText(*line.unitPrice, Message::Form::Exact);
    Working working{line.amount ? phrase("Quantity times unit price.") : basis};
    if (line.amount) {
        working.steps = {{phrase("Unit price"), each, noteWithDiscount(line.source), line.source},
                         {phrase("Quantity"), phrase("× %1", line.quantity)},
                         {.label = phrase("Amount"), .value = priceText(*line.amount), .total = true}};
        if (!line.drivers.empty()) {
            working.formula =
                joined({working.formula, phrase("It moves with the price of %1.",
                                                listed(mapped<QStringList>(line.drivers, &PriceDriver::name)))});
        }
    }
    return {.cells = {{printed.elements.size() > 1 ? line.name : itemName(line, result),
                       line.name.plainText().contains(line.partNumber) ? QString() : line.partNumber},
                      {.text = basis, .mark = line.unpriced() ? Mark::Caution : Mark::None},
                      {formatInteger(line.quantity)},
                      {each},
                      {amount}},
            .elements = printed.elements,
            .working = working};
}

Table billTable(const Result& result) {
    const Cost& cost = result.cost;
    Table table{.title = phrase(result.phases.empty() ? "Bill of materials" : "Bill of materials of the first phase"),
                .columns = {{phrase("Item")},
                            {phrase("Price basis")},
                            {phrase("Quantity"), true},
                            {phrase("Unit price"), true},
                            {phrase("Amount"), true}}};
    const std::vector<PrintedLine> lines = printedBill(cost);
    const auto addLines = [&](bool recurring) {
        for (const PrintedLine& printed : lines) {
            if (recurs(printed.line) == recurring) {
                table.rows.push_back(billRow(printed, result));
            }
        }
    };
    const auto addTotal = [&](const Message& label, const Message& amount, const Working& working) {
        table.rows.push_back({.cells = {{label}, {}, {}, {}, {flagged(amount, working.unverified())}},
                              .working = working,
                              .total = true});
    };
    addLines(false);
    if (cost.purchase.value.value_or(Money()) > Money()) {
        addTotal(cost.unpriced.isEmpty() ? phrase("Purchase") : phrase("Purchase, of what has a price"),
                 inFull(*cost.purchase.value), cost.purchase.working);
    }
    addLines(true);
    if (cost.monthly.value.value_or(MoneyRate()) > MoneyRate()) {
        addTotal(phrase("Recurring fees and staff"), *cost.monthly.value, cost.monthly.working);
    }
    return table;
}

Table yearTable(const Cost& cost) {
    Table table{.title = phrase("Spending by year"),
                .columns = {{phrase("Year")},
                            {phrase("Purchase"), true},
                            {phrase("Support, fees, staff and energy"), true},
                            {phrase("Total"), true}}};
    const auto sum = [&](Money amount) { return Cell{amount > Money() ? Message(amount) : Message()}; };
    Money purchases;
    for (const Money spent : cost.byYear) {
        const Money bought = cost.boughtByYear[table.rows.size()];
        purchases += bought;
        table.add({{formatInteger(std::ssize(table.rows) + 1)}, sum(bought), sum(spent - bought), sum(spent)});
    }
    table
        .add({{cost.unpriced.isEmpty() ? phrase("All") : phrase("All that has a price")},
              sum(purchases),
              sum(*cost.total.value - purchases),
              sum(*cost.total.value)})
        .total = true;
    return table;
}

} // namespace

Message costSentence(const Result& result) {
    const Cost& cost = result.cost;
    const Message leftOut =
        cost.unpriced.isEmpty() ? QString() : phrase("No price is known for %1.", listed(cost.unpricedNames()));
    if (cost.total.value.value_or(Money()) <= Money()) {
        return leftOut.isEmpty() ? phrase("Nothing in this design has to be bought or rented.")
                                 : phrase("The cost is unknown. %1", leftOut);
    }
    const Money once = cost.purchase.value.value_or(Money());
    const Message purchase =
        once > Money() && once < *cost.total.value
            ? phrase(result.phases.empty() ? "Of that, %1 is the purchase."
                                           : "Of that, %1 is the first phase's purchase.",
                     leftOut.isEmpty() && isRough(cost.purchase) ? phrase("about %1", once) : Message(once))
            : QString();
    return joined(
        {leftOut.isEmpty() ? phrase("Over %1 the design costs %2.", cost.term, expectedWithRange(cost.total))
                           : phrase("Over %1 the design costs at least %2.", cost.term, qualified(cost.total)),
         purchase,
         cost.laterPhases.value > Money() ? phrase("Later phases account for %1.", *cost.laterPhases.value) : Message(),
         leftOut, cost.basis});
}

Topic costTopic(const Focus& focus) {
    const Cost& cost = focus.result.cost;
    if (cost.bill.empty() && cost.laterPhases.value <= Money()) {
        return {.whyEmpty = phrase("Nothing to buy yet. What is not marked as owned appears here with its price.")};
    }
    Topic topic{.aspects = {{.name = phrase("Breakdown"),
                             .summary = costSentence(focus.result),
                             .exhibit = breakdownChart(cost),
                             .facts = factsOf(focus)},
                            {.name = phrase("Bill"), .exhibit = billTable(focus.result)}}};
    if (cost.byYear.size() > 1 && (cost.purchase.value > Money() || cost.laterPhases.value)) {
        topic.aspects.push_back({.name = phrase("By year"), .exhibit = yearTable(cost)});
    }
    return topic;
}

} // namespace millrace::report
