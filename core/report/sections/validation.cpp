#include "core/base/phrase.h"
#include "core/report/sections/sections.h"
#include "core/validate/plan.h"

namespace millrace::report {
namespace {

/// What the commands of these steps take for granted.
Message preambleOf(const std::vector<ValidationStep>& steps) {
    bool ior = false;
    bool mpi = false;
    bool remoteFio = false;
    for (const ValidationStep& step : steps) {
        mpi |= step.script == Script::Folder && !step.place.shared && !step.place.slurm;
        for (const ToolRun& run : step.runs) {
            ior |= run.tool == Tool::Ior;
            mpi |= run.tool != Tool::Fio && !run.place.slurm;
            remoteFio |= run.tool == Tool::Fio && run.place.clients > 1;
        }
    }
    return joined({phrase("Run these steps in order, before signing."),
                   ior ? phrase("The commands are for fio 3 and for IOR and mdtest 4.") : QString(),
                   mpi ? phrase("They use Open MPI.") : QString(),
                   mpi || remoteFio ? phrase("The file \"hosts\" lists the clients.") : QString(),
                   std::ranges::any_of(steps, &ValidationStep::namesPort)
                       ? phrase("NIC is the name of a client's storage port.")
                       : QString(),
                   phrase("The validation kit holds the same steps as scripts, under the same numbers.")});
}

} // namespace

Blocks acceptanceBlocks(const Plan& plan, bool numbered) {
    if (plan.empty()) {
        return {};
    }
    Table table{
        .columns = {{.heading = phrase("Test"), .share = 0.36}, {.heading = phrase("It passes if"), .share = 0.64}}};
    for (int number = 0; const ValidationStep& step : plan) {
        ++number;
        if (!step.acceptance.isEmpty()) {
            table.add({{.text = step.title, .note = numbered ? phrase("step %1", number) : QString(), .strong = true},
                       {step.acceptance}});
        }
    }
    const Message lead =
        table.rows.empty()
            ? phrase("No rate is required of the storage, so acceptance rests only on its being delivered as designed.")
            : phrase("Acceptance rests on these tests, whose marks are your requirements and nothing more.");
    Blocks blocks{
        Paragraph{.text = joined({lead, phrase("Before them we check that the system is built as drawn. Other "
                                               "figures are measured for the record, and decide nothing.")}),
                  .withNext = true}};
    addIfFilled(blocks, table);
    return blocks;
}

Blocks procedureBlocks(const Plan& steps) {
    if (steps.empty()) {
        return {};
    }
    Blocks blocks{Paragraph{.text = preambleOf(steps), .withNext = true}};
    for (int number = 0; const ValidationStep& step : steps) {
        blocks.emplace_back(Heading{phrase("Step %1. %2", ++number, step.title)});
        blocks.emplace_back(Paragraph{.text = step.purpose, .withNext = true});
        if (!step.command.isEmpty()) {
            blocks.emplace_back(Command{step.command});
        }
        if (!step.passMark.isEmpty()) {
            blocks.emplace_back(Paragraph{step.passMark, phrase("Pass mark")});
        }
    }
    return blocks;
}

} // namespace millrace::report
