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
    return joined({phrase("Run these steps in order, before signing. For the large-file and file-count tests, the "
                          "pass mark is the requirement or the low end of the prediction, whichever is stricter."),
                   ior ? phrase("The commands are for fio 3 and for IOR and mdtest 4.") : QString(),
                   mpi ? phrase("They use Open MPI.") : QString(),
                   mpi || remoteFio ? phrase("The file \"hosts\" lists the clients.") : QString(),
                   std::ranges::any_of(steps, &ValidationStep::namesPort)
                       ? phrase("NIC is the name of a client's storage port.")
                       : QString(),
                   phrase("The validation kit holds the same steps as scripts, under the same numbers.")});
}

} // namespace

Blocks validationBlocks(const Result& result, const Design& design) {
    const std::vector<ValidationStep> steps = wholeValidationPlan(result, design);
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
