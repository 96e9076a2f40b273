#include "core/report/racks/rack_json.h"

#include "core/present/json_values.h"
#include "core/report/racks/cable_list.h"

namespace millrace::report {
namespace {

Json unitJson(const RackPlan& plan, const RackedUnit& unit) {
    const Equipment& like = plan.equipmentOf(unit);
    Json entry{{"node", json(like.node)}, {"unit", unit.number + 1}, {"name", json(plan.labelOf(unit))}};
    if (like.shelf) {
        entry["shelf"] = true;
    }
    return entry;
}

Json rackJson(const RackPlan& plan, const Rack& rack) {
    const auto contents = mapped<Json::array_t>(rack.contents, [&](int index) {
        const RackedUnit& unit = plan.units[index];
        Json entry = unitJson(plan, unit);
        entry.update({{"position", unit.position},
                      {"height", unit.takes.height},
                      {"pinned", unit.pinned},
                      {"owned", unit.owned},
                      {"phase", unit.phase + 1}});
        return entry;
    });
    const Footprint& load = rack.load;
    return {{"id", json(rack.id)},
            {"owned", rack.owned},
            {"units", rack.units},
            {"units_used", load.height},
            {"power", load.knowsPower ? json(load.power) : Json()},
            {"known_power", json(load.power)},
            {"power_is_rating", load.rated},
            {"weight", load.knowsWeight ? json(load.weight) : Json()},
            {"contents", contents}};
}

Json endJson(const RackPlan& plan, const CableRun& cable, const CableEnd& end) {
    const RackedUnit& unit = plan.units[end.unit];
    Json entry = unitJson(plan, unit);
    entry["port"] = json(portName(cable, end));
    entry["rack"] = unit.rack < 0 ? Json() : json(plan.racks[unit.rack].id);
    return entry;
}

} // namespace

QByteArray racksJson(const Result& result, const RackPlan& plan) {
    Json out{{"racks", mapped<Json::array_t>(plan.racks, [&](const Rack& rack) { return rackJson(plan, rack); })},
             {"cables", Json::array()},
             {"order", Json::array()},
             {"problems", Json::array()},
             {"unknown_height", json(plan.unknownHeight)},
             {"unknown_power", json(plan.unknownPower)},
             {"unknown_weight", json(plan.unknownWeight)}};
    for (size_t index = 0; const CableRun& cable : plan.cables) {
        out["cables"].push_back({{"label", json(cableLabel(plan, index++))},
                                 {"link", cable.link < 0 ? Json() : json(result.links[cable.link].id)},
                                 {"from", endJson(plan, cable, cable.from)},
                                 {"to", endJson(plan, cable, cable.to)},
                                 {"length", json(cable.length)},
                                 {"type", cable.kind < 0 ? Json() : json(keyOf(plan.cableKinds[cable.kind].type))},
                                 {"owned", cable.owned}});
    }
    for (const CableOrderLine& line : cableOrderOf(result, plan)) {
        out["order"].push_back({{"item", json(line.item)}, {"count", line.count}});
    }
    for (const RackProblem& problem : plan.problems) {
        out["problems"].push_back({{"status", json(keyOf(problem.status))},
                                   {"element", json(problem.element)},
                                   {"text", json(problem.text, result.cost.currency)}});
    }
    return printJson(out);
}

} // namespace millrace::report
