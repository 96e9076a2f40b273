#include "core/analysis/checks.h"
#include "core/base/abridged.h"
#include "core/base/lists.h"
#include "core/base/phrase.h"
#include "core/model/footprint.h"
#include "core/model/layout.h"
#include "core/platforms/rules.h"
#include "core/result/rack_plan.h"

namespace millrace {
namespace {

/// Why the placing says nothing sure of this platform; empty if it does.
QString doubtOfPlacing(const Analysis& analysis, const StorageSystem& system) {
    const RackPlan& plan = *analysis.result.racks;
    std::vector<bool> matters(analysis.model.groups.size());
    for (const NodeGroup& group : analysis.model.groups) {
        const auto touches = [&](const CableBundle* wire) { return wire->touches(group); };
        matters[group.index] =
            standsInRack(group.part) && !neverFails(group) &&
            ((group.is(Kind::Switch) && std::ranges::any_of(analysis.paths[system.index], touches)) ||
             system.platform->allNodes().contains(group.id()));
    }
    for (const RackedUnit& unit : plan.units) {
        const Equipment& like = plan.equipmentOf(unit);
        if (matters[like.group] && unit.rack < 0) {
            return phrase("%1 has no place in a rack.", like.name);
        }
        if (matters[like.group] && unit.owned && !unit.pinned && like.kind != Kind::Compute) {
            return phrase("%1 would outlast it as placed here, but where the owned %2 stand is not known. Pin them.",
                          system.name(), like.name);
        }
    }
    return {};
}

} // namespace

Check rackFitCheck(const RackPlan& plan) {
    Check check{.kind = CheckKind::RackFit, .title = labelOf(CheckKind::RackFit), .status = Status::Pass};
    for (const RackProblem& problem : plan.problems) {
        check.status = std::min(check.status, problem.status);
    }
    Messages reasons;
    for (const RackProblem& problem : plan.problems) {
        if (problem.status == check.status) {
            reasons << problem.text;
            check.elements << problem.element;
        }
    }
    check.elements.removeAll(QString());
    check.reason = joined(reasons.mid(0, 3));
    if (check.status == Status::Pass) {
        const auto fullest = std::ranges::max_element(plan.racks, {}, [](const Rack& rack) { return rack.load.power; });
        check.reason = plan.racks.empty()
                           ? Message(phrase("Nothing of it stands in a rack."))
                           : phrase(fullest->mostPower ? "All of it fits in %1. The fullest draws %2 of %3."
                                    : fullest->load.knowsPower
                                        ? "All of it fits in %1. The fullest draws %2; no limit is stated."
                                        : "All of it fits in %1. The fullest draws at least %2; no limit is stated.",
                                    counted(std::ssize(plan.racks), "%1 rack", "%1 racks"), fullest->load.power,
                                    fullest->mostPower.value_or(Watts()));
    }
    return check;
}

NeedVerdict outlastsRacks(const Analysis& analysis, const StorageSystem& system) {
    if (system.rules->traits().managed || system.stores.empty() || system.stores.front().group->part.cloud) {
        const bool oneCopy = std::ranges::any_of(
            system.dataGroups(), [](const NodeGroup* group) { return group->part.replicated == false; });
        return oneCopy ? NeedVerdict{Status::Fail, phrase("%1 keeps no second copy.", system.name())}
                       : NeedVerdict{Status::Unknown,
                                     phrase("Only its provider knows how %1 lies over racks.", system.name())};
    }
    if (!analysis.placements[system.index].available) {
        return {Status::Unknown, phrase("%1 cannot be reached even without a failure.", system.name())};
    }
    const RackPlan& plan = *analysis.result.racks;
    std::vector<int> fatal;
    std::optional<Share> least;
    for (const Outage& outage : analysis.result.domainFailures) {
        if (outage.domain == Outage::Domain::Rack && outage.platform == system.id() && !outage.available) {
            fatal.push_back(static_cast<int>(findById(plan.racks, outage.element) - plan.racks.data()));
        } else if (outage.domain == Outage::Domain::Rack && outage.platform == system.id() && outage.readShare) {
            least = std::min(least.value_or(unit::whole), *outage.readShare);
        }
    }
    if (!fatal.empty()) {
        return {
            Status::Fail,
            phrase(fatal.size() > 1 ? "%1 is lost to some or all GPU nodes with any of %2."
                                    : "%1 is lost to some or all GPU nodes with rack %2.",
                   system.name(), rackNames(plan, fatal)) +
                (system.across == Across::Drives
                     ? phrase(
                           " As drawn, its data is protected only inside each unit or shelf, and not across servers.")
                     : QString()),
            system.platform->data};
    }
    if (const QString doubt = doubtOfPlacing(analysis, system); !doubt.isEmpty()) {
        return {Status::Unknown, doubt};
    }
    return {Status::Pass,
            phrase("%1 goes on after the loss of any one rack.", system.name()) +
                (least ? phrase(" The worst leaves %1 % of its read speed.", std::round(least->value() * 100))
                       : QString()) +
                (hasRacksLeft(system, system.perRack)
                     ? QString()
                     : phrase(" With one rack more, it could also rebuild meanwhile."))};
}

} // namespace millrace
