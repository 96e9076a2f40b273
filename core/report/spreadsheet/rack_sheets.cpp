#include "core/report/spreadsheet/rack_sheets.h"

#include "core/base/phrase.h"
#include "core/report/racks/cable_list.h"
#include "core/report/racks/rack_table.h"
#include "core/report/spreadsheet/workbook.h"

#include <ranges>

namespace millrace::report {
namespace {

SheetCell wholeCell(double number) {
    return {.look = Look::Whole, .number = std::round(number)};
}

Sheet racksSheet(const Proposal& proposal, const RackPlan& plan) {
    Sheet sheet = openedSheet(phrase("Racks"), {10, 8, 9, 24, 40, 12, 13, 12, 26}, proposal);
    sheet.addLine(joined({plan.phase > 0 ? phrase("This is with all later phases.") : QString(), rackSentences(plan)}));
    sheet.addHeadings({phrase("Rack"), phrase("At U"), phrase("Height"), phrase("Device"), phrase("Model"),
                       phrase("Power, W"), phrase("Heat, BTU/h"), phrase("Weight, kg"), phrase("Note")});
    const auto add = [&](SheetRow row, const Footprint& takes, Messages notes) {
        const SheetCell open{phrase("unknown")};
        notes << (takes.rated ? phrase("a supply's rating") : QString());
        row.insert(row.end(), {takes.knowsPower ? wholeCell(takes.power.value()) : open,
                               takes.knowsPower ? wholeCell(btuPerHour(takes.power)) : open,
                               takes.knowsWeight ? wholeCell(takes.weight.value()) : open,
                               {joined(notes, ", ")}});
        sheet.rows.push_back(std::move(row));
    };
    for (const Rack& rack : plan.racks) {
        add({{rack.id}, {}, wholeCell(rack.load.height), {phrase("In all")}, {contentsText(plan, rack)}}, rack.load,
            {standingOfRack(rack)});
        for (SheetCell& cell : sheet.rows.back()) {
            cell.strong = true;
        }
        for (const int index : rack.contents | std::views::reverse) {
            const RackedUnit& unit = plan.units[index];
            add({{rack.id},
                 wholeCell(unit.position),
                 wholeCell(unit.takes.height),
                 {plan.labelOf(unit)},
                 {plan.equipmentOf(unit).model}},
                unit.takes,
                {unit.phase > 0 ? proposal.subject.result.phases[unit.phase].name : QString(),
                 unit.takes.estimated ? phrase("estimated") : QString()});
        }
    }
    return sheet;
}

Sheet cablesSheet(const Proposal& proposal, const RackPlan& plan) {
    const Result& result = proposal.subject.result;
    Sheet sheet = openedSheet(plan.phase == 0 ? phrase("Cables") : phrase("Cables, phase %1", plan.phase + 1),
                              {9, 36, 36, 11, 16, 10, 9}, proposal);
    sheet.addLine(joined({cableSentence(plan), plan.phase > 0 ? phrase("This lists all of them as they lie in %1.",
                                                                       result.phases[plan.phase].name)
                                                              : QString()}));
    if (const std::vector<CableOrderLine> order = cableOrderOf(result, plan); !order.empty() && plan.phase == 0) {
        sheet.addHeadings({phrase("Count"), phrase("To order")});
        for (const CableOrderLine& line : order) {
            sheet.rows.push_back({wholeCell(static_cast<double>(line.count)), {line.item}});
        }
        sheet.rows.emplace_back();
    }
    sheet.addHeadings({phrase("Label"), phrase("From"), phrase("To"), phrase("Speed"), phrase("Type"),
                       phrase("Length, m"), phrase("Owned")});
    for (size_t index = 0; const CableRun& cable : plan.cables) {
        const auto endCell = [&](const CableEnd& end) {
            const RackedUnit& unit = plan.units[end.unit];
            const QString place = unit.rack < 0 ? QString() : phrase("%1 U%2", plan.racks[unit.rack].id, unit.position);
            return SheetCell{joined({place, plan.labelOf(unit),
                                     cable.link < 0 ? portName(cable, end) : phrase("port %1", portName(cable, end))},
                                    " · ")};
        };
        const auto speed = cable.link < 0 ? std::nullopt : result.links[cable.link].speed;
        sheet.rows.push_back({{cableLabel(plan, index++)},
                              endCell(cable.from),
                              endCell(cable.to),
                              {speed ? asLinkSpeed(*speed) : Message()},
                              {cableTypeName(plan, cable)},
                              {.look = Look::Decimal, .number = cable.length.transform(&Metres::value)},
                              {cable.owned ? phrase("yes") : QString()}});
    }
    return sheet;
}

} // namespace

std::vector<Sheet> rackSheetsOf(const Proposal& proposal) {
    const Result& result = proposal.subject.result;
    std::vector sheets{racksSheet(proposal, result.phases.empty() ? *result.racks : *result.phases.back().racks),
                       cablesSheet(proposal, *result.racks)};
    for (const PhaseResult& phase : result.phases | std::views::drop(1)) {
        sheets.push_back(cablesSheet(proposal, *phase.racks));
    }
    return sheets;
}

} // namespace millrace::report
