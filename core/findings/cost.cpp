#include "core/base/abridged.h"
#include "core/cost/metered.h"
#include "core/design/deal.h"
#include "core/design/records.h"
#include "core/design/site.h"
#include "core/findings/findings.h"

namespace millrace {
namespace {

template <class Chosen>
Money overTerm(const Cost& cost, Chosen chosen) {
    Money sum;
    for (const BillLine& line : cost.bill) {
        sum += line.amount && chosen(line) ? line.amount->once() + line.amount->recurring() * cost.term : Money();
    }
    return sum;
}

void checkUnpriced(const Cost& cost, Findings& found) {
    if (cost.unpriced.isEmpty()) {
        return;
    }
    QStringList elements;
    for (const BillLine& line : cost.bill) {
        if (line.unpriced() && !elements.contains(line.element)) {
            elements << line.element;
        }
    }
    found.add("unpriced", Severity::Medium, elements, phrase("The cost is incomplete"),
              phrase("There is no price for %1, so the total is a floor.", listed(cost.unpricedNames())),
              phrase("Enter their prices, or a quote that covers them. A price per TB also needs the usable size."),
              phrase("Check a written quote against the bill, line by line."));
}

/// Things in the total that a reader would not take for the recommended storage.
void checkPassengers(const Model& model, const Cost& cost, Findings& found) {
    for (const StorageSystem& system : model.systems) {
        const QStringList own = system.platform->allNodes() << system.id();
        const Money spent = overTerm(
            cost, [&](const BillLine& line) { return own.contains(line.element) && line.group != CostGroup::Compute; });
        if (!system.used && spent > Money() && std::ranges::any_of(model.systems, &StorageSystem::used)) {
            found.add("unused-platform", Severity::High, {system.id()},
                      phrase("%1 is bought but not used", system.name()),
                      phrase("No workload uses %1, yet it adds %2 to the total, before support and energy.",
                             system.name(), spent),
                      phrase("Delete it, or point a workload at it."), phrase("Ask who will use it, and for what."));
        }
    }
    QStringList nodes;
    Fix fix{phrase("Mark them as owned")};
    const Money gpus = overTerm(cost, [&](const BillLine& line) {
        if (line.group == CostGroup::Compute) {
            nodes << line.element;
            fix.changes.push_back({line.element, "existing", {"true"}});
        }
        return line.group == CostGroup::Compute;
    });
    if (gpus > Money()) {
        found.add("gpus-in-cost", Severity::Medium, nodes, phrase("The cost includes the GPU nodes"),
                  phrase("The GPU nodes are %1 of the total of %2, before their support and energy.", gpus,
                         *cost.total.value),
                  phrase("For the cost of the storage alone, mark them as owned."),
                  phrase("Ask whether the GPU nodes come out of the same budget."), fix);
    }
}

void checkMetered(const Model& model, const Cost& cost, const Job& job, Findings& found) {
    if (const auto cloud = remoteCloudOf(model, job)) {
        const Money egress = overTerm(cost, [&](const BillLine& line) { return line.element == job.id(); });
        found.add(
            "cloud-from-premises", Severity::High, {job.id(), job.system->id()},
            phrase("The data is in %1, and the GPUs are not", labelOf(*cloud)),
            phrase("Every read by %1 crosses a wide-area link, whose delay and price are not in these figures.",
                   job.name()) +
                (egress > Money() ? phrase(" If it never stops, egress costs %1 over the term.", egress) : QString()),
            phrase("Run the job in that cloud, or keep a copy of the data beside the GPUs."),
            phrase("Run the bandwidth and latency tests over the real link."));
    }
    for (const NodeGroup* group : job.system ? job.system->dataGroups() : std::vector<const NodeGroup*>()) {
        if (group->part.readPricePerTb && job.bytesRead) {
            found.add("metered-reads", Severity::Medium, {group->id()}, phrase("Every read is billed"),
                      phrase("One run of %1 pays up to %2 for its reads. The total assumes that it runs again "
                             "and again for the whole term.",
                             job.name(), group->part.readPricePerTb->amount * (*job.bytesRead / unit::tB)),
                      phrase("Set the term to the time in which it will run, cache the data, or choose "
                             "provisioned throughput."),
                      phrase("Read the charge for one epoch from the bill."));
        }
    }
}

/// Findings reach the customer, so they give sums times `markup`.
void checkScope(const Quote& quote, const QuoteStanding& standing, double markup, Findings& found) {
    constexpr double leastBelievable = 0.05;
    if (quote.amount->period == Price::Period::Once && quote.amount->amount < standing.replaced * leastBelievable) {
        found.add("quote-implausible", Severity::High, quote.covers, phrase("A quote that cannot be right"),
                  phrase("A quote of %1 stands for what is estimated at %2.", *quote.amount * markup,
                         standing.replaced * markup),
                  phrase("Look for a lost k or M, or for elements that it does not really cover."),
                  phrase("Check the quote against the bill, line by line."));
    }
    if (!standing.lapsed() && standing.added.isEmpty()) {
        return;
    }
    const QString name = quote.vendor.isEmpty() ? phrase("A quote") : phrase("The quote by %1", quote.vendor);
    found.add(standing.lapsed() ? "quote-lapsed" : "quote-outgrown", Severity::Medium, quote.covers,
              standing.lapsed() ? phrase("A quote no longer applies") : phrase("The design has outgrown a quote"),
              standing.lapsed()
                  ? phrase("%1 was for %2, which the design no longer has. The cost is estimated without it.", name,
                           listed(abridged(standing.gone)))
                  : phrase("%1 does not include %2. The cost adds an estimate for that.", name,
                           listed(abridged(standing.added))),
              phrase("Ask for a quote of the design as it stands. If this one is, clear its “Quoted for”."),
              phrase("Check the quote against the bill, line by line."));
}

} // namespace

void findCostRisks(const Analysis& analysis, Findings& found) {
    const Cost& cost = analysis.result.cost;
    checkUnpriced(cost, found);
    checkPassengers(analysis.model, cost, found);
    for (const Job& job : analysis.model.jobs) {
        checkMetered(analysis.model, cost, job, found);
    }
    const double markup = markupOf(*analysis.model.design.site);
    for (auto standing = cost.quotes.begin(); const Quote& quote : analysis.model.design.quotes) {
        checkScope(quote, *standing++, markup, found);
        if (!quote.validUntil.isEmpty() && quote.validUntil < analysis.today) {
            found.add("quote-expired", Severity::Medium, quote.covers, phrase("A quote has expired"),
                      phrase("The quote of %1 by %2 was valid until %3.", *quote.amount * markup, quote.vendor,
                             quote.validUntil),
                      phrase("Ask for a new one."), phrase("Compare the new quote with the old, line by line."));
        }
    }
}

} // namespace millrace
