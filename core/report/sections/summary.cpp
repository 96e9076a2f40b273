#include "core/base/abridged.h"
#include "core/design/node.h"
#include "core/design/platform.h"
#include "core/design/presentation.h"
#include "core/findings/checklist.h"
#include "core/present/wording.h"
#include "core/report/sections/sections.h"
#include "core/report/topics/topics.h"
#include "core/validate/verification.h"

namespace millrace::report {
namespace {

constexpr qsizetype mainRisks = 3;
constexpr qsizetype mostNamed = 3;

/// "Lustre with its data on one E1000 flash unit"
QString storageOf(const Design& design, const Result& result) {
    QStringList names;
    for (const Focus& focus : platformFocuses(result)) {
        const bool managed = focus.platform->managed;
        QStringList nodes;
        for (const QString& id : findById(design.platforms, focus.platform->id)->data) {
            const QString title = nodeTitles(result, {id});
            nodes << (managed || findById(design.nodes, id)->units() > 1 ? title : phrase("one %1", title));
        }
        if (nodes.size() > mostNamed) {
            nodes = {phrase("%1 groups of nodes", nodes.size())};
        }
        names << (nodes.isEmpty() ? focus.platform->name
                                  : phrase(managed ? "%1 (%2)" : "%1 with its data on %2", focus.platform->name,
                                           listed(abridged(nodes))));
    }
    return listed(names);
}

/// A design can meet every requirement and still hang on one server.
Recommendation approval(const QString& storage, const Result& result) {
    const QString reason =
        phrase("We recommend %1: it meets every requirement, even at the low end of the expected range.", storage);
    Messages grave;
    for (const Finding& risk : result.findings) {
        if (risk.severity == Severity::High) {
            grave << risk.title;
        }
    }
    if (grave.isEmpty()) {
        return {Mark::Good, phrase("Proceed, once the validation plan has passed"), reason};
    }
    const QString risks = counted(grave.size(), "%1 high risk", "%1 high risks");
    return {Mark::Good, phrase("Proceed, once the validation plan has passed; weigh %1 first", risks),
            phrase("%1 Rated high: %2.", reason, joined(withoutRepeats(grave), "; "))};
}

Recommendation recommendation(const Design& design, const Result& result) {
    const QString storage = storageOf(design, result);
    if (const Messages failed = failedSteps(design, verify(design));
        !failed.isEmpty() && result.verdict > Verdict::Fail) {
        const qsizetype more = failed.size() - mostNamed;
        return {Mark::Bad,
                phrase("Do not accept it yet: %1", counted(failed.size(), "a test has failed", "%1 tests have failed")),
                phrase("%1 should meet the requirements, but missed these pass marks: %2%3.", capitalised(storage),
                       joined(failed.mid(0, mostNamed), "; "), more > 0 ? phrase("; and %1 more", more) : QString())};
    }
    switch (result.verdict) {
    case Verdict::Pass:
        if (std::ranges::none_of(result.checks, [](const Check& check) {
                return !check.workload.isEmpty() && !Message(check.limit).isEmpty();
            })) {
            return {Mark::Unknown, phrase("No recommendation: there is nothing to size against"),
                    phrase("%1 can be built, but no workload states its data, a rate or a deadline.", storage)};
        }
        return approval(storage, result);
    case Verdict::Marginal:
        return {Mark::Caution, phrase("Settle the open points before committing"),
                phrase("We can recommend %1 only with reservations. %2", storage, result.summary)};
    case Verdict::Fail:
        return {Mark::Bad, phrase("Do not proceed as drawn"),
                phrase("We do not recommend %1. %2", storage, result.summary)};
    case Verdict::Incomplete:
        break;
    }
    return {Mark::Unknown, phrase("No recommendation: the design is incomplete"), result.summary};
}

void addLimits(Blocks& blocks, const Result& result) {
    Messages lines;
    for (const Focus& focus : workloadFocuses(result)) {
        const Throughput& path = focus.workload->readPath;
        if (const Message limit = limitSentence(path); !limit.isEmpty()) {
            lines << phrase("%1 can read at %2. %3", focus.workload->name, expectedInWords(path.expected), limit);
        }
    }
    if (const qsizetype more = lines.size() - mostNamed; more > 0) {
        lines.resize(mostNamed);
        lines << counted(more, "There is %1 more workload.", "There are %1 more workloads.");
    }
    if (!lines.isEmpty()) {
        blocks.emplace_back(Paragraph{joined(lines, "\n"), phrase("The limit")});
    }
}

void addRisks(Blocks& blocks, const Design& design, const Result& result) {
    if (result.findings.empty()) {
        return;
    }
    Table table{.columns = {{}, {}}};
    Messages titles;
    for (const Risk& risk : mainRisksOf(design, result, result.findings.size())) {
        const Finding& finding = risk.finding;
        // A risk that several elements share takes only one of the places.
        if (titles.size() < mainRisks && !titles.contains(finding.title)) {
            titles << finding.title;
            const Message answer = risk.decision ? decisionText(risk) : finding.remedy;
            table.add({{.text = labelOf(finding.severity), .mark = markOf(finding.severity)},
                       {.text = finding.title, .note = joined({finding.message, answer}), .strong = true}});
        }
    }
    const auto all = std::ssize(result.findings);
    table.title =
        all > titles.size() ? phrase("The main risks (%1 of %2)", titles.size(), all) : phrase("The main risks");
    blocks.emplace_back(table);
}

/// The few stages that decide the read rate, in the order of the path.
void addLimitChart(Blocks& blocks, const Result& result) {
    constexpr size_t mostStages = 4;
    const std::vector<Focus> jobs = workloadFocuses(result);
    if (jobs.size() != 1) {
        return;
    }
    Exhibit exhibit = bandwidthTopic(jobs.front()).aspects.front().exhibit;
    if (auto* chart = std::get_if<BarChart>(&exhibit); chart && chart->bars.size() > 1) {
        keepShortest(chart->bars, mostStages);
        chart->title = phrase("The tightest stages of the read path");
        blocks.emplace_back(*chart);
    }
}

} // namespace

Blocks summaryBlocks(const Design& design, const Result& result, const Blocks& runnerUp) {
    Blocks blocks{recommendation(design, result)};
    std::ranges::move(mainRequirementBlocks(design, result), std::back_inserter(blocks));
    addLimits(blocks, result);
    if (design.proposal->hidePrices != true && (!result.platforms.empty() || !result.cost.bill.empty())) {
        blocks.emplace_back(Paragraph{costSentence(result), phrase("The cost")});
    }
    blocks.insert(blocks.end(), runnerUp.begin(), runnerUp.end());
    addLimitChart(blocks, result);
    addRisks(blocks, design, result);
    return blocks;
}

} // namespace millrace::report
