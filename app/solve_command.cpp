#include "app/command.h"
#include "core/base/phrase.h"
#include "core/design/design_file.h"
#include "core/present/result_json.h"
#include "core/solve/solve.h"

namespace millrace {
namespace {

Message rateOf(const Throughput& path) {
    const Figure<ByteRate>& rate = path.expected;
    if (!rate.value) {
        return phrase("unknown. %1", rate.working.formula);
    }
    const Message range = rate.low ? phrase("likely %1 to %2", *rate.low, *rate.high) : labelOf(rate.basis);
    return rate.basis == Basis::Measured ? phrase("%1 (measured)", *rate.value)
                                         : phrase("%1 (%2), limited by: %3", *rate.value, range, path.limit->label);
}

Messages summaryOf(const Design& design, const Result& result) {
    Messages lines{design.title.isEmpty() ? phrase("Untitled design") : design.title,
                   result.verdict == Verdict::Fail ? result.summary
                                                   : phrase("%1. %2", labelOf(result.verdict), result.summary),
                   {}};
    for (const Check& check : result.checks) {
        const QString owner =
            result.workloads.size() > 1 && !check.workload.isEmpty() ? phrase(" (%1)", check.workload) : QString();
        lines << "  " + labelOf(check.status).leftJustified(9) + phrase("%1%2: %3", check.title, owner, check.reason);
    }
    for (const PlatformResult& platform : result.platforms) {
        const auto usable = platform.capacity.usable.value;
        lines << QString() << platform.name << phrase("  Peak read   %1", rateOf(platform.read))
              << phrase("  Peak write  %1", rateOf(platform.write))
              << phrase("  Usable      %1, with data reduction of %2:1",
                        usable ? inBothUnits(*usable) : phrase("unknown"), platform.capacity.dataReduction);
    }
    const Cost& cost = result.cost;
    if (!cost.bill.empty()) {
        lines << QString()
              << phrase(cost.unpriced.isEmpty() ? "Cost: %1 to buy, %2 over %3"
                                                : "Cost: at least %1 to buy, %2 over %3",
                        *cost.purchase.value, *cost.total.value, cost.term) +
                     (cost.total.low ? phrase(" (%1 to %2).", *cost.total.low, *cost.total.high) : ".")
              << "  " + cost.basis;
        if (!cost.remarkOnDeal.isEmpty()) {
            lines << "  " + cost.remarkOnDeal;
        }
    }
    if (!result.findings.empty()) {
        lines << QString() << phrase("Risks");
    }
    for (const Finding& finding : result.findings) {
        lines << "  " + labelOf(finding.severity).leftJustified(9) + finding.message + " " + finding.remedy;
    }
    return lines;
}

Exit runSolve(const QStringList& arguments, const QCommandLineParser& options) {
    const Outcome<Design> design = loadDesign(arguments.first(), catalogForCommands());
    if (!design) {
        return Failure(design.error());
    }
    const Result result = solve(*design, {.today = today()});
    if (options.isSet("json")) {
        print(resultJson(result));
    } else {
        printLines(summaryOf(*design, result), design->currency());
    }
    return options.isSet("strict") && (result.verdict == Verdict::Fail || result.verdict == Verdict::Incomplete)
               ? NotMet
               : Ran;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "FILE [--json] [--strict]",
            "Solves a design.",
            {{"json", phrase("Print the whole result as JSON.")},
             {"strict", phrase("Exit with 1 if the design fails or is incomplete.")}},
            runSolve};
}

} // namespace millrace
