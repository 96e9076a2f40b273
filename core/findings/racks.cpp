#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/findings/findings.h"
#include "core/result/rack_plan.h"

namespace millrace {
namespace {

QStringList nodesWhere(const RackPlan& plan, const std::function<bool(const RackedUnit&)>& holds) {
    QStringList nodes;
    for (const RackedUnit& unit : plan.units) {
        if (const QString& node = plan.equipmentOf(unit).node;
            holds(unit) && (nodes.isEmpty() || nodes.last() != node)) {
            nodes << node;
        }
    }
    return nodes;
}

} // namespace

void findRackRisks(const Analysis& analysis, Findings& found) {
    if (!analysis.result.racks) {
        return;
    }
    const RackPlan& plan = *analysis.result.racks;
    for (const StorageSystem& system : systemsWithData(analysis)) {
        const auto stops = std::ranges::count_if(analysis.result.domainFailures, [&](const Outage& outage) {
            return outage.domain == Outage::Domain::Rack && outage.platform == system.id() && !outage.available;
        });
        if (stops > 0) {
            found.add("rack-failure", system.outlastsRackOf ? Severity::High : Severity::Low, {system.id()},
                      phrase("The loss of a rack stops it"),
                      phrase("%1 is lost to some or all GPU nodes with %2 of the %3 racks.", system.name(),
                             stops == 1 ? phrase("one") : phrase("any of %1", stops), plan.racks.size()),
                      phrase("Feed each rack from two supplies, or protect the data across servers in several racks."),
                      phrase("Switch off each feed of those racks in turn, under load."));
        }
    }
    const QStringList unmetered =
        nodesWhere(plan, [](const RackedUnit& unit) { return !unit.takes.knowsPower && unit.rack >= 0; });
    if (!unmetered.isEmpty()) {
        found.add(
            "rack-power-unknown", Severity::Medium, unmetered, phrase("Some racks draw more than is shown"),
            phrase("The power of %1 is not known, so the racks were filled without it.", listed(plan.unknownPower)),
            phrase("Enter what the maker says that it draws."), phrase("Read each rack's meter under load."));
    }
    if (!plan.ratedPower.isEmpty()) {
        found.add("supply-rating", Severity::Low,
                  nodesWhere(plan, [](const RackedUnit& unit) { return unit.takes.rated; }),
                  phrase("Some power is a supply's rating"),
                  phrase("The power of %1 is what its supplies are rated for. It draws less, so fewer racks may do.",
                         listed(plan.ratedPower)),
                  phrase("Enter its real draw."), phrase("Read one unit's meter under load."));
    }
}

} // namespace millrace
