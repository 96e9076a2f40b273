#include "core/validate/rollout.h"

#include "core/report/sections/sections.h"
#include "core/text/phrase.h"

namespace millrace::report {

Blocks rolloutBlocks(const Result& result) {
    const std::vector<RolloutPhase> phases = rolloutPhases(workloadFocuses(result));
    if (phases.empty()) {
        return {};
    }
    Blocks blocks;
    if (result.verdict == Verdict::Fail) {
        blocks.emplace_back(Paragraph{
            .text = phrase("Order nothing and move no job until the requirements that fail on page one are met."),
            .withNext = true});
    }
    Table checklist{.title = phrase("Before the order: the procurement checklist"), .columns = {{}}};
    for (const QString& item : procurementChecklist(result)) {
        checklist.rows.push_back({.cells = {{item}}});
    }
    if (!checklist.rows.empty()) {
        blocks.emplace_back(checklist);
    }
    Table table{.title = phrase("Four phases, each with a way back"),
                .columns = {{phrase("Phase")}, {phrase("Work")}, {phrase("Success")}, {phrase("Rollback")}}};
    for (const RolloutPhase& phase : phases) {
        table.rows.push_back(
            {.cells = {{.text = phase.name, .strong = true}, {phase.work}, {phase.success}, {phase.rollback}}});
    }
    blocks.emplace_back(table);
    return blocks;
}

} // namespace millrace::report
