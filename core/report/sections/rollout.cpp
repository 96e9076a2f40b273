#include "core/validate/rollout.h"

#include "core/base/phrase.h"
#include "core/report/sections/sections.h"
#include "core/validate/operation.h"

namespace millrace::report {
namespace {

Table tableOf(const QString& title, std::vector<Column> columns, const std::vector<OperatingAdvice>& practices) {
    Table table{.title = title, .columns = std::move(columns)};
    for (const OperatingAdvice& practice : practices) {
        table.add({{practice.subject}, {practice.advice}});
    }
    return table;
}

} // namespace

Blocks rolloutBlocks(const Result& result) {
    const std::vector<Focus> jobs = workloadFocuses(result);
    const std::vector<RolloutPhase> phases = rolloutPhases(jobs);
    if (phases.empty()) {
        return {};
    }
    Blocks blocks;
    if (result.verdict == Verdict::Fail) {
        blocks.emplace_back(Paragraph{
            .text = phrase("Order nothing and move no job until what fails on page one is mended."), .withNext = true});
    }
    Table checklist{.title = phrase("Before the order: the procurement checklist"), .columns = {{}}};
    for (const Message& item : procurementChecklist(result)) {
        checklist.add({{item}});
    }
    addIfFilled(blocks, checklist);
    Table table{.title = phrase("Four steps, each with a way back"),
                .columns = {{phrase("Step")}, {phrase("Work")}, {phrase("Success")}, {phrase("Rollback")}}};
    for (const RolloutPhase& phase : phases) {
        table.add({{.text = phase.name, .strong = true}, {phase.work}, {phase.success}, {phase.rollback}});
    }
    blocks.emplace_back(table);
    return blocks;
}

Blocks operationBlocks(const Result& result) {
    const std::vector<Focus> jobs = workloadFocuses(result);
    if (jobs.empty()) {
        return {};
    }
    Blocks blocks;
    blocks.emplace_back(tableOf(phrase("Tuning: change one thing at a time, and repeat the test"),
                                {{.heading = phrase("If"), .share = 0.3}, {.heading = phrase("Then"), .share = 0.7}},
                                tuningAdvice(jobs)));
    blocks.emplace_back(
        tableOf(phrase("Monitoring, from the pilot on"),
                {{.heading = phrase("Watch"), .share = 0.5}, {.heading = phrase("Alert"), .share = 0.5}},
                monitoringAdvice(jobs)));
    return blocks;
}

} // namespace millrace::report
