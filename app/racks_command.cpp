#include "app/command.h"
#include "core/base/phrase.h"
#include "core/base/today.h"
#include "core/design/design_file.h"
#include "core/design/rack_terms.h"
#include "core/report/racks/cable_list.h"
#include "core/report/racks/netbox.h"
#include "core/report/racks/rack_json.h"
#include "core/report/racks/rack_table.h"
#include "core/solve/solve.h"

#include <ranges>

namespace millrace {
namespace {

Messages rackLines(const Result& result, const RackPlan& plan) {
    Messages lines{report::rackSentences(plan)};
    for (const RackProblem& problem : plan.problems) {
        if (problem.status == Status::Fail) {
            lines << phrase("Fails: %1", problem.text);
        }
    }
    for (const Rack& rack : plan.racks) {
        lines << QString()
              << phrase("%1 (%2): %3 U, power %4, weight %5", rack.id, report::standingOfRack(rack), rack.load.height,
                        report::powerText(rack.load), report::weightText(rack.load));
        for (const int index : rack.contents | std::views::reverse) {
            const RackedUnit& unit = plan.units[index];
            const int top = unit.position + unit.takes.height - 1;
            const QString place = top > unit.position ? phrase("U%1-%2", unit.position, top) : phrase("U%1", top);
            lines << "  " + place.leftJustified(8) + plan.labelOf(unit).leftJustified(22) + u' ' +
                         plan.equipmentOf(unit).name + (unit.pinned ? phrase(", pinned") : QString());
        }
    }
    lines << QString() << report::cableSentence(plan);
    for (const report::CableOrderLine& line : report::cableOrderOf(result, plan)) {
        lines << formatInteger(line.count).rightJustified(8) + "  " + line.item;
    }
    return lines;
}

Exit runRacks(const QStringList& arguments, const QCommandLineParser& options) {
    const CatalogSnapshot stock = catalogForCommands();
    Outcome<Design> design = loadDesign(arguments.first(), stock);
    if (!design) {
        return Failure(design.error());
    }
    askForRacks(*design);
    if (const Outcome<> whole = complete(*design, stock); !whole) {
        return Failure(whole.error());
    }
    const Result result = solve(*design, {.failures = false, .today = today()});
    const size_t phases = std::max<size_t>(result.phases.size(), 1);
    const size_t phase = options.isSet("phase") ? options.value("phase").toUInt() : 1;
    if (phase < 1 || phase > phases) {
        return Failure(phrase("--phase: the design has %1, and '%2' is none of them.",
                              counted(static_cast<long long>(phases), "%1 phase", "%1 phases"),
                              options.value("phase")));
    }
    const RackPlan& plan = phase > 1 ? *result.phases[phase - 1].racks : *result.racks;
    if (options.isSet("netbox")) {
        if (const Outcome<> written = report::writeForNetbox(*design, result, plan, options.value("netbox"));
            !written) {
            return Failure(written.error());
        }
    }
    if (options.isSet("json")) {
        print(report::racksJson(result, plan));
    } else if (!options.isSet("netbox")) {
        printLines(rackLines(result, plan));
    }
    return Ran;
}

} // namespace

Command racksCommand() {
    return {"racks",
            "FILE [--json] [--phase N] [--netbox DIR]",
            "Places the units in racks, and lists the cables.",
            {{"json", phrase("Print every rack and cable as JSON.")},
             {"phase", phrase("As they stand in this phase, and not the first."), "N"},
             {"netbox", phrase("Write the CSV files that NetBox imports to this folder."), "DIR"}},
            runRacks};
}

} // namespace millrace
