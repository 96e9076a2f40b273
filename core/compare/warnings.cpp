#include "core/compare/warnings.h"

#include "core/base/abridged.h"
#include "core/base/parse.h"
#include "core/base/phrase.h"
#include "core/compare/differences.h"
#include "core/design/part.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/design/workload.h"
#include "core/present/render.h"

#include <QDate>

#include <ranges>
#include <set>

namespace millrace {
namespace {

using Warnings = std::vector<ComparisonWarning>;

QString quoted(const ComparedDesign& entry) {
    return phrase("“%1”", entry.name);
}

Message inBrief(const std::vector<Difference>& differences) {
    constexpr qsizetype mostNamed = 3;
    Messages items;
    for (const Difference& difference : differences) {
        items << phrase("%1 %2 against %3", difference.what, difference.after, difference.before);
    }
    return joined(abridged(items, mostNamed), "; ");
}

/// "5 years for “A” and “B”; 3 years for “C”". Empty if all that have a value agree.
template <class ValueOf>
Message disagreement(const Comparison& comparison, ValueOf valueOf) {
    using Held = std::pair<Message, QStringList>;
    std::vector<Held> values;
    for (const ComparedDesign& entry : comparison.designs) {
        if (const Message value = valueOf(entry); !value.isEmpty()) {
            Held* known = firstWhere(values, [&](const Held& each) { return areAlike(each.first, value); });
            (known ? *known : values.emplace_back(value, QStringList())).second << quoted(entry);
        }
    }
    const auto worded = [](const Held& each) { return phrase("%1 for %2", each.first, listed(each.second)); };
    return values.size() > 1 ? joined(mapped<Messages>(values, worded), "; ") : Message();
}

void warnOfWorkload(Warnings& warnings, const Comparison& comparison, const AlignedWorkload& job) {
    const auto workloadIn = [&](const ComparedDesign& entry) {
        return findById(entry.design.workloads, job.ids[&entry - comparison.designs.data()]);
    };
    const ComparedDesign* model = &comparison.designs[comparison.baseline];
    QStringList lacking;
    for (const ComparedDesign& entry : comparison.designs) {
        const Workload* workload = workloadIn(entry);
        if (!workload) {
            lacking << quoted(entry);
        } else if (!workloadIn(*model)) {
            model = &entry;
        } else if (const auto differences = demandDifferences(*workloadIn(*model), *workload); !differences.empty()) {
            warnings.push_back({"workloads", phrase("The workload %1 differs between %2 and %3: %4.", job.name,
                                                    quoted(entry), quoted(*model), inBrief(differences))});
        }
    }
    if (!lacking.isEmpty()) {
        warnings.push_back({"workloads", phrase("The workload %1 is missing from %2.", job.name, listed(lacking))});
    }
    const Message gpus = disagreement(comparison, [&](const ComparedDesign& entry) {
        const WorkloadResult* solved = comparison.jobIn(static_cast<size_t>(&entry - comparison.designs.data()), job);
        return solved ? phrase("%1 GPUs in %2", solved->gpus, counted(solved->clients, "%1 node", "%1 nodes"))
                      : QString();
    });
    if (!gpus.isEmpty()) {
        warnings.push_back({"gpus", phrase("The workload %1 runs on different clients: %2.", job.name, gpus)});
    }
}

/// "2026-Q3", from that or from a month or a day in it. Empty for anything else.
QString quarterOf(const QString& date) {
    if (const QDate month = QDate::fromString(date.left(7), u"yyyy-MM"); month.isValid()) {
        return QStringLiteral("%1-Q%2").arg(month.year()).arg((month.month() + 2) / 3);
    }
    return date.mid(4, 2) == "-Q" ? date : QString();
}

/// The quarter of its newest price: a catalog's entries were not all looked up on one day.
QString priceDateOf(const ComparedDesign& entry) {
    QString newest;
    for (const BillLine& line : entry.result.cost.bill) {
        newest = line.amount ? std::max(newest, quarterOf(line.source.date)) : newest;
    }
    for (const Quote& quote : entry.design.quotes) {
        newest = std::max(newest, quarterOf(quote.date));
    }
    return newest;
}

void warnOfPrices(Warnings& warnings, const Comparison& comparison) {
    if (const Message dates = disagreement(comparison, priceDateOf); !dates.isEmpty()) {
        warnings.push_back({"price_dates", phrase("The prices date from different times: %1.", dates)});
    }
    const Message phases = disagreement(comparison, [](const ComparedDesign& entry) {
        const std::vector<PhaseResult>& all = entry.result.phases;
        return all.empty() ? phrase("no later phase")
                           : phrase("growth to %1 GPUs by %2", all.back().gpus, all.back().date);
    });
    if (!phases.isEmpty()) {
        warnings.push_back({"phases", phrase("The totals are not for the same growth: there is %1.", phases)});
    }
    const auto dealOf = [](const ComparedDesign& entry) {
        const Site& site = *entry.design.site;
        return std::tuple(site.discount, site.vendorDiscounts, site.margin);
    };
    auto buyers =
        comparison.designs | std::views::filter([](const auto& entry) { return !entry.result.cost.bill.empty(); });
    if (std::ranges::adjacent_find(buyers, std::not_equal_to(), dealOf) != buyers.end()) {
        warnings.push_back({"deals", phrase("The designs are not priced on the same terms.")});
    }
    std::map<QString, QString> bought;
    for (const ComparedDesign& entry : comparison.designs) {
        for (const BillLine& line : entry.result.cost.bill) {
            if (const Part* part = findById(entry.design.parts, line.part)) {
                bought[part->id] = part->displayName();
            }
        }
    }
    for (const auto& part : bought) {
        std::set<std::optional<Share>> discounts;
        const Message prices = disagreement(comparison, [&](const ComparedDesign& entry) {
            const auto& bill = entry.result.cost.bill;
            const auto line = std::ranges::find(bill, part.first, &BillLine::part);
            const Part* copy = line != bill.end() && line->amount ? findById(entry.design.parts, part.first) : nullptr;
            if (copy) {
                discounts.insert(line->source.discount);
            }
            return !copy              ? QString()
                   : copy->pricePerTb ? phrase("%1 and %2 per TB", copy->price.value_or(Price()), *copy->pricePerTb)
                   : copy->price      ? Message(*copy->price)
                                      : QString();
        });
        if (!prices.isEmpty()) {
            // Warnings are printed for the customer, who could work out a discount from the two prices.
            warnings.push_back({"prices", discounts.size() > 1
                                              ? phrase("%1 is priced differently.", part.second)
                                              : phrase("%1 is priced differently: %2.", part.second, prices)});
        }
    }
    const Message bases = disagreement(comparison, [](const ComparedDesign& entry) {
        return !entry.design.quotes.empty()  ? phrase("quotes")
               : entry.result.cost.estimated ? phrase("only estimates")
                                             : QString();
    });
    if (!bases.isEmpty()) {
        warnings.push_back({"quotes", phrase("The costs are not equally firm: there are %1.", bases)});
    }
}

} // namespace

std::vector<ComparisonWarning> warningsOf(const Comparison& comparison) {
    Warnings warnings;
    for (const AlignedWorkload& job : comparison.workloads) {
        warnOfWorkload(warnings, comparison, job);
    }
    const Message terms =
        disagreement(comparison, [](const ComparedDesign& entry) { return Message(entry.result.cost.term); });
    if (!terms.isEmpty()) {
        warnings.push_back(
            {"terms", phrase("The terms differ: %1. All are ranked by their cost over %2.", terms, comparison.term)});
    }
    const Message currencies =
        disagreement(comparison, [](const ComparedDesign& entry) { return spellCurrency(entry.design.currency()); });
    if (!currencies.isEmpty()) {
        warnings.push_back({"currencies", phrase("The currencies or their rates differ: %1. Each is converted by its "
                                                 "own rate into dollars, and shown as the baseline is.",
                                                 currencies)});
    }
    const ComparedDesign& baseline = comparison.designs[comparison.baseline];
    QStringList todays;
    for (const ComparedDesign& entry : comparison.designs) {
        if (const auto differences = siteDifferences(*baseline.design.site, *entry.design.site); !differences.empty()) {
            warnings.push_back({"site", phrase("The site differs between %1 and %2: %3.", quoted(entry),
                                               quoted(baseline), inBrief(differences))});
        }
        if (entry.design.site->today == true) {
            todays << quoted(entry);
        }
    }
    warnOfPrices(warnings, comparison);
    if (todays.size() > 1) {
        warnings.push_back(
            {"today", phrase("%1 are each marked as today's system. The first is taken.", listed(todays))});
    }
    return warnings;
}

} // namespace millrace
