#include "core/cost/cost.h"

#include "core/base/abridged.h"
#include "core/base/parse.h"
#include "core/cost/bill.h"
#include "core/cost/price_draws.h"
#include "core/cost/selling.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/result/working.h"

#include <QRegularExpression>

#include <cmath>

namespace millrace {
namespace {

template <class Amount>
UncertainSum sumOver(const std::vector<BillLine>& lines, Amount amountOf) {
    UncertainSum sum;
    for (const BillLine& line : lines) {
        if (line.amount) {
            addExposure(sum, line, amountOf(line));
        }
    }
    return sum;
}

template <class Typed, class Unit>
void setDrawnRange(Figure<Typed>& figure, const UncertainSum& sum, Unit per) {
    if (!sum.exposures.empty()) {
        const auto [low, high] = rangeOf(sum);
        setRange(figure, Typed(low / per), Typed(high / per));
    }
}

/// The purchase falls in the first year, and the rest runs evenly.
std::vector<Money> spendingByYear(const Cost& cost) {
    const MoneyRate running = (*cost.total.value - *cost.purchase.value) / cost.term;
    std::vector<Money> years;
    for (Seconds left = cost.term; left > unit::second; left = left - unit::year) {
        years.push_back(running * std::min(left, unit::year) + (years.empty() ? *cost.purchase.value : Money()));
    }
    return years;
}

Steps stepsByGroup(const std::vector<BillLine>& lines, Money (*part)(const Price&)) {
    std::map<CostGroup, std::pair<Money, Source>> groups;
    for (const BillLine& line : lines) {
        if (line.amount && part(*line.amount) > Money()) {
            auto& [sum, weakest] = groups[line.group];
            sum += part(*line.amount);
            weakest.grade = std::max(weakest.grade, line.source.grade);
        }
    }
    Steps steps;
    for (const auto& [group, entry] : groups) {
        steps.push_back({labelOf(group), (steps.empty() ? "" : "+ ") + Message(entry.first), {}, entry.second});
    }
    return steps;
}

Source statedOrEstimate(bool stated) {
    return {stated ? Grade::Entered : Grade::Estimate};
}

void addUnitCosts(Cost& cost, const Figure<Money>& storage, const Model& model, const Result& result) {
    Bytes usable;
    ByteRate read;
    for (const StorageSystem& system : model.systems) {
        const bool bought = std::ranges::any_of(cost.bill, [&](const BillLine& line) {
            return line.element == system.id() || system.platform->data.contains(line.element);
        });
        if (bought) {
            usable += result.platforms[system.index].capacity.usable.value.value_or(Bytes(NAN));
            read += result.platforms[system.index].read.expected.value.value_or(ByteRate(NAN));
        }
    }
    const QString why = cost.unpriced.isEmpty() ? phrase("No storage of known size and speed is added.")
                                                : phrase("Some parts have no price.");
    const auto per = [&](double units, const char* label, const Step& divisor) {
        if (!cost.unpriced.isEmpty() || std::isnan(units) || units <= 0) {
            return unknown<Money>(why);
        }
        Figure<Money> figure =
            worked(*storage.value / units, phrase(label),
                   {given("Total over the term, without GPU nodes", *storage.value, doubtIn(cost.total)), divisor});
        setRange(figure, storage.lowest() / units, storage.highest() / units);
        return figure;
    };
    cost.perUsableTb = per((usable / unit::tB).value(), "For each usable TB", over("Usable", usable));
    cost.perGBps = per((read / unit::gBps).value(), "For each GB/s of reads", over("Expected peak read", read));
}

/// What no quote covers, and the design does not state.
QStringList runningEstimates(const Cost& cost, const Site& site) {
    QStringList items;
    if (cost.estimated) {
        items << phrase("staff time");
    }
    if (cost.support.value > Money() && !site.support) {
        items << phrase("support");
    }
    if (cost.energy.value > Money()) {
        items << phrase("energy");
    }
    return items;
}

QString currencyText(const Design& design) {
    const Currency currency = design.currency();
    return currency.code == usDollar ? phrase("US dollars")
                                     : phrase("%1 (%2)", currency.code.data(), spellCurrency(currency));
}

/// Empty unless there is a quote, and nothing that a vendor sells is left to an estimate or without a price.
QString quotedBasis(const Cost& cost, const Design& design) {
    const auto sold = [](const BillLine& line) { return line.amount && line.group != CostGroup::Operation; };
    if (design.quotes.empty() || std::ranges::any_of(cost.quotes, &QuoteStanding::lapsed) || !cost.unpriced.isEmpty() ||
        std::ranges::any_of(cost.bill,
                            [&](const BillLine& line) { return sold(line) && line.source.grade != Grade::Entered; })) {
        return {};
    }
    QStringList vendors;
    for (const Quote& quote : design.quotes) {
        vendors << (quote.vendor.isEmpty() ? phrase("an unnamed vendor") : quote.vendor);
    }
    vendors.removeDuplicates();
    // Each quote is a line of the bill.
    const QString quoted = phrase(std::ranges::count_if(cost.bill, sold) > std::ssize(design.quotes)
                                      ? "In %2, as quoted by %1 or entered in the design."
                                      : "In %2, as quoted by %1.",
                                  listed(vendors), currencyText(design));
    const QStringList estimates = runningEstimates(cost, *design.site);
    return estimates.isEmpty() ? quoted : phrase("%1 Still estimated: %2.", quoted, listed(estimates));
}

QString basisOf(const Cost& cost, const Design& design) {
    if (QString quoted = quotedBasis(cost, design); !quoted.isEmpty()) {
        return quoted;
    }
    QStringList dates;
    for (const BillLine& line : cost.bill) {
        if (line.amount && line.source.grade != Grade::Entered && !line.source.date.isEmpty()) {
            static const QRegularExpression year(R"(\d{4})");
            dates << year.match(line.source.date)
                         .capturedTexts(); // The year says enough here; the sources give the month.
        }
    }
    dates.removeDuplicates();
    dates.sort();
    if (!cost.estimated) {
        return cost.bill.empty() ? phrase("The design adds nothing that costs money.")
                                 : phrase("Every price is quoted or was entered in the design.");
    }
    if (!std::ranges::all_of(cost.quotes, &QuoteStanding::lapsed)) {
        return dates.isEmpty() ? phrase("Partly quoted. The rest is a budgetary estimate in %1.", currencyText(design))
                               : phrase("Partly quoted. The rest is a budgetary estimate in %2 at the prices of %1.",
                                        listed(dates), currencyText(design));
    }
    return dates.isEmpty() ? phrase("A budgetary estimate in %1, until it is quoted.", currencyText(design))
                           : phrase("A budgetary estimate in %2 at the prices of %1, until it is quoted.",
                                    listed(dates), currencyText(design));
}

} // namespace

Money costOverTerm(const Model& model, const Price& price, Watts power, int rackUnits) {
    const Site& site = *model.design.site;
    const Share support = site.support.value_or(usualSupport) * (model.term() / unit::year);
    const auto overTerm = [&](std::optional<Price> each) {
        return each ? each->once() + each->recurring() * model.term() : Money();
    };
    return overTerm(price) + price.once() * support +
           power * site.pue.value_or(usualPue) * model.term() * site.powerPrice.value_or(usualPowerPrice) +
           overTerm(site.colocation) * (power / Watts(1000)) + overTerm(site.rackUnitPrice) * rackUnits;
}

Cost costOf(const Model& model, const Result& result) {
    const Site& site = *model.design.site;
    Bill bill = billOf(model, result);
    Cost cost{.term = model.term(),
              .currency = model.design.currency(),
              .bill = std::move(bill.lines),
              .quotes = std::move(bill.quotes),
              .rackUnits = bill.rackUnits,
              .unknownPower = bill.unknownPower,
              .unknownSize = bill.unknownSize};
    std::map<CostGroup, Money> overTerm;
    for (const BillLine& line : cost.bill) {
        if (line.amount) {
            overTerm[line.group] += line.amount->once() + line.amount->recurring() * cost.term;
            cost.buying += line.amount->once() * line.buying;
            cost.hasDeal = cost.hasDeal || line.resold() || line.list != unit::whole;
            cost.estimated = cost.estimated || line.source.grade != Grade::Entered;
        } else if (line.unpriced() && !cost.unpriced.contains(line.part)) {
            cost.unpriced << line.part;
        }
    }

    cost.remarkOnDeal = remarkOnDiscounts(cost.bill, site);

    const UncertainSum once = sumOver(cost.bill, [](const BillLine& line) { return line.amount->once(); });
    cost.purchase = worked(once.estimate, phrase("Purchase"),
                           stepsByGroup(cost.bill, [](const Price& price) { return price.once(); }));
    setDrawnRange(cost.purchase, once, 1.0);
    const UncertainSum monthly =
        sumOver(cost.bill, [](const BillLine& line) { return line.amount->recurring() * unit::month; });
    cost.monthly = worked(monthly.estimate / unit::month, phrase("Recurring"),
                          stepsByGroup(cost.bill, [](const Price& price) { return price.recurring() * unit::month; }));
    setDrawnRange(cost.monthly, monthly, unit::month);

    const auto supportedIn = [](const BillLine& line) { return carriesSupport(line) ? line.amount->once() : Money(); };
    const Money supported = sumOver(cost.bill, supportedIn).estimate;
    const double years = (cost.term / unit::year).value();
    const Share support = site.support.value_or(usualSupport);
    cost.support =
        worked(supported * support * years, phrase("Support"),
               {given("Purchase, less installation", supported),
                times("Support a year", support, statedOrEstimate(site.support.has_value())), times("Years", years)});

    cost.power = worked(bill.power, phrase("Power of what is added"), {},
                        bill.unknownPower.isEmpty()
                            ? QString()
                            : phrase("At least: none is known for %1.", listed(abridged(bill.unknownPower))));
    cost.heat = phrase("%1 BTU/h", btuPerHour(bill.power));
    const double pue = site.pue.value_or(usualPue);
    const EnergyPrice powerPrice = site.powerPrice.value_or(usualPowerPrice);
    cost.energy = worked(bill.power * pue * cost.term * powerPrice, phrase("Energy"), cost.power,
                         {times("PUE", pue, statedOrEstimate(site.pue.has_value())), times("Term", cost.term),
                          times("Price", powerPrice, statedOrEstimate(site.powerPrice.has_value()))});

    overTerm[CostGroup::Support] = *cost.support.value;
    overTerm[CostGroup::Energy] = *cost.energy.value;
    for (const auto& [group, amount] : overTerm) {
        if (amount > Money()) {
            cost.breakdown.push_back({group, amount});
        }
    }
    const auto overTheTerm = [&](const BillLine& line) {
        return line.amount->once() + line.amount->recurring() * cost.term + supportedIn(line) * support * years;
    };
    cost.uncertainTotal = sumOver(cost.bill, overTheTerm);
    cost.uncertainTotal.estimate += *cost.energy.value;
    cost.basis = basisOf(cost, model.design);
    cost.total = worked(cost.uncertainTotal.estimate,
                        phrase(cost.unpriced.isEmpty() ? "Total over %1" : "Total over %1, at least", cost.term),
                        {given("Purchase", once.estimate, doubtIn(cost.purchase)),
                         plus("Recurring, over the term", *cost.monthly.value * cost.term, doubtIn(cost.monthly)),
                         plus("Support", *cost.support.value), plus("Energy", *cost.energy.value)},
                        cost.basis);
    setDrawnRange(cost.total, cost.uncertainTotal, 1.0);
    cost.byYear = spendingByYear(cost);
    cost.boughtByYear = {*cost.purchase.value};
    cost.boughtByYear.resize(cost.byYear.size());

    UncertainSum withoutGpus = sumOver(cost.bill, [&](const BillLine& line) {
        return line.group == CostGroup::Compute ? Money() : overTheTerm(line);
    });
    withoutGpus.estimate += *cost.energy.value - costOverTerm(model, {}, bill.computePower, bill.computeRackUnits);
    Figure<Money> storage{withoutGpus.estimate};
    setDrawnRange(storage, withoutGpus, 1.0);
    addUnitCosts(cost, storage, model, result);
    return cost;
}

Messages Cost::unpricedNames() const {
    Messages names = unpricedLater;
    for (const BillLine& line : bill) {
        if (line.unpriced()) {
            names << line.name;
        }
    }
    return withoutRepeats(names);
}

} // namespace millrace
