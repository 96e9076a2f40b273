#include "core/report/racks/rack_table.h"

#include "core/base/phrase.h"
#include "core/present/wording.h"

namespace millrace::report {
namespace {

Message bounded(const Footprint& load, const Message& figure) {
    return load.knowsPower        ? (load.rated ? phrase("≤ %1", figure) : figure)
           : load.power > Watts() ? phrase(load.rated ? "≈ %1" : "≥ %1", figure)
                                  : unknownText();
}

std::vector<Cell> loadCells(const Footprint& load, const QString& space) {
    return {{space},
            {flagged(powerText(load), load.estimated)},
            {bounded(load, formatNumber(btuPerHour(load.power)))},
            {flagged(weightText(load), load.estimated)}};
}

} // namespace

Message powerText(const Footprint& load) {
    return bounded(load, load.power);
}

QString weightText(const Footprint& load) {
    return load.knowsWeight            ? asText(load.weight)
           : load.weight > Kilograms() ? phrase("≥ %1", load.weight)
                                       : unknownText();
}

QString standingOfRack(const Rack& rack) {
    return phrase(rack.use == Rack::Use::Spare ? "spare room" : rack.owned ? "owned" : "new");
}

QString contentsText(const RackPlan& plan, const Rack& rack) {
    std::map<int, int> counts;
    for (const int unit : rack.contents) {
        ++counts[plan.units[unit].equipment];
    }
    QStringList items;
    for (const auto& [equipment, count] : counts) {
        items << phrase("%1 × %2", count, plan.equipment[equipment].name);
    }
    return items.isEmpty() ? phrase("nothing new") : items.join(", ");
}

std::vector<LikeRacks> likeRacksOf(const RackPlan& plan) {
    using Front = std::vector<std::tuple<QString, int, int>>;
    std::map<std::pair<QString, Front>, size_t> known;
    std::vector<LikeRacks> sets;
    for (int index = 0; const Rack& rack : plan.racks) {
        Front front;
        for (const int unit : rack.contents) {
            const RackedUnit& standing = plan.units[unit];
            const Equipment& like = plan.equipmentOf(standing);
            front.emplace_back(like.model + like.platform + (like.kind == Kind::Compute ? QString() : like.name),
                               standing.position, standing.phase);
        }
        const auto [entry, fresh] =
            known.try_emplace({rack.use == Rack::Use::Spare ? rack.id : standingOfRack(rack), front}, sets.size());
        LikeRacks& set = fresh ? sets.emplace_back(LikeRacks{.lead = index}) : sets[entry->second];
        set.lead = rack.load.power > plan.racks[set.lead].load.power ? index : set.lead;
        set.racks.push_back(index++);
    }
    return sets;
}

Table rackTable(const Result& result, const RackPlan& plan, size_t most) {
    Table table{
        .title = phrase("Space, power, heat and weight by rack"),
        .lead = phrase(
            "Of like racks, the figures are for the one that draws most. Weights are without the rack and its cables."),
        .columns = {{phrase("Rack")},
                    {phrase("Holds")},
                    {phrase("Space"), true},
                    {phrase("Power"), true},
                    {phrase("Heat, BTU/h"), true},
                    {phrase("Weight"), true}}};
    const auto add = [&](const Cell& name, const Cell& holds, const std::vector<Cell>& load) -> Row& {
        Row& row = table.add({name, holds});
        row.cells.insert(row.cells.end(), load.begin(), load.end());
        return row;
    };
    const std::vector<LikeRacks> sets = likeRacksOf(plan);
    for (const LikeRacks& set : std::span(sets).first(std::min(sets.size(), most))) {
        const Rack& rack = plan.racks[set.lead];
        const Message note = joined({standingOfRack(rack), rack.phase > 0 && !result.phases.empty()
                                                               ? phrase("from %1", result.phases[rack.phase].name)
                                                               : QString()},
                                    ", ");
        add({rackNames(plan, set.racks), note}, {contentsText(plan, rack)},
            loadCells(rack.load, phrase("%1 of %2 U", rack.load.height, rack.highest - rack.lowest + 1)));
    }
    Footprint all;
    for (const Rack& rack : plan.racks) {
        all += rack.load;
    }
    add({counted(std::ssize(plan.racks), "%1 rack", "All %1 racks")},
        {sets.size() > most ? phrase("The workbook lists each") : QString()},
        loadCells(all, phrase("%1 U", all.height)))
        .total = true;
    return table;
}

Message rackSentences(const RackPlan& plan) {
    const auto assumed = std::ranges::count_if(plan.racks, [&](const Rack& rack) {
        return rack.owned && rack.use != Rack::Use::Spare &&
               std::ranges::any_of(rack.contents, [&](int unit) { return !plan.units[unit].pinned; });
    });
    const auto unless = [](const QStringList& parts, const char* sentence) {
        return parts.isEmpty() ? QString() : phrase(sentence, listed(parts));
    };
    return joined({phrase("It takes %1.", counted(plan.newRacks(), "%1 new rack", "%1 new racks")),
                   assumed > 0 ? phrase("What is owned is drawn in %1 more, which may not be where it stands.", assumed)
                               : QString(),
                   unless(plan.unknownHeight, "%1 has no known height, and so no place."),
                   unless(plan.unknownPower, "The power of %1 is not known."),
                   unless(plan.ratedPower, "The power of %1 is a supply's rating.")});
}

} // namespace millrace::report
