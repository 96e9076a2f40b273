#include "core/findings/checklist.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"

namespace millrace::report {
namespace {

Table riskTable(const std::vector<Risk>& risks) {
    Table table{.columns = {{phrase("Severity")}, {phrase("Risk")}, {phrase("Remedy")}}};
    for (const Risk& risk : risks) {
        const Finding& finding = risk.finding;
        table.rows.push_back(
            {.cells = {{.text = labelOf(finding.severity),
                        .note = risk.decision ? phrase("accepted") : QString(),
                        .mark = markOf(finding.severity)},
                       {.text = finding.title, .note = finding.message, .strong = true},
                       {finding.remedy, finding.test.isEmpty() ? QString() : phrase("Test: %1", finding.test)}},
             .note = decisionText(risk)});
    }
    return table;
}

Table itemTable(const std::vector<Confirmation>& items) {
    Table table{.title = phrase("To confirm: what a drawing cannot show"), .columns = {{}, {}, {}}};
    for (const Confirmation& item : items) {
        table.add({{.text = item.decision ? phrase("Confirmed") : phrase("Open"),
                    .mark = item.decision ? Mark::Good : Mark::Unknown},
                   {.text = item.subject, .strong = true},
                   {item.text, decisionText(item)}});
    }
    return table;
}

} // namespace

Blocks riskBlocks(const Design& design, const Result& result) {
    const Checklist checklist = checklistOf(design, result);
    Blocks blocks;
    addIfFilled(blocks, riskTable(checklist.risks));
    addIfFilled(blocks, itemTable(checklist.items));
    return blocks;
}

} // namespace millrace::report
