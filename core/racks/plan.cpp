#include "core/racks/plan.h"

#include "core/base/phrase.h"
#include "core/design/site.h"
#include "core/racks/cable_runs.h"
#include "core/racks/placing.h"

namespace millrace {
namespace {

/// Pins, whole racks and what later phases add to a unit are not held back by a rack's limits.
void noteOverloads(RackPlan& plan) {
    std::vector<int> hot;
    std::vector<int> heavy;
    for (int index = 0; const Rack& rack : plan.racks) {
        if (rack.mostPower && rack.load.power > *rack.mostPower * (1 + 1e-9)) {
            hot.push_back(index);
        }
        if (rack.mostWeight && rack.load.weight > *rack.mostWeight * (1 + 1e-9)) {
            heavy.push_back(index);
        }
        ++index;
    }
    const auto firstIn = [&](const Rack& rack) -> const Equipment& {
        return plan.equipmentOf(plan.units[rack.contents.front()]);
    };
    if (!hot.empty()) {
        const Rack& rack = plan.racks[hot.front()];
        const Message first = rack.use == Rack::Use::Whole
                                  ? phrase("%1 fits no rack: a whole rack of it draws %2, and a rack takes %3.",
                                           firstIn(rack).name, rack.load.power, *rack.mostPower)
                                  : phrase("%1 draws %2, and takes %3.", rack.id, rack.load.power, *rack.mostPower);
        plan.problems.push_back(
            {Status::Fail, firstIn(rack).node,
             joined({first, hot.size() > 1 ? phrase("Over their power are %1.", rackNames(plan, hot)) : QString()})});
    }
    if (!heavy.empty()) {
        const Rack& rack = plan.racks[heavy.front()];
        plan.problems.push_back(
            {Status::Fail, firstIn(rack).node,
             joined({phrase("%1 holds %2, and takes %3.", rack.id, rack.load.weight, *rack.mostWeight),
                     heavy.size() > 1 ? phrase("Over their load are %1.", rackNames(plan, heavy)) : QString()})});
    }
}

void noteDoubts(RackPlan& plan) {
    const auto doubt = [&](const QStringList& parts, bool matters, const char* sentence) {
        if (matters && !parts.isEmpty()) {
            plan.problems.push_back({Status::Unknown, {}, phrase(sentence, listed(parts))});
        }
    };
    doubt(plan.unknownHeight, true, "The height of %1 is not known, so it has no place.");
    doubt(plan.unknownPower,
          std::ranges::any_of(plan.racks, [](const Rack& rack) { return rack.mostPower && !rack.load.knowsPower; }),
          "The power of %1 is not known.");
    doubt(plan.unknownWeight,
          std::ranges::any_of(plan.racks, [](const Rack& rack) { return rack.mostWeight && !rack.load.knowsWeight; }),
          "The weight of %1 is not known.");
}

} // namespace

RackPlan planRacks(const Model& model, const RackPlan* earlier) {
    RackPlan plan{.phase = earlier ? earlier->phase + 1 : 0};
    const UnitIndex index = takeInventory(plan, model);
    std::vector<Watts> reserved = mostForOptics(model, index, plan.units.size());
    for (size_t unit = 0; unit < reserved.size(); ++unit) {
        reserved[unit] += plan.units[unit].takes.power;
    }
    placeUnits(plan, model, index, std::move(reserved), earlier);
    runCables(plan, model, index);
    for (Rack& rack : plan.racks) {
        for (const int unit : rack.contents) {
            const RackedUnit& standing = plan.units[unit];
            rack.load += standing.owned && rack.use == Rack::Use::Spare ? Footprint() : standing.takes;
        }
    }
    noteOverloads(plan);
    if (const auto most = model.design.site->rack.mostNew; most && plan.newRacks() > *most) {
        plan.problems.push_back({Status::Fail,
                                 {},
                                 phrase("It takes %1, and the site has room for %2.",
                                        counted(plan.newRacks(), "%1 new rack", "%1 new racks"), *most)});
    }
    noteDoubts(plan);
    return plan;
}

} // namespace millrace
