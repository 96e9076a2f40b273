#include "core/cost/phase_cost.h"

#include "core/cost/price_draws.h"
#include "core/cost/selling.h"
#include "core/design/defaults.h"
#include "core/result/working.h"

#include <cmath>

namespace millrace {
namespace {

bool isSameItem(const BillLine& one, const BillLine& other) {
    return one.element == other.element && one.part == other.part && one.item == other.item &&
           one.group == other.group && one.quotedBy == other.quotedBy;
}

std::optional<BillLine> increaseOf(BillLine line, const BillLine& was) {
    if (line.unitPrice == was.unitPrice) {
        line.quantity -= was.quantity;
        line.amount =
            line.unitPrice ? std::optional(*line.unitPrice * static_cast<double>(line.quantity)) : std::nullopt;
        return line.quantity > 0 ? std::optional(line) : std::nullopt;
    }
    if (line.amount && was.amount) {
        constexpr Money trace{0.005};
        const Price more{line.amount->amount - was.amount->amount, line.amount->period};
        if (more.amount < trace && (more.period == Price::Period::Once || more.amount + trace > Money())) {
            return std::nullopt;
        }
        line.name = line.quantity > was.quantity ? line.name : phrase("%1 (the change)", line.name);
        line.quantity = std::max(line.quantity - was.quantity, 1LL);
        line.amount = more;
        line.unitPrice = more * (1.0 / static_cast<double>(line.quantity));
    }
    return line;
}

} // namespace

std::vector<BillLine> linesAdded(const Cost& before, const Cost& after) {
    std::vector<BillLine> added;
    std::vector<BillLine> unmatched = before.bill;
    for (const BillLine& line : after.bill) {
        const auto was = std::ranges::find_if(unmatched, [&](const BillLine& old) { return isSameItem(old, line); });
        if (was == unmatched.end()) {
            added.push_back(line);
            continue;
        }
        if (const auto more = increaseOf(line, *was)) {
            added.push_back(*more);
        }
        unmatched.erase(was);
    }
    return added;
}

void addPhaseCost(Cost& cost, const PhaseResult& phase, Money energy, const Site& site) {
    const Seconds left = cost.term - phase.start;
    if (left <= Seconds()) {
        return;
    }
    const Share support = site.support.value_or(usualSupport) * (left / unit::year);
    const Money before = cost.uncertainTotal.estimate;
    cost.uncertainTotal.estimate += energy * (left / cost.term);
    for (const BillLine& line : phase.bill) {
        if (line.amount) {
            const Money once = line.amount->once();
            addExposure(cost.uncertainTotal, line,
                        once + (carriesSupport(line) ? once * support : Money()) + line.amount->recurring() * left);
            cost.estimated = cost.estimated || line.source.grade != Grade::Entered;
        } else if (line.unpriced() && !cost.unpriced.contains(line.part)) {
            cost.unpriced << line.part;
            cost.unpricedLater << line.name;
        }
    }
    const Money added = cost.uncertainTotal.estimate - before;
    for (size_t year = 0; year < cost.byYear.size(); ++year) {
        const Seconds from = unit::year * static_cast<double>(year);
        const Seconds to = std::min(from + unit::year, cost.term);
        const Money bought = phase.start >= from && phase.start < to ? phase.purchase : Money();
        cost.boughtByYear[year] += bought;
        cost.byYear[year] +=
            bought + (added - phase.purchase) * (std::max(to - std::max(from, phase.start), Seconds()) / left);
    }
    const Step step{phrase("%1, from its date on", phase.name),
                    "+ " + Message(added),
                    {},
                    Source{cost.estimated ? Grade::Estimate : Grade::Entered}};
    const auto extend = [&](Figure<Money>& figure, const Message& label) {
        Steps steps = figure.working.steps;
        steps.resize(std::max<size_t>(steps.size(), 1) - 1);
        steps.push_back(step);
        figure = worked(figure.value.value_or(Money()) + added, label, steps, figure.working.formula);
    };
    extend(cost.total, phrase("Total over %1", cost.term));
    extend(cost.laterPhases, phrase("Later phases"));
    if (!cost.uncertainTotal.exposures.empty()) {
        const auto [low, high] = rangeOf(cost.uncertainTotal);
        setRange(cost.total, low, high);
    }
    std::erase_if(cost.breakdown, [](const CostShare& share) { return share.group == CostGroup::LaterPhases; });
    cost.breakdown.push_back({CostGroup::LaterPhases, *cost.laterPhases.value});
}

} // namespace millrace
